import { batch, type Signal, signal } from '@preact/signals';
import {
  LocalTable,
  type Move,
  moverOf,
  openGame,
  type Table,
  type TableAction,
  type TableUpdate,
  type TableView,
} from '@zilch-dice/engine';
import { endsTurn, guessDice, isSameKeep } from '@zilch-dice/engine/play';
import { hasUnlikeDice, kindsOf } from '@zilch-dice/engine/rules';
import { describeEntry, t } from '@zilch-dice/engine/wording';
import { takesAnyOrder } from '../../data/settings.js';
import { attemptAsync } from '../../platform/attempt.js';
import { moveOnFromNotice } from '../../platform/messages.js';
import { Problem } from '../../platform/problem.js';
import { readSession, writeSession } from '../../platform/tab-storage.js';
import { coachOn } from '../advice/coach.js';
import type { Remark } from '../advice/remark.js';
import { takeTip } from '../advice/tips.js';
import { rollIn } from '../turn-view.js';
import { chosenKeep, Drafting, EMPTY_DRAFT } from './draft.js';
import { speak } from './feedback.js';
import type { Pacer } from './pacer.js';
import { Playback } from './playback.js';

/** How often a change is offered to a table that is busy with other moves, and the longest wait between offers. */
const CHANGE_TRIES = 5;
const CHANGE_WAIT_MS = 1000;

const movedOn = (): string => t('The game moved on first, so that was not done.');

interface SessionOptions {
  readonly offersHelp?: boolean;
  readonly isOnline?: boolean;
  readonly coached?: number;
}

interface Guess {
  /** The game's index after the guessed roll. Null if there was no choice of dice, or the turn has moved on. */
  readonly index: number | null;
  /** Whether it changed the dice of earlier rolls too. */
  readonly isRevision: boolean;
}

/** A table on screen, whether its game is here or on a server. It sends this screen's moves, and says what came of them. */
export class Session {
  readonly table: Table;
  readonly playback: Playback;
  readonly draft: Drafting;
  /** Whether hints and the coach are allowed. */
  readonly offersHelp: boolean;
  /** In a companion, the seat that is given advice unasked. */
  readonly coached: number | undefined;
  readonly remark = signal<Remark | null>(null);
  readonly isSending = signal(false);
  readonly showsHint = signal(false);
  /** Whether the next person has taken the dice, since someone at this screen last ended a turn. */
  readonly isTakenUp = signal(false);
  /** Once a guess has been made, the dice in hand are guesses too, so their order means nothing. It outlasts a reload. */
  readonly guessed: Signal<Guess | undefined>;
  readonly #isOnline: boolean;
  #movesMade = 0;

  constructor(table: Table, pacer: Pacer, { offersHelp = false, isOnline = false, coached }: SessionOptions) {
    this.table = table;
    this.playback = new Playback(table, pacer);
    this.draft = new Drafting(table, coached);
    this.guessed = signal(readSession(`guess ${table.view.id}`));
    this.coached = coached;
    this.offersHelp = offersHelp;
    this.#isOnline = isOnline;
  }

  /** The seat to call "you". Only an online table and a companion have one. */
  get you(): number | undefined {
    return this.#isOnline ? this.table.seatsHere[0] : this.coached;
  }

  /** Whether advice is to be on the table now, asked for or not. */
  get isAdvising(): boolean {
    const { state, waitsFor } = this.view;
    return this.showsHint.value || (state.seat === this.coached && state.phase === 'turn' && waitsFor === 'here');
  }

  /** Whether faces that fit the mover's dice only in another order are taken, with a guess. */
  get mayGuess(): boolean {
    const { state } = this.view;
    return state.seat === this.coached && hasUnlikeDice(moverOf(state).dice ?? []) && !this.draft.now.value.isInOrder;
  }

  get takesAnyOrder(): boolean {
    return this.mayGuess && (takesAnyOrder.value || this.guessed.value !== undefined);
  }

