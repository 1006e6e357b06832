import { finishOf, targetOf } from '../../rules/rules.js';
import type { Work } from '../turn/objective.js';
import type { TurnModel } from '../turn/turn-model.js';
import type { LongRuns } from './points-per-turn-by-total.js';
import { Ladder, mostRungs, SteadyLadder, type Worth } from './worth-by-total.js';

/** Alone to a target: the fewest turns. A turn is counted as the points that it averages, so worths are in points. */
export class SoloRace extends SteadyLadder {
  readonly isExact: boolean;
  readonly pointsPerTurn: number;
  readonly #target: number;
  readonly #newLadder: () => Ladder;
  #madeLadder: Ladder | undefined;

  /** It solves the `rungs` levels nearest to the target. */
  constructor(turns: TurnModel, longRuns: LongRuns, rungs: number = mostRungs(turns)) {
    super(turns);
    const { rules } = turns;
    this.#target = targetOf(rules)!;
    const pointsPerTurn = longRuns.pointsPerTurn(this.#target);
    this.pointsPerTurn = Math.max(pointsPerTurn, turns.step);
    const top = turns.levelOf(this.#target);
    const debt = rules.penalty?.belowZero ? 2 * turns.levelOf(rules.penalty.points) : 0;
    const lowest = Math.max(0 - debt, top - Math.min(rungs, mostRungs(turns)));
    this.isExact = lowest === 0 && debt === 0 && pointsPerTurn > 0;
    const { usual } = longRuns;
    this.#newLadder = () =>
      new Ladder(turns, lowest, top - 1, (standing) => usual.expectedTotal(standing, 0) - this.#target);
  }

  /** It is made on first use, since a question about the long run alone never needs it. */
  get #ladder(): Ladder {
    this.#madeLadder ??= this.#newLadder();
    return this.#madeLadder;
  }

  /** Minus the turns still needed, in points. */
  readonly worth: Worth = (standing) => (standing.total >= this.#target ? 0 : this.#ladder.worth(standing));

  expectedTotal(): number {
    return 0;
  }

  protected sweeps(): Work {
    const { turns } = this;
    const landsOnTop = finishOf(turns.rules) === 'exact';
    const top = turns.levelOf(this.#target) + (landsOnTop ? 0 : turns.firstBank(false));
    return this.settle(this.#ladder, { top, landsOnTop, costPerTurn: this.pointsPerTurn, from: this.#ladder.highest });
  }
}
