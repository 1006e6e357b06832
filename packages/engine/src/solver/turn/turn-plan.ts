import type { Standing } from '../../play/state.js';
import type { Turn } from '../../players/turn.js';
import { headroomOf, shortfallOf } from '../../scoring/banking.js';
import { Hand } from '../../scoring/hand.js';
import type { Score } from '../../scoring/readings.js';
import type { ObjectiveKind, Stakes } from './objective.js';
import { TurnGrid } from './turn-grid.js';
import type { TurnModel } from './turn-model.js';

/** Levels are solved and kept a page at a time, since few turns get past the first. */
const PAGE = 64;

/** The dice to roll next. Where they are all alike, their number will do. */
type Left = Hand | number;

/** What each move is worth in one turn. An answer never depends on what was asked before it. */
export class TurnPlan {
  readonly #turns: TurnModel;
  readonly #kind: ObjectiveKind;
  readonly #stakes: Stakes;
  readonly #firstBank: number;
  /** The level that lands on an exact target. */
  readonly #landing: number;
  readonly #pages: Float64Array[] = [];

  constructor(turns: TurnModel, standing: Standing, kind: ObjectiveKind, stakes: Stakes) {
    const { rules, step } = turns;
    this.#turns = turns;
    this.#kind = kind;
    this.#stakes = stakes;
    this.#firstBank = turns.levelOf(shortfallOf(rules, standing, 0)?.least ?? step);
    this.#landing = headroomOf(rules, standing) / step;
  }

  get isExact(): boolean {
    return this.#stakes.isExact;
  }

  get zilch(): number {
    return settle(this.#stakes.zilch);
  }

  /** The worth of rolling afresh. */
  get start(): number {
    return this.roll(0, this.#turns.rules.dice);
  }

  /** The worth of a turn entered as its total, which leaves no dice to take over. */
  result(turnPoints: number): number {
    return turnPoints === 0 ? this.zilch : settle(this.#stakes.bank(this.#turns.levelOf(turnPoints)));
  }

  /** Null where the turn may not be banked. */
  bank(turnPoints: number, left: Left): number | null {
    const [level, hand] = [this.#turns.levelOf(turnPoints), this.#indexOf(turnPoints, left)];
    if (level === this.#landing) return this.result(turnPoints);
    if (level < this.#firstBank || this.#stakes.rolls[hand]!.isForced) return null;
    return settle(this.#stakes.bank(level) - (this.#stakes.handOver?.(level, hand) ?? 0));
  }

  /** Minus infinity for a turn that has landed on an exact target, and so cannot roll. */
  roll(turnPoints: number, left: Left): number {
    const level = this.#turns.levelOf(turnPoints);
    if (level >= this.#landing) return Number.NEGATIVE_INFINITY;
    const page = Math.floor(level / PAGE);
    this.#pages[page] ??= this.#solvePage(page * PAGE);
    return this.#pages[page][(level % PAGE) * this.#stakes.rolls.length + this.#indexOf(turnPoints, left)]!;
  }

  /** The worth of the better of rolling and banking. */
  best(turnPoints: number, left: Left): number {
    return Math.max(this.roll(turnPoints, left), this.bank(turnPoints, left) ?? Number.NEGATIVE_INFINITY);
  }

  /** Between equals it banks. */
  banks(turnPoints: number, left: Left): boolean {
    const bank = this.bank(turnPoints, left);
    return bank !== null && bank >= this.roll(turnPoints, left);
  }

  takesOver(points: number, left: Left): boolean {
    return this.roll(points, left) > this.start;
  }

  /** Between equals, the highest. */
  bestKeep({ keeps, points }: Turn): Score {
    const worths = keeps.map((keep) => this.best(points + keep.points, keep.next));
    return keeps[worths.indexOf(Math.max(...worths))]!;
  }

  #indexOf(turnPoints: number, left: Left): number {
    return this.#turns.graph.indexOf(typeof left === 'number' ? Hand.first(left) : left, turnPoints);
  }

  #solvePage(first: number): Float64Array {
    const { rolls, horizon, bank, handOver, zilch, settled = Number.POSITIVE_INFINITY } = this.#stakes;
    const hands = rolls.length;
    const firstBank = this.#firstBank - first;
    const farEnough = Math.max(Math.min(PAGE + horizon, settled - first), firstBank, 1);
    const landsOnTop = this.#landing - first <= farEnough;
    const grid = new TurnGrid(rolls, {
      top: landsOnTop ? this.#landing - first : farEnough,
      landsOnTop,
      isAligned: first % this.#turns.period === 0,
      bank: (level) => bank(first + level),
      handOver: handOver && ((level, hand) => handOver(first + level, hand)),
      ceiling: this.#kind === 'win' ? 1 : Number.POSITIVE_INFINITY,
    });
    grid.solve(0, firstBank, zilch);
    const worths = new Float64Array(PAGE * hands);
    for (let cell = 0; cell < worths.length; cell++) {
      worths[cell] = settle(grid.rollWorth(Math.floor(cell / hands), cell % hands, zilch));
    }
    return worths;
  }
}

/** Rounds away the noise of floating point, so that moves that are equal compare equal. */
function settle(worth: number): number {
  return Math.round(worth * 1e10) / 1e10;
}
