import type { Signal } from '@preact/signals';
import { signal } from '@preact/signals';
import {
  type GameState,
  type KeepOption,
  moverOf,
  type PendingKeep,
  type Table,
  type TableUpdate,
} from '@zilch-dice/engine';
import { diceSetOf, isSameKeep, isTurnAction, isTurnFresh, type Kept } from '@zilch-dice/engine/play';
import { kindsOf } from '@zilch-dice/engine/rules';
import { formatFaces, t } from '@zilch-dice/engine/wording';
import { type Attempt, attempt } from '../../platform/attempt.js';
import { readSession, writeSession } from '../../platform/tab-storage.js';

/** A move that a person is putting together. */
export interface Draft {
  /** The places, in the roll, of the dice tapped. */
  readonly chosen: readonly number[];
  /** Whether dice have been chosen, by a tap or by a companion's first advice. */
  readonly hasChosen?: boolean;
  /** The faces of real dice entered so far. */
  readonly entered: readonly number[];
  /** The place of an entered face that the next one is to replace. */
  readonly picked?: number;
  /** The faces of a roll that has just been undone. They are shown until one is picked, or a new face is entered. */
  readonly takenBack?: readonly number[];
  /** A guess is being put right, so this roll's faces come in the order of the dice. */
  readonly isInOrder?: boolean;
  /** The digits of a turn's total. */
  readonly digits: string;
  /** With real dice, an offer to take over has been turned down. */
  readonly startsAfresh?: boolean;
  /** A turn that was begun by its faces is being finished as a total. */
  readonly endsAsTotal?: boolean;
}

export const EMPTY_DRAFT: Draft = {
  chosen: [],
  hasChosen: false,
  entered: [],
  picked: undefined,
  takenBack: undefined,
  digits: '',
  startsAfresh: false,
  endsAsTotal: false,
};

/** A draft belongs to a moment of a turn, so it outlasts a visit to another screen, a reload, and a change of name. */
function momentOf({ round, seat, turnPoints, roll, phase }: GameState): string {
  return [round, seat, turnPoints, phase, ...roll].join(' ');
}

/** Whether the turn under way has a roll in it. */
export function hasRolled(state: GameState): boolean {
  return !isTurnFresh(state) && !state.tookOver;
}

/** The move that is being put together at a table, which is kept in the tab. */
export class Drafting {
  readonly now: Signal<Draft>;
  /** Whether real dice are entered roll by roll, and not as a turn's total. */
  readonly entersFaces: Signal<boolean>;
  readonly #table: Table;
  readonly #key: string;
  readonly #coached: number | undefined;

  /** A `coached` seat's turns begin by faces, and everyone else's by totals. */
  constructor(table: Table, coached?: number) {
    this.#coached = coached;
    this.#table = table;
    this.#key = `draft ${table.view.id}`;
    this.now = signal(this.#stored());
    this.entersFaces = signal(
      coached === undefined ? readSession(`faces ${table.view.id}`) === true : table.view.state.seat === coached,
    );
  }

  /** Anything half entered, in words. Tapped dice are not counted, since another tap puts one back. */
  get description(): string | null {
    const { entered, digits, startsAfresh } = this.now.value;
    if (entered.length > 0) return t('the faces {faces}', { faces: formatFaces(entered) });
    if (digits) return t('the digits {digits}', { digits });
    return startsAfresh ? t('the fresh start') : null;
  }

  change(part: Partial<Draft>): void {
    this.now.value = { ...this.now.value, ...part };
    writeSession(this.#key, { moment: momentOf(this.#table.view.state), draft: this.now.value });
  }

  get shownFaces(): readonly number[] {
    const { entered, takenBack } = this.now.value;
    return takenBack ?? entered;
  }

  /** Where the next face that is entered will go. */
  get nextPlace(): number {
    const { entered, picked } = this.now.value;
    return picked ?? entered.length;
  }

  enter(entered: readonly number[]): void {
    this.change({ entered, picked: undefined, takenBack: undefined });
  }

  pick(place: number): void {
    this.change({ entered: this.shownFaces, picked: place, takenBack: undefined });
  }

  /** Whether real dice are wanted as a turn's total, at this moment of a game. */
  wantsTotal(state: GameState): boolean {
    return hasRolled(state) ? this.now.value.endsAsTotal === true : !this.entersFaces.value;
  }

  /**
   * Drops whatever was half entered in the other way, which would now be out of sight. A total in mid-turn is for that
   * turn alone.
   */
  enterAs(way: 'faces' | 'points'): void {
    const endsAsTotal = way === 'points' && hasRolled(this.#table.view.state);
    this.enter([]);
    this.change({ digits: '', endsAsTotal });
    if (endsAsTotal) return;
    this.entersFaces.value = way === 'faces';
    writeSession(`faces ${this.#table.view.id}`, way === 'faces' || undefined);
  }

  /** A move uses the draft up. The digits typed while a total was being stored are the next player's. */
  follow({ actions, before, view }: TableUpdate): void {
    const { seat } = view.state;
    if (this.#coached !== undefined && seat !== before.state.seat) this.entersFaces.value = seat === this.#coached;
    if (actions.some((it) => it.type === 'undo' || it.type === 'redo' || isTurnAction(it)))
      writeSession(this.#key, undefined);
    if (actions[0]?.type === 'result') this.change({ ...EMPTY_DRAFT, digits: this.now.value.digits });
    else this.now.value = this.#stored();
    const undone = actions.at(-1)?.type === 'undo' ? before.undoes?.action : undefined;
    if (undone?.type !== 'roll') return;
    this.entersFaces.value = true;
    this.change({ takenBack: undone.dice });
  }

  #stored(): Draft {
    const stored = readSession<{ moment: string; draft: Draft }>(this.#key);
    return stored?.moment === momentOf(this.#table.view.state) ? stored.draft : EMPTY_DRAFT;
  }
}

/** Some dice that have been tapped, as a move names them, and the option that they make. */
export interface ChosenKeep extends Kept {
  readonly option: KeepOption;
}

/** What the tapped dice make, or the engine's reason that they make nothing. */
export function chosenKeep(
  state: GameState,
  { roll, options }: PendingKeep,
  chosen: readonly number[],
): Attempt<ChosenKeep> {
  if (chosen.length === 0) return { error: t('first tap the dice to keep') };
  const isChosen = (_: number, place: number): boolean => chosen.includes(place);
  const { value: score, error } = attempt(() =>
    diceSetOf(state).setAside(roll.filter(isChosen), state.inHand?.filter(isChosen)),
  );
  if (!score) return { error: error ?? '' };
  const [kept, kinds] = [{ keep: score.dice, which: score.which }, kindsOf(moverOf(state).dice ?? [])];
  const option = options.find(({ dice, which }) => isSameKeep({ keep: dice, which }, kept, kinds));
  return option ? { value: { ...kept, option } } : { error: t('that overshoots the target') };
}
