import type { Position } from '../../play/state.js';
import type { Solver } from '../../solver/solver.js';
import type { Accuracy } from './accuracy.js';

/** One player's game, from their own side: `start + luck − cost + unreviewed + others = end`. */
export interface Account extends Accuracy {
  readonly name: string;
  /** For one who joined late, their value then. */
  readonly start: number;
  /** What their rolls gained over the average roll. */
  readonly luck: number;
  /** What their moves gave up against the best ones. */
  readonly cost: number;
  /** What their turns entered only as a total did. */
  readonly unreviewed: number;
  /** What everyone else's turns, people joining and leaving, and the table's choice of when to stop, did to them. */
  readonly others: number;
  /** The part of `others` that came from everyone else's rolls. */
  readonly othersLuck: number;
  /** The part of `others` that came from their turns entered only as a total. */
  readonly othersUnreviewed: number;
  readonly end: number;
}

type Column = 'luck' | 'skill' | 'unreviewed' | 'others';
type Sums = Record<Column | 'start' | 'othersLuck' | 'othersUnreviewed', number>;

/** Books every change in a player's value to one cause, so that the causes always add up to the result. */
export abstract class Ledger {
  protected mover = 0;
  /** How many seats have had a value. One who joins later has 0 until then, and starts with their first. */
  protected seated = 0;
  readonly #sums: readonly Sums[];

  /** `seats` counts everyone who ever sat at the table. */
  constructor(seats: number) {
    this.#sums = Array.from({ length: seats }, () => ({
      start: 0,
      luck: 0,
      skill: 0,
      unreviewed: 0,
      others: 0,
      othersLuck: 0,
      othersUnreviewed: 0,
    }));
  }

  // `worth` is always the solver's value for the mover's turn as it stands.
  abstract startTurn(solver: Solver, position: Position, worth: number): void;
  /** Takes in the table as it is now: the first, or one that somebody has joined or left. */
  abstract seat(solver: Solver, position: Position, worth: number): void;
  protected abstract valuesAt(worth: number): number[];

  /** Returns the change in the mover's value. */
  book(column: Column, worth: number): number {
    return this.moveTo(this.valuesAt(worth), column);
  }

  values(): number[] {
    return this.#sums.map(({ start, luck, skill, unreviewed, others }) => start + luck + skill + unreviewed + others);
  }

  accounts(names: readonly string[]): Omit<Account, keyof Accuracy>[] {
    const ends = this.values();
    return this.#sums.map(({ start, luck, skill, ...rest }, seat) => {
      return { name: names[seat]!, start, luck, cost: Math.max(0, -skill), ...rest, end: ends[seat]! };
    });
  }

  moveTo(values: readonly number[], column: Column): number {
    const before = this.values();
    for (const [seat, value] of values.entries()) {
      const cause = seat === this.mover ? column : 'others';
      this.#sums[seat]![seat < this.seated ? cause : 'start'] += value - before[seat]!;
      if (seat === this.mover || seat >= this.seated) continue;
      if (column === 'luck') this.#sums[seat]!.othersLuck += value - before[seat]!;
      if (column === 'unreviewed') this.#sums[seat]!.othersUnreviewed += value - before[seat]!;
    }
    this.seated = Math.max(this.seated, values.length);
    return values[this.mover]! - before[this.mover]!;
  }
}

/** A value is the chance to win. What the mover does not have, the others share as they stood when the turn began. */
export class WinLedger extends Ledger {
  #weights: number[] = [];

  seat(solver: Solver, position: Position, worth: number): void {
    this.#weigh(solver, position);
    this.book('others', worth);
  }

  startTurn(solver: Solver, position: Position, worth: number): void {
    this.#weigh(solver, position);
    // A fresh estimate differs a little from the last. With two players, that goes into the luck of the first roll.
    if (position.players.length > 2) this.book('others', worth);
  }

  protected valuesAt(worth: number): number[] {
    const rivals = this.#weights.reduce((sum, weight, seat) => (seat === this.mover ? sum : sum + weight), 0);
    return this.#weights.map((weight, seat) => (seat === this.mover ? worth : ((1 - worth) * weight) / rivals));
  }

  #weigh(solver: Solver, position: Position): void {
    this.mover = position.seat;
    this.#weights = solver.standings(position).map((weight) => Math.max(weight, 1e-12));
  }
}

/** A value is in points. It starts at what best play averages, and each turn moves only its own player's. */
export class PointsLedger extends Ledger {
  readonly #turns: readonly number[];
  /** The mover's value, less the solver's value for their turn. */
  #offset = 0;

  /** `turns` is how many each seat is expected to play. */
  constructor(turns: readonly number[]) {
    super(turns.length);
    this.#turns = turns;
  }

  seat(solver: Solver, position: Position, worth: number): void {
    const values = this.values();
    const valueAt = (seat: number): number =>
      seat < this.seated ? values[seat]! : solver.expectedTotal(position, seat, this.#turns[seat]!);
    this.moveTo([...position.players.keys()].map(valueAt), 'others');
    this.mover = position.seat;
    this.#offset = this.values()[this.mover]! - worth;
  }

  startTurn(solver: Solver, position: Position, worth: number): void {
    this.mover = position.seat;
    this.#offset = this.values()[this.mover]! - solver.plan(position).start;
    // A bank that is worth taking over is a gift from the player before.
    this.book('others', worth);
  }

  protected valuesAt(worth: number): number[] {
    return this.values()
      .slice(0, this.seated)
      .with(this.mover, this.#offset + worth);
  }
}
