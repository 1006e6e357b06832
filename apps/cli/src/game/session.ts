import type { Action, Move, Table, TableAction, TableUpdate, TableView } from '@zilch-dice/engine';
import { looseKey } from '@zilch-dice/engine/input';
import { hasOwnDice, isMove, isTurnAction, isTurnFresh, totalsOf } from '@zilch-dice/engine/play';
import { describeRules } from '@zilch-dice/engine/text';
import { describeEntry } from '@zilch-dice/engine/wording';
import { UsageError } from '../errors.js';
import { heading, paragraph } from '../terminal/layout.js';
import { output, report, say, style } from '../terminal/output.js';
import { type Prompter, QUIT_WORDS } from '../terminal/prompter.js';
import type { Question } from './answers.js';
import { setLines, tableDiceLines } from './dice-view.js';
import { eventLines, totalsLine, turnHeading } from './event-view.js';
import { questionFor } from './questions.js';
import { rulesLines, scoringLines } from './rules-view.js';
import { sheetLines } from './sheet-view.js';
import { confirmPoints } from './table-commands.js';

const OFFERS_NEED_FACES = 'A total leaves no dice to take over. For the next player to get an offer, type the faces.';
const TOTAL_AT_ANY_TIME = "If your table scores a roll otherwise, type total and the turn's points.";

/** What differs between a game on this machine and one on a server. */
export interface Venue {
  /** What is worth knowing from the start, beside `?` and `q`. */
  readonly tip: string;
  /** The words that `obey` takes, for the help. */
  readonly commands: string;
  /** Carries out an answer that is one of this venue's own commands. False if it is not one. */
  obey(answer: string): Promise<boolean>;
  hint(view: TableView): Promise<void>;
  /** Gives what to do in place of an answer, if anything. */
  amend?(view: TableView, answer: Action | Move): Move | undefined;
  /** Puts a question in its own way, as a coach does. */
  recast?(view: TableView, question: Question): Promise<Question>;
  /** Plays the computers' turns, where they are played on this machine. */
  moveComputers?(): Promise<void>;
  /** Settles when the game moves on from a view, where it can do so without this screen. */
  moved?(view: TableView): Promise<void>;
  /** Waits for a move, where it has a way to travel. */
  sending?(move: Promise<boolean>): Promise<boolean>;
}

/** The terminal's one game screen: it prints what a table does, and asks whatever the table waits for here. */
export class Session {
  readonly #table: Table;
  readonly #prompter: Prompter;
  readonly #venue: Venue;
  #hasQuit = false;
  /** What has been explained, each of which is said only once. */
  readonly #explained = new Set<'offers' | 'total' | 'zilch'>();
  /** The round and seat of the turn whose heading is the latest on the screen. */
  #announced = '';
  /** What follows an answer that was not yet an action: the faces of real dice, or which dice to keep. */
  #followUp: { readonly view: TableView; readonly question: Question } | null = null;

  constructor(table: Table, prompter: Prompter, venue: Venue) {
    this.#table = table;
    this.#prompter = prompter;
    this.#venue = venue;
  }

