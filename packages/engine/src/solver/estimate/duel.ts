import type { Standing } from '../../play/state.js';
import { finishOf, targetOf } from '../../rules/rules.js';
import { areAlike, isAnswered } from '../exact/race.js';
import { solvePair } from '../exact/race-pair.js';
import type { Pairing, Work } from '../turn/objective.js';
import { type Line, TurnGrid } from '../turn/turn-grid.js';
import { safeLead, unitOf } from './duel-grid.js';

// These constants trade precision for speed. The endgame benchmark and endgame.slow.ts hold what they cost.

/** A pair is solved once a pass moves its chance by less than this. It is `dense` where no bank is interpolated. */
const CONVERGED = { dense: 0.05, sparse: 1e-3 };
/** The grid is told this share of each level's true reach, so it keeps old play far longer than an exact solve does. */
const REACH_SHARE = 0.015;

/**
 * The end of a race for two with no penalty, solved as the exact race is, but only on a grid of totals that is finer
 * towards the target. Between those totals a chance is interpolated. The whole grid is solved once, in one order.
 */
export class Duel {
  readonly #seats: Pairing;
  readonly #target: number;
  readonly #mustLand: boolean;
  readonly #unit: number;
  /** Rising. The level 0 is a player who has not melded. */
  readonly #grid: readonly number[];
  /** For each level from the grid's lowest, its place on the grid, with a fraction. */
  readonly #places: Float64Array;
  /** By seat, then by the mover's place × the grid's size + the other's. Seats that are alike share one. */
  readonly #chances: readonly [Float64Array, Float64Array];
  #work: Work | undefined;