  /** Enters a roll with the dice that are likeliest to have shown its faces. */
  async guess(faces: readonly number[]): Promise<void> {
    const { table } = this;
    const actions = guessDice(openGame(table.savedGame()), faces);
    if (this.isSending.value || !actions || !(table instanceof LocalTable)) return;
    const hasChoice = actions.length > 1 || hasUnlikeDice(rollIn(this.view.state).own ?? []);
    await this.#attempt(async () => {
      if (!(await table.sendAll(actions, this.view.index))) throw new Problem(movedOn());
      this.#noteGuess({ index: hasChoice ? table.view.index : null, isRevision: actions.length > 1 });
    });
  }

  #noteGuess(guess: Guess | undefined): void {
    this.guessed.value = guess;
    writeSession(`guess ${this.table.view.id}`, guess);
  }

  /** Takes a guessed roll back, to be entered again in the order of the dice. */
  async putRight(): Promise<void> {
    if (!(await this.#attempt(() => this.change({ type: 'undo' })))) return;
    this.#noteGuess(undefined);
    this.draft.change({ ...EMPTY_DRAFT, isInOrder: true });
  }

  /** Whether the dice that have been tapped are those that a move keeps. */
  hasChosen(move: Move): boolean {
    const { state, pending } = this.view;
    const kept = pending.type === 'keep' && chosenKeep(state, pending, this.draft.now.value.chosen).value;
    return kept ? isSameKeep(kept, move, kindsOf(moverOf(state).dice ?? [])) : false;
  }

  hasChosenOtherThan(move: Move): boolean {
    return this.draft.now.value.chosen.length > 0 && !this.hasChosen(move);
  }

  get view(): TableView {
    return this.playback.shown.value;
  }

  /** Follows the table, until the function that it returns is called. */
  open(): () => void {
    const stops = [
      this.table.subscribe((update) => this.#follow(update)),
      this.draft.now.subscribe(() => this.#dropRemark('refusal')),
      () => this.playback.stop(),
    ];
    const { view } = this.table;
    if (view !== this.view) this.#follow({ before: this.view, view, actions: [], events: [] });
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Acts on the game as it is shown. Returns false if it has moved on, or refuses; a refusal is shown. */
  async send(taken: TableAction | Move, onRefused?: () => void): Promise<boolean> {
    if (this.isSending.value) return false;
    return this.#attempt(async () => {
      if (!(await this.table.send(taken, this.view.index))) throw new Problem(movedOn());
    }, onRefused);
  }

  /**
   * Takes an action that does not depend on whose move it is, such as joining, ending or correcting. It goes in between
   * other players' moves, whatever the screen has yet to show. Throws if it is refused.
   */
  async change(action: TableAction): Promise<void> {
    for (let tries = 0; tries < CHANGE_TRIES; tries++) {
      const { index } = this.table.view;
      if (await this.table.send(action, index)) return;
      if (this.table.view.index === index) await this.#nextUpdate();
    }
    throw new Problem(movedOn());
  }

  #nextUpdate(): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => {
        clearTimeout(timer);
        stop();
        resolve();
      };
      const [timer, stop] = [setTimeout(done, CHANGE_WAIT_MS), this.table.subscribe(done)];
    });
  }

  /** Returns whether the work was done, and shows why if it was not. */
  async #attempt(work: () => Promise<void>, onRefused?: () => void): Promise<boolean> {
    this.#movesMade++;
    moveOnFromNotice();
    this.isSending.value = true;
    this.remark.value = null;
    const { error } = await attemptAsync(work);
    this.isSending.value = false;
    if (error === undefined) return true;
    onRefused?.();
    this.remark.value = { kind: 'refusal', text: error };
    return false;
  }

  async move(move: Move): Promise<void> {
    const [{ state, pending }, { roll, end }] = [this.view, this.playback.turn.value];
    if (!(await this.send(move)) || !this.offersHelp || this.coached !== undefined || pending.type === 'roll') return;
    const movesMade = this.#movesMade;
    const text = await coachOn(state, move);
    if (text && movesMade === this.#movesMade) this.remark.value = { kind: 'coach', text, dice: end ? [] : roll };
  }

  /** A whole turn with real dice. The pad is cleared at once, so that the next total can be typed while this is stored. */
  async enterTotal(points: number): Promise<void> {
    if (this.isSending.value) return;
    const draft = this.draft.now.value;
    this.draft.change({ ...EMPTY_DRAFT, endsAsTotal: draft.endsAsTotal });
    await this.send({ type: 'result', points }, () => this.draft.change(draft));
  }

  /** What Undo would take back, or null if there is nothing. Anything half entered goes first. */
  get undoes(): string | null {
    return this.draft.description ?? (this.view.undoes && describeEntry(this.view.undoes));
  }

  async undo(): Promise<void> {
    if (this.isSending.value) await this.#nextUpdate();
    const [{ undoes }, isDrafted] = [this, this.draft.description !== null];
    if (isDrafted) this.draft.change(EMPTY_DRAFT);
    if (isDrafted || (await this.#attempt(() => this.change({ type: 'undo' }))))
      this.remark.value = { kind: 'note', text: t('Took back {entry}.', { entry: undoes ?? '' }) };
  }

  async redo(): Promise<void> {
    if (this.isSending.value) await this.#nextUpdate();
    const { redoes } = this.view;
    if (redoes && (await this.#attempt(() => this.change({ type: 'redo' }))))
      this.remark.value = { kind: 'note', text: t('Put back {entry}.', { entry: describeEntry(redoes) }) };
  }

  #follow(update: TableUpdate): void {
    batch(() => {
      this.showsHint.value = false;
      if (this.guessed.value) this.#noteGuess({ index: null, isRevision: false });
      if (update.events.some((it) => endsTurn(it) && this.table.seatsHere.includes(it.seat)))
        this.isTakenUp.value = false;
      this.draft.follow(update);
      speak(update, this.you);
      this.playback.show(update, () => {
        if (update.view.waitsFor !== 'here') this.#dropRemark('tip');
        else if (!this.remark.value) this.remark.value = takeTip(update.view, this.table.seatsHere);
      });
    });
  }

  #dropRemark(kind: Remark['kind']): void {
    if (this.remark.peek()?.kind === kind) this.remark.value = null;
  }
}