  /** Plays from wherever the game stands, until it is over or the person quits. `afterEnd` may yet reopen it. */
  async run(afterEnd?: () => Promise<void>): Promise<void> {
    const table = this.#table;
    const stop = table.subscribe((update) => this.#prompter.interject(() => this.#show(update)));
    this.#introduce(table.view);
    try {
      do {
        while (table.view.waitsFor !== 'nobody' && !this.#hasQuit) await this.#goOn(table.view);
        if (!this.#hasQuit) await afterEnd?.();
      } while (table.view.waitsFor !== 'nobody' && !this.#hasQuit);
    } finally {
      stop();
    }
  }

  async #goOn(view: TableView): Promise<void> {
    const { isInteractive } = this.#prompter;
    const { moveComputers, moved } = this.#venue;
    this.#announce(view);
    if (view.waitsFor !== 'here') {
      if (moveComputers) return moveComputers();
      if (!isInteractive) return moved?.(view);
      return this.#prompter.ask('', (answer) => this.#obeyWhileWaiting(answer), { unless: moved?.(view) });
    }
    // At a terminal a person throws their own dice. From a pipe, their forced rolls are made for them.
    if (view.pending.type === 'roll' && !view.entersDice && !isInteractive) {
      await this.#send({ type: 'roll' }, view);
      return;
    }
    await this.#ask(view);
  }

  async #ask(view: TableView): Promise<void> {
    const followUp = this.#followUp?.view === view ? this.#followUp.question : null;
    const usual = (): Question => questionFor(view, false);
    let question: Question | undefined = followUp ?? (await this.#venue.recast?.(view, usual())) ?? usual();
    const moved = this.#venue.moved?.(view).then(() => 'done' as const);
    while (question) {
      const asked: Question = question;
      const { lines, json, prompt, atEnd, replacement } = asked;
      if (json && output.json) report(json, () => []);
      if (lines.length > 0) say(...lines);
      const act = async (answer: string): Promise<'done'> => {
        if (followUp && ['u', 'undo'].includes(looseKey(answer))) this.#followUp = null;
        else if (!(await this.#obey(answer))) await this.#take(asked.read(answer), view);
        return 'done';
      };
      // A replacement that fails to come leaves the question open.
      const replaced = replacement?.then((next) => next ?? new Promise<never>(() => {}));
      const options = { atEnd: atEnd && ('ended' as const), unless: replaced ?? moved };
      const result = await this.#prompter.ask<'done' | 'ended' | Question>(prompt, act, options);
      if (result === 'ended' && atEnd) await this.#send(atEnd, view);
      question = typeof result === 'string' ? undefined : result;
    }
  }

  async #take(answer: ReturnType<Question['read']>, view: TableView): Promise<void> {
    if ('prompt' in answer) {
      this.#followUp = { view, question: answer };
      return;
    }
    const taken = this.#venue.amend?.(view, answer) ?? answer;
    if ('points' in taken && !(await confirmPoints(this.#prompter, view.state.rules, taken.points))) return;
    const lacksFaces = view.entersDice && isMove(taken) && taken.action !== 'bank' && !taken.dice;
    const isOnlyRoll = isMove(taken) && taken.action === 'roll' && taken.keep.length === 0;
    if (!(lacksFaces && isOnlyRoll)) await this.#send(taken, view);
    const { view: now } = this.#table;
    // A keep that lands on an exact target has ended the turn instead.
    this.#followUp = lacksFaces && now.state.phase === 'turn' ? { view: now, question: questionFor(now, true) } : null;
  }

  #send(taken: TableAction | Move, { index }: TableView): Promise<boolean> {
    const move = this.#table.send(taken, index);
    return this.#venue.sending?.(move) ?? move;
  }

  async #obeyWhileWaiting(answer: string): Promise<void> {
    if (answer !== '' && !(await this.#obey(answer))) throw new UsageError('It is not your move. Type ? for help.');
  }

  /** Carries out what may be typed at any question. False if the answer is none of that. */
  async #obey(answer: string): Promise<boolean> {
    const { view } = this.#table;
    const word = looseKey(answer);
    if (QUIT_WORDS.includes(word)) {
      this.#hasQuit = true;
      return true;
    }
    if (word === 'h' || word === 'hint') await this.#venue.hint(view);
    else if (word === '?' || word === 'help') say(...scoringLines(view.state.rules), ...this.#commandLines());
    else if (word === 'rules') say(...rulesLines(view.state.rules), '');
    else if (word === 'dice') say(...tableDiceLines(view.state.players), '');
    else if (word === 'sheet') say(...sheetLines(view), '');
    else return this.#venue.obey(answer);
    this.#showTurn(view, 'latest roll');
    return true;
  }

  #commandLines(): string[] {
    const dice = hasOwnDice(this.#table.view.state) ? 'dice (their odds), ' : '';
    const commands = [`rules (in full), ${dice}sheet, q to quit`, this.#venue.commands].filter(Boolean).join(', ');
    return paragraph(`Type: ${commands}.`, '  ').map(style.dim);
  }

  #introduce(view: TableView): void {
    if (!output.json) say(...heading(describeRules(view.state.rules)), ...setLines(view.state.players));
    if (view.waitsFor === 'nobody')
      this.#print(
        view,
        view.events.filter(({ type }) => type === 'end'),
      );
    else {
      if (!output.json && this.#table.seatsHere.length > 0)
        say(style.dim(`  At any question: ${this.#venue.tip}? for help, q to quit.`));
      if (view.index > 0) this.#recap(view);
    }
  }

  #announce({ state }: TableView): void {
    const turn = `${state.round} ${state.seat}`;
    if (state.phase !== 'turn' || turn === this.#announced) return;
    this.#announced = turn;
    if (!output.json) say(...turnHeading(state));
  }

  #show(update: TableUpdate): void {
    const { before, view, events } = update;
    const [action] = update.actions;
    if (action?.type === 'undo' || action?.type === 'redo') {
      const entry = action.type === 'undo' ? before.undoes : before.redoes;
      const done = `${action.type === 'undo' ? 'Took back' : 'Put back'} ${entry && describeEntry(entry)}.`;
      report({ type: action.type, totals: totalsOf(view.state) }, () => paragraph(done, '  ').map(style.yellow));
      if (output.json || view.waitsFor === 'nobody') this.#print(view, output.json ? events : events.slice(-1));
      this.#recap(view);
      return;
    }
    if (action && isTurnAction(action)) this.#announce(before);
    this.#print(view, events);
    if (action?.type === 'fix') this.#recap(view);
    if (action?.type === 'result' && action.points > 0) this.#explainOffers(view);
    if (before.entersDice && !output.json && update.actions.at(-1)?.type === 'roll') this.#explainTotals(update);
  }

  #explainOffers({ state: { rules, players, phase } }: TableView): void {
    if (rules.piggyback && players.length > 1 && phase !== 'over') this.#explain('offers', OFFERS_NEED_FACES);
  }

  /** Says what to do when the table scores a roll of real dice otherwise than its rules do. */
  #explainTotals({ before: { state }, view, events }: TableUpdate): void {
    if (events.some(({ type }) => type === 'zilch'))
      this.#explain(
        'zilch',
        `If that scores at your table, type fix ${state.round} ${state.seat + 1} and the turn's points.`,
      );
    else if (!isTurnFresh(view.state)) this.#explain('total', TOTAL_AT_ANY_TIME);
  }

  #explain(topic: 'offers' | 'total' | 'zilch', text: string): void {
    if (!this.#explained.has(topic)) say(...paragraph(text, '  ').map(style.dim));
    this.#explained.add(topic);
  }

  #print(view: TableView, events: TableUpdate['events']): void {
    const [you] = this.#table.seatsHere;
    for (const [index, event] of events.entries()) report(event, () => eventLines(event, events[index + 1], view, you));
  }

  /** Shows where a game stands that did not just get there: the totals, and the turn so far. */
  #recap(view: TableView): void {
    const { state } = view;
    if (state.phase === 'over') return;
    say(...paragraph(totalsLine(state), '  '));
    this.#announced = '';
    this.#announce(view);
    this.#showTurn(view, 'whole turn');
  }

  #showTurn(view: TableView, part: 'whole turn' | 'latest roll'): void {
    const { events, state } = view;
    const start = events.findLastIndex(({ type }) => ['bank', 'zilch', 'round'].includes(type)) + 1;
    const turn = events
      .slice(start)
      .filter(
        (event) => ['roll', 'keep', 'piggyback'].includes(event.type) && 'seat' in event && event.seat === state.seat,
      );
    const shown = part === 'whole turn' ? turn : turn.slice(turn.findLastIndex(({ type }) => type === 'roll'));
    if (shown.length > 0 && !isTurnFresh(state))
      say(...shown.flatMap((event, index) => eventLines(event, shown[index + 1], view)));
  }
}
