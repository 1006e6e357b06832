import type { Position } from '../../game/state.js';
import type { Solver } from '../solver.js';

/** One player's game, from their own side: `start + luck − cost + unreviewed + others = end`. */
export interface Account {
  readonly name: string;
  readonly start: number;
  /** What their rolls gained over the average roll. */
  readonly luck: number;
  /** What their moves gave up against the best ones. */
  readonly cost: number;
  /** What their turns entered only as a total did. */
  readonly unreviewed: number;
  /** What everyone else's turns, and the table's choice of when to stop, did to them. */
  readonly others: number;
  readonly end: number;
}

type Column = 'luck' | 'skill' | 'unreviewed' | 'others';
type Sums = Record<Column | 'start', number>;

/** Books every change in a player's value to one cause, so that the causes always add up to the result. */
export abstract class Ledger {
  protected readonly solver: Solver;
  protected mover = 0;
  readonly #sums: readonly Sums[];

  constructor(solver: Solver) {
    this.solver = solver;
    this.#sums = Array.from({ length: solver.seats }, () => ({
      start: 0,
      luck: 0,
      skill: 0,
      unreviewed: 0,
      others: 0,
    }));
  }

  // `worth` is always the solver's value for the mover's turn as it stands.
  abstract open(position: Position, worth: number): void;
  abstract startTurn(position: Position, worth: number): void;
  protected abstract valuesAt(worth: number): number[];

  /** Returns the change in the mover's value. */
  book(column: Column, worth: number): number {
    return this.moveTo(this.valuesAt(worth), column);
  }

  values(): number[] {
    return this.#sums.map(({ start, luck, skill, unreviewed, others }) => start + luck + skill + unreviewed + others);
  }

  accounts(names: readonly string[]): Account[] {
    const ends = this.values();
    return this.#sums.map(({ start, luck, skill, unreviewed, others }, seat) => {
      return { name: names[seat]!, start, luck, cost: Math.max(0, -skill), unreviewed, others, end: ends[seat]! };
    });
  }

  moveTo(values: readonly number[], column: keyof Sums): number {
    const before = this.values();
    for (const [seat, sums] of this.#sums.entries()) {
      sums[seat === this.mover || column === 'start' ? column : 'others'] += values[seat]! - before[seat]!;
    }
    return values[this.mover]! - before[this.mover]!;
  }
}

/** A value is the chance to win. What the mover does not have, the others share as they stood when the turn began. */
export class WinLedger extends Ledger {
  #weights: number[] = [];

  open(position: Position, worth: number): void {
    this.#weigh(position);
    this.moveTo(this.valuesAt(worth), 'start');
  }

  startTurn(position: Position, worth: number): void {
    this.#weigh(position);
    // A fresh estimate differs a little from the last. With two players, that goes into the luck of the first roll.
    if (position.players.length > 2) this.book('others', worth);
  }

  protected valuesAt(worth: number): number[] {
    const rivals = this.#weights.reduce((sum, weight, seat) => (seat === this.mover ? sum : sum + weight), 0);
    return this.#weights.map((weight, seat) => (seat === this.mover ? worth : ((1 - worth) * weight) / rivals));
  }

  #weigh(position: Position): void {
    this.mover = position.seat;
    this.#weights = this.solver.standings(position).map((weight) => Math.max(weight, 1e-12));
  }
}

/** A value is in points. It starts at what best play averages, and each turn moves only its own player's. */
export class PointsLedger extends Ledger {
  readonly #turns: readonly number[];
  /** The mover's value, less the solver's value for their turn. */
  #offset = 0;

  /** `turns` is how many each seat is expected to play. */
  constructor(solver: Solver, turns: readonly number[]) {
    super(solver);
    this.#turns = turns;
  }

  open(position: Position): void {
    const starts = this.#turns.map((turns, seat) => this.solver.expectedTotal(position, seat, turns));
    this.moveTo(starts, 'start');
  }

  startTurn(position: Position, worth: number): void {
    this.mover = position.seat;
    this.#offset = this.values()[this.mover]! - this.solver.plan(position).start;
    // A bank that is worth taking over is a gift from the player before.
    this.book('others', worth);
  }

  protected valuesAt(worth: number): number[] {
    return this.values().with(this.mover, this.#offset + worth);
  }
}
