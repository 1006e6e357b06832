import type { Position } from '../../players/turn.js';
import { playerStats } from '../../zilch/score-sheet.js';
import type { ZilchGame } from '../../zilch/zilch-game.js';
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
  /** What everyone else's turns did to them. */
  readonly others: number;
  readonly end: number;
}

type Column = 'luck' | 'skill' | 'unreviewed' | 'others';
type Sums = Record<Column | 'start', number>;

/** Books every change in a player's value to one cause, so that the causes always add up to the result. */
export abstract class Ledger {
  protected readonly solver: Solver;
  protected mover = 0;
  readonly #names: readonly string[];
  readonly #sums: readonly Sums[];

  constructor(solver: Solver, game: ZilchGame) {
    this.solver = solver;
    this.#names = game.players.map((player) => player.name);
    this.#sums = this.#names.map(() => ({ start: 0, luck: 0, skill: 0, unreviewed: 0, others: 0 }));
  }

  // `worth` is always the solver's value for the mover's turn as it stands.
  abstract open(position: Position, worth: number): void;
  abstract startTurn(position: Position, worth: number): void;
  abstract close(winners: readonly number[]): void;
  protected abstract valuesAt(worth: number): number[];

  /** Returns the change in the mover's value. */
  book(column: Column, worth: number): number {
    return this.moveTo(this.valuesAt(worth), column);
  }

  values(): number[] {
    return this.#sums.map(({ start, luck, skill, unreviewed, others }) => start + luck + skill + unreviewed + others);
  }

  accounts(): Account[] {
    const ends = this.values();
    return this.#sums.map(({ start, luck, skill, unreviewed, others }, seat) => {
      return { name: this.#names[seat]!, start, luck, cost: Math.max(0, -skill), unreviewed, others, end: ends[seat]! };
    });
  }

  protected moveTo(values: readonly number[], column: keyof Sums): number {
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

  close(winners: readonly number[]): void {
    const shares = this.#weights.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
    this.moveTo(shares, 'luck');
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

/** A value is the total to expect, with best play, after as many turns as the player had. */
export class PointsLedger extends Ledger {
  /** By seat, what the turns not yet begun are worth, less what the game left for turns that it never had. */
  readonly #toCome: number[];
  #total = 0;

  constructor(solver: Solver, game: ZilchGame) {
    super(solver, game);
    const { pending, players } = game.snapshot();
    const underWay = pending.type === 'keep' || ('turn' in pending && pending.turn > 0) ? pending.seat : null;
    this.#toCome = players.map((standing, seat) => {
      const turns = playerStats(game.events, seat).turns + Number(seat === underWay);
      return turns * solver.points.pointsPerTurn - (seat === underWay ? 0 : solver.points.bias(standing));
    });
  }

  open({ players }: Position): void {
    const starts = players.map((standing, seat) => this.#toCome[seat]! + this.solver.points.bias(standing));
    this.moveTo(starts, 'start');
  }

  startTurn({ seat, players }: Position): void {
    this.mover = seat;
    this.#total = players[seat]!.total;
    this.#toCome[seat]! -= this.solver.points.pointsPerTurn;
  }

  close(): void {}

  protected valuesAt(worth: number): number[] {
    return this.values().with(this.mover, this.#total + worth + this.#toCome[this.mover]!);
  }
}