  /** `grid` is from `gridOf`. */
  constructor(seats: Pairing, grid: readonly number[]) {
    const { rules } = seats[0];
    this.#seats = seats;
    this.#target = this.#seats[0].levelOf(targetOf(rules)!);
    this.#mustLand = finishOf(rules) === 'exact';
    this.#unit = unitOf(seats);
    this.#grid = grid;
    this.#places = Float64Array.from({ length: this.#target - grid[0]! }, (_, index) => {
      const level = grid[0]! + index;
      const place = grid.findLastIndex((known) => known <= level);
      return place + (level - grid[place]!) / ((grid[place + 1] ?? Number.POSITIVE_INFINITY) - grid[place]!);
    });
    const first = new Float64Array(grid.length ** 2);
    this.#chances = [first, areAlike(seats) ? first : first.slice()];
  }

  covers({ total }: Standing): boolean {
    const distance = this.#target - this.#seats[0].levelOf(total);
    return distance > 0 && this.#seats[0].levelOf(total) >= this.#grid[0]! && distance % this.#unit === 0;
  }

  /** The standing that `chance` takes this one for: within the grid, and with no zilch behind. */
  nearest({ total, melded }: Standing): Standing {
    return { total: Math.max(total, this.#seats[0].pointsAt(this.#grid[0]!)), melded, zilches: 0 };
  }

  /** After `solve`: the chance of the player to move. `seat` is 0 if they play before the other in a round, or else 1. */
  chance(seat: number, mover: Standing, other: Standing): number {
    const [mine, theirs] = [this.#placeOf(mover), this.#placeOf(other)];
    const row = (place: number): number => between(theirs, (column) => this.#at(seat, place, column));
    return between(mine, row);
  }

  *solve(): Work {
    this.#work ??= this.#solveGrid();
    for (let step = this.#work.next(); !step.done; step = this.#work.next()) yield step.value;
  }

  *#solveGrid(): Work {
    const grid = this.#grid;
    const isShared = this.#chances[0] === this.#chances[1];
    const firstTurns = grid.map((_, place) => this.#turnsAgainst(0, place));
    const secondTurns = isShared ? firstTurns : grid.map((_, place) => this.#turnsAgainst(1, place));
    for (let second = grid.length - 1; second >= 0; second--) {
      for (let first = grid.length - 1; first >= (isShared ? second : 0); first--) {
        const turn = (seat: number, zilch: number): Line =>
          seat === 0 ? firstTurns[second]!(first, zilch) : secondTurns[first]!(second, zilch);
        const isDense = this.#isBesideNext(first) && this.#isBesideNext(second);
        const pair = { lead: first - second, mustLand: this.#mustLand, turn };
        const [chance, reply] = solvePair(
          pair,
          this.#guess(first, second),
          isDense ? CONVERGED.dense : CONVERGED.sparse,
        );
        this.#chances[1][second * grid.length + first] = reply;
        this.#chances[0][first * grid.length + second] = chance;
      }
      yield (grid.length - 1 - second) / grid.length;
    }
  }

  /** Solves a seat's turns against one total, from the highest place down. They share a `TurnGrid`, which starts at the lowest total. */
  #turnsAgainst(seat: number, theirs: number): (place: number, zilch: number) => Line {
    const [turns, grid, target] = [this.#seats[seat]!, this.#grid, this.#target];
    const answerer = this.#seats[1 - seat]!;
    const [lowest, rival] = [grid[0]!, grid[theirs]!];
    const answered = isAnswered(turns.rules, seat);
    const answers = (gain: number): number => answerer.reachOf(gain, rival > 0);
    const safe = answered ? rival + safeLead(answerer) : 0;
    const top = this.#mustLand ? target : Math.max(safe, target + turns.firstBank(true), turns.firstBank(lowest > 0));
    let start = { place: grid.length, zilch: 0 };
    const worthAt = (place: number): number =>
      place === start.place ? start.zilch : 1 - this.#at(1 - seat, theirs, place);
    const bank = (index: number): number => {
      const lead = lowest + index - rival;
      if (lowest + index < target) return between(this.#places[index]!, worthAt);
      return answered ? 1 - (answers(lead) + answers(lead + 1)) / 2 : 1;
    };
    const turnGrid = new TurnGrid(answered ? turns.rollsFor('win', 'none') : turns.rollsFor('win'), {
      top: top - lowest,
      landsOnTop: this.#mustLand,
      bank,
      ceiling: 1,
      isAligned: grid.every((level) => level % turns.period === 0),
      reuse: {
        reach: turns.reach.subarray(0, top - lowest + 1).map((chance) => chance * REACH_SHARE),
        isStrict: false,
      },
      lean: turns.rollsFor('win', 'lean'),
    });
    return (place, zilch) => {
      const level = grid[place]! - lowest;
      start = { place, zilch };
      // A bank short of the next place is worth part of a zilch, so its worth moves with the zilch's.
      turnGrid.forget(level + 1, (grid[place + 1] ?? target) - lowest);
      return turnGrid.solve(level, level + turns.firstBank(grid[place]! > 0), zilch);
    };
  }

  #isBesideNext(place: number): boolean {
    return (this.#grid[place + 1] ?? this.#target) - this.#grid[place]! <= Math.max(this.#unit, this.#seats[0].period);
  }

  /** Extends the plane through the three pairs above. */
  #guess(first: number, second: number): number {
    const last = this.#grid.length - 1;
    if (second === last) return first === last ? 0.5 : this.#at(0, first + 1, second);
    if (first === last) return this.#at(0, first, second + 1);
    const guess = this.#at(0, first + 1, second) + this.#at(0, first, second + 1) - this.#at(0, first + 1, second + 1);
    return Math.min(Math.max(guess, 0), 1);
  }

  #at(seat: number, mine: number, theirs: number): number {
    return this.#chances[seat]![mine * this.#grid.length + theirs]!;
  }

  #placeOf({ total, melded }: Standing): number {
    const index = Math.max(this.#seats[0].levelOf(total), Number(melded)) - this.#grid[0]!;
    return this.#places[Math.min(Math.max(index, 0), this.#places.length - 1)]!;
  }
}

function between(place: number, valueAt: (place: number) => number): number {
  const below = Math.floor(place);
  const low = valueAt(below);
  return place === below ? low : low + (place - below) * (valueAt(below + 1) - low);
}
