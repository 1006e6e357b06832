import { endsTurn, type GameEvent, isPerson, type ZilchGame } from '@zilch-dice/engine';
import { describeRules, looseKey, plainText } from '@zilch-dice/engine/text';
import type { SaveFile } from '../storage/save-file.js';
import { heading, paragraph } from '../terminal/layout.js';
import { output, report, say, style } from '../terminal/output.js';
import type { Prompter } from '../terminal/prompter.js';
import { eventLines, turnHeading } from './event-view.js';
import { questionFor } from './questions.js';
import { rulesLines } from './rules-view.js';
import { hasOpal } from './set-up.js';

/** What a person may type at any question of a game. */
const COMMANDS = {
  hint: ['h', 'hint'],
  rules: ['?', 'rules', 'help'],
  undo: ['u', 'undo'],
  quit: ['q', 'quit', 'exit'],
};
type Command = keyof typeof COMMANDS;

function commandOf(answer: string): Command | undefined {
  return (Object.keys(COMMANDS) as Command[]).find((command) => COMMANDS[command].includes(looseKey(answer)));
}

const solving = (): Promise<typeof import('./solving.js')> => import('./solving.js');

function shellWord(word: string): string {
  return /^[\w./:-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

const PAUSE_MS = { beforeRoll: 800, beforeBank: 700, afterTurn: 600 };

/** Plays one game of Zilch in the terminal, from wherever it stands, saving after every action. */
export class Session {
  readonly #game: ZilchGame;
  readonly #file: SaveFile;
  readonly #prompter: Prompter;
  #hasQuit = false;
  #isTurnAnnounced = false;
  /** A person with real dice has chosen to roll on, and has yet to enter the faces. */
  #entersDice = false;
  /** Enter was pressed in a pause, which skips the others until the next question. */
  #hurries = false;

  constructor(game: ZilchGame, file: SaveFile, prompter: Prompter) {
    this.#game = game;
    this.#file = file;
    this.#prompter = prompter;
  }

  async run(): Promise<void> {
    const game = this.#game;
    const ended = new AbortController();
    if (hasOpal(game.players) && !game.isOver) (await solving()).startSolving(game, ended.signal);
    this.#introduce();
    if (game.isOver) await this.#show(game.events.slice(-1), false);
    else this.#recap();
    const signOff = (): void => {
      this.#file.retry(game);
      this.#signOff();
    };
    process.prependListener('SIGINT', signOff);
    try {
      do {
        while (!game.isOver && !this.#hasQuit) await this.#advance();
      } while (game.isOver && (await this.#undoesEnding()));
    } finally {
      ended.abort();
      process.off('SIGINT', signOff);
      signOff();
    }
  }

  async #advance(): Promise<void> {
    const game = this.#game;
    const { player } = game;
    if (game.pending.type === 'round') return this.#askAndAct();
    if (!this.#isTurnAnnounced && !output.json) say(...turnHeading(game));
    this.#isTurnAnnounced = true;
    if (player.kind === 'optimal') await (await solving()).finishSolving(game);
    // At a terminal a person throws their own dice. From a pipe, their forced rolls are made for them.
    const events = isPerson(player) && this.#prompter.isInteractive ? [] : game.playTurn();
    if (events.length === 0) return this.#askAndAct();
    this.#file.save(game);
    await this.#show(events, !isPerson(player));
  }

  async #askAndAct(): Promise<void> {
    const game = this.#game;
    const { lines, prompt, read, atEnd } = questionFor(game, this.#entersDice);
    this.#hurries = false;
    if (lines.length > 0) say(...lines);
    const act = (answer: string): Command | 'enterDice' | GameEvent[] => {
      const meant = commandOf(answer) ?? read(answer);
      if (meant === 'undo' && !this.#entersDice) game.undo();
      return typeof meant === 'string' ? meant : game.apply(meant);
    };
    const result = await this.#prompter.ask<ReturnType<typeof act> | 'ended'>(prompt, act, atEnd && 'ended');
    if (result === 'hint') return (await solving()).showHint(game);
    if (result === 'rules') return say(...rulesLines(game.rules), '');
    if (result === 'undo' && !this.#entersDice) return this.#afterUndo();
    this.#hasQuit = result === 'quit';
    this.#entersDice = result === 'enterDice';
    const events = result === 'ended' && atEnd ? game.apply(atEnd) : result;
    if (typeof events === 'string') return;
    this.#file.save(game);
    await this.#show(events, false);
  }

  async #show(events: readonly GameEvent[], isPaced: boolean): Promise<void> {
    for (const [index, event] of events.entries()) {
      if (isPaced && event.type === 'roll') await this.#pause(PAUSE_MS.beforeRoll);
      if (isPaced && event.type === 'bank') await this.#pause(PAUSE_MS.beforeBank);
      report(event, () => eventLines(event, events[index + 1], this.#game));
      if (!endsTurn(event)) continue;
      this.#isTurnAnnounced = false;
      if (isPaced) await this.#pause(PAUSE_MS.afterTurn);
    }
  }

  async #pause(milliseconds: number): Promise<void> {
    this.#hurries ||= await this.#prompter.pause(milliseconds);
  }

  /** A slip in the entry that ends a real-dice game can be taken back too. */
  async #undoesEnding(): Promise<boolean> {
    if (!this.#game.canUndo || !this.#prompter.isInteractive) return false;
    const choices = [
      { value: false, words: ['finish', 'f', ...COMMANDS.quit] },
      { value: true, words: ['undo', 'u'] },
    ];
    if (!(await this.#prompter.choose('Finish, or undo the last entry?', choices, { onEnter: 'finish', atEnd: false })))
      return false;
    this.#game.undo();
    this.#afterUndo();
    return true;
  }

  #afterUndo(): void {
    this.#file.save(this.#game);
    const totals = this.#game.players.map(({ total }) => total);
    report({ type: 'undo', totals }, () => [`  ${style.yellow('Taken back.')}`]);
    this.#recap();
  }

  #introduce(): void {
    if (output.json) return;
    const { rules, players, realDice } = this.#game;
    say(...heading(describeRules(rules)));
    if (!players.some(isPerson)) return;
    say(style.dim(`  At any question: h for a hint, ? for the rules, ${realDice ? 'u to undo, ' : ''}q to quit.`));
  }

  /** Shows where a game stands that did not just get there: the totals, and the turn so far. */
  #recap(): void {
    const game = this.#game;
    const { events } = game;
    this.#isTurnAnnounced = false;
    if (events.length === 0) return;
    say(...paragraph(game.players.join(' · '), '  '));
    if (game.pending.type === 'round') return;
    const turn = events.slice(events.findLastIndex(({ type }) => type !== 'roll' && type !== 'keep') + 1);
    say(...turnHeading(game), ...turn.flatMap((event, index) => eventLines(event, turn[index + 1], game)));
    this.#isTurnAnnounced = true;
  }

  #signOff(): void {
    if (output.json) return;
    const { isOver, seed } = this.#game;
    const next = isOver ? 'To tell luck from skill: zilch review' : 'The game is saved. To go on: zilch resume';
    say('');
    if (isOver) say(style.dim(`  Seed: ${plainText(seed)}`));
    if (this.#file.isSaved) say(style.dim(`  ${plainText(`${next} ${shellWord(this.#file.namedPath ?? '')}`)}`));
  }
}
