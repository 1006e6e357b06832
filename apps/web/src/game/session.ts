import { batch, type Signal, signal } from '@preact/signals';
import { type Action, endsTurn, type GameEvent, type ZilchGame } from '@zilch-dice/engine';
import { describeEvent } from '@zilch-dice/engine/text';
import { attempt } from '../attempt.js';
import { askSolver } from '../solver/client.js';
import { gameText, storeGame } from '../state/games.js';
import { announce, notice } from '../state/messages.js';
import { paced } from '../state/settings.js';
import { moving, TUMBLE_MS } from './motion.js';
import { type Shown, show, waitsForPerson } from './shown.js';
import { type TurnView, turnView } from './turn-view.js';

const PAUSE_MS = { afterRoll: 700, afterKeep: 950, afterBank: 800, afterZilch: 1400, beforeEnding: 1600 };
/** Buttons are deaf this long after an action, so that a double tap cannot act twice. */
const SETTLE_MS = TUMBLE_MS;
/** Computers at full speed give way to the page this often. */
const SLICE_MS = 12;
const EVENTS_SPOKEN = 16;

/** A game on screen: takes people's actions, paces the computers', and saves every one. */
export class Session {
  readonly id: string;
  readonly game: ZilchGame;
  readonly names: readonly string[];
  readonly shown: Signal<Shown>;
  /** The dice on the table, which never lag. */
  readonly turn: Signal<TurnView>;
  readonly isRolling = signal(false);
  readonly isSettling = signal(false);
  /** Computers wait to be told to go on: another tab is playing this game, or the solver failed. */
  readonly isPaused: Signal<boolean>;
  readonly showsEnding: Signal<boolean>;
  readonly #closed = new AbortController();
  readonly #onOutdated: () => void;
  #storedText: string | null;
  #skips = false;
  #waitsForOpal = false;
  #stepTimer: number | undefined;
  #settleTimer: number | undefined;
  #landTimer: number | undefined;

  /** `onOutdated` is called, and nothing is written, once another tab has moved this game on. */
  constructor(id: string, game: ZilchGame, isPaused: boolean, onOutdated: () => void) {
    this.id = id;
    this.game = game;
    this.names = game.players.map(({ name }) => name);
    this.shown = signal(show(game));
    this.turn = signal(turnView(game.events));
    this.isPaused = signal(isPaused);
    this.showsEnding = signal(game.isOver);
    this.#storedText = gameText(id);
    this.#onOutdated = onOutdated;
  }

  open(): void {
    const { rules, players, isOver } = this.game;
    if (!isOver && players.some(({ kind }) => kind === 'optimal')) {
      // Started now, so that a person's first turn hides the wait. Opal's first move reports any failure.
      askSolver((solver) => solver.solve(rules, players.length), this.#closed.signal).catch(() => undefined);
    }
    this.#schedule();
  }

  close(): void {
    this.#closed.abort();
    clearTimeout(this.#stepTimer);
    clearTimeout(this.#settleTimer);
    clearTimeout(this.#landTimer);
  }

  /** Whether the stored game is still the one that is on screen. */
  checkCurrent(): boolean {
    const stored = gameText(this.id);
    if (stored === null || stored === this.#storedText) return true;
    this.#onOutdated();
    return false;
  }

  /** A person's move. Returns the engine's reason if it is refused. */
  act(...actions: readonly Action[]): string | undefined {
    if (!waitsForPerson(this.game) || !this.checkCurrent()) return undefined;
    const { value: events, error } = attempt(() => actions.flatMap((action) => this.game.apply(action)));
    if (!events) return error;
    this.isPaused.value = false;
    this.#skips = false;
    this.#publish(events, !this.game.realDice);
    return undefined;
  }

  undo(): void {
    if (!this.game.canUndo || !this.checkCurrent()) return;
    this.game.undo();
    this.showsEnding.value = false;
    announce('Taken back.');
    this.#publish([]);
  }

  /** Skips every pause until a person is needed. */
  skip(): void {
    if (waitsForPerson(this.game)) return;
    this.#skips = !this.isPaused.value;
    this.isPaused.value = false;
    if (this.game.isOver) this.showsEnding.value = true;
    else this.#schedule();
  }

  #publish(events: readonly GameEvent[], mayTumble = !this.#skips): void {
    this.#storedText = storeGame(this.id, this.game);
    if (events.length > 0)
      announce(
        events
          .slice(-EVENTS_SPOKEN)
          .map((event) => describeEvent(event, this.names))
          .join(' '),
      );
    const tumble = mayTumble && events.some(({ type }) => type === 'roll') ? moving(TUMBLE_MS) : 0;
    clearTimeout(this.#landTimer);
    batch(() => {
      this.turn.value = turnView(this.game.events);
      this.isSettling.value = true;
      this.isRolling.value = true;
      if (tumble === 0) this.#land();
      else this.#landTimer = setTimeout(() => this.#land(), tumble);
    });
    clearTimeout(this.#settleTimer);
    this.#settleTimer = setTimeout(() => {
      this.isSettling.value = false;
    }, SETTLE_MS);
    this.#schedule();
  }

  #land(): void {
    batch(() => {
      this.shown.value = show(this.game);
      this.isRolling.value = false;
    });
  }

  #schedule(): void {
    clearTimeout(this.#stepTimer);
    if (waitsForPerson(this.game) || this.isPaused.value || this.showsEnding.value || this.#waitsForOpal) return;
    this.#stepTimer = setTimeout(() => this.#step(), this.#pause());
  }

  #pause(): number {
    if (this.#skips) return 0;
    if (this.game.isOver) return paced(PAUSE_MS.beforeEnding);
    const last = this.game.events.findLast(({ type }) => type !== 'round');
    if (last && endsTurn(last)) return paced(last.type === 'zilch' ? PAUSE_MS.afterZilch : PAUSE_MS.afterBank);
    return paced(last?.type === 'keep' ? PAUSE_MS.afterKeep : PAUSE_MS.afterRoll);
  }

  #step(): void {
    if (this.game.isOver) {
      this.showsEnding.value = true;
      return;
    }
    if (!this.checkCurrent()) return;
    const until = performance.now() + (this.#pause() === 0 ? SLICE_MS : 0);
    const events: GameEvent[] = [];
    let step: GameEvent[];
    do {
      step = this.game.step();
      events.push(...step);
    } while (step.length > 0 && !waitsForPerson(this.game) && performance.now() < until);
    if (events.length > 0) this.#publish(events);
    else void this.#playOpal();
  }

  /** Opal's choices are made in the worker; only her forced rolls are made here. */
  async #playOpal(): Promise<void> {
    const { game } = this;
    const asked = game.snapshot();
    const lastAction = game.actions.at(-1);
    this.#waitsForOpal = true;
    const advice = await askSolver((solver) => solver.hint(game.rules, asked), this.#closed.signal).catch(
      (error: Error) => {
        notice.value = `Opal cannot move. ${error.message}`;
        this.isPaused.value = true;
      },
    );
    this.#waitsForOpal = false;
    if (this.#closed.signal.aborted || !this.checkCurrent()) return;
    // An undo while she thought leaves her answer to a question that no longer stands.
    const best = lastAction === game.actions.at(-1) ? advice?.moves[0] : undefined;
    if (!best) this.#schedule();
    else
      this.#publish(
        game.apply(asked.pending.type === 'keep' ? { type: 'keep', dice: best.keep } : { type: best.action }),
      );
  }
}
