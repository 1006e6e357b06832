import type { ReadonlySignal, Signal } from '@preact/signals';
import { batch, computed, signal } from '@preact/signals';
import type { Table, TableUpdate, TableView } from '@zilch-dice/engine';
import { endsTurn } from '@zilch-dice/engine/play';
import { paced } from '../../data/settings.js';
import { feel, feelRoll } from '../../ui/feedback.js';
import type { TurnView } from '../turn-view.js';
import { turnView } from '../turn-view.js';
import { feelingOf } from './feedback.js';
import { settleTimesIn, tumbleMs } from './motion.js';
import type { Pacer } from './pacer.js';

/** How long the last dice of a turn, or of the game, stay on the felt. */
const LINGER_MS = { bank: 900, zilch: 1500, game: 1600 };

/** Shows a table's moves as they come: the dice tumble, the rest of the screen follows, and an ended turn is swept away. */
export class Playback {
  readonly pacer: Pacer;
  readonly latest: Signal<TableView>;
  /** Lags while dice tumble, so that nothing gives the roll away. */
  readonly shown: Signal<TableView>;
  /** The latest turn's dice, which never lag. */
  readonly turn: ReadonlySignal<TurnView> = computed(() => turnView(this.latest.value));
  /** While dice tumble, when each will come to rest. Otherwise it is empty. */
  readonly settling = signal<readonly number[]>([]);
  /** Whether that turn has ended, and has made way for the next. */
  readonly isSwept: Signal<boolean>;
  readonly showsEnding: Signal<boolean>;
  readonly #table: Table;
  #timer: number | undefined;
  #land: (() => void) | null = null;

  constructor(table: Table, pacer: Pacer) {
    this.#table = table;
    this.pacer = pacer;
    [this.latest, this.shown] = [signal(table.view), signal(table.view)];
    this.isSwept = signal(this.turn.value.end !== null);
    this.showsEnding = signal(table.view.waitsFor === 'nobody');
  }

  /** `onLanded` is called once the dice have come to rest. */
  show(update: TableUpdate, onLanded: () => void): void {
    const { before, view, events } = update;
    const isFollowed = before.waitsFor === 'here' || !this.pacer.isRushing;
    const isThrown = isFollowed && !before.entersDice && events.some(({ type }) => type === 'roll');
    const times = isThrown ? settleTimesIn(update) : [];
    const tumble = tumbleMs(times);
    this.pacer.noteShown(view, tumble);
    if (isThrown) feelRoll(times);
    this.latest.value = view;
    this.isSwept.value = this.turn.value.end !== null && !(isFollowed && events.some(endsTurn));
    const land = (): void =>
      batch(() => {
        this.stop();
        this.#settle(update, isFollowed);
        onLanded();
      });
    this.stop();
    this.#land = land;
    this.settling.value = times;
    if (tumble === 0) land();
    else this.#timer = setTimeout(land, tumble);
  }

  /** Brings tumbling dice to rest at once, for someone who has tapped. */
  hurry(): void {
    this.#land?.();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#land = null;
    this.settling.value = [];
  }

  #settle(update: TableUpdate, isFollowed: boolean): void {
    const { view, events } = update;
    const { end, roll } = this.turn.value;
    const feeling = feelingOf(update, this.#table.seatsHere);
    if (feeling && (isFollowed || feeling === 'win')) feel(feeling);
    this.shown.value = view;
    const isOver = view.waitsFor === 'nobody';
    const moveOn = (): void => {
      this.showsEnding.value = isOver;
      this.isSwept.value = end !== null;
    };
    const hasDiceToSee = roll.length > 0 && (isOver ? events.length > 1 : end !== null);
    const linger = hasDiceToSee && !this.pacer.isRushing ? paced(LINGER_MS[isOver || !end ? 'game' : end.type]) : 0;
    this.showsEnding.value = false;
    if (linger === 0) moveOn();
    else this.#timer = setTimeout(moveOn, linger);
  }
}
