import { POINT_STEP } from '../../limits.js';
import type { Standing } from '../../players/turn.js';
import { levelOf, type TurnModel } from '../turn/turn-model.js';
import type { PointsObjective } from './points.js';

/** Where a player's total may be after some more turns, in levels. */
export interface Prospect {
  readonly mean: number;
  readonly spread: number;
  /** The chance that it is under a level. */
  under(level: number): number;
}

/** A turn for points varies about this much as widely as one that goes all out. */
const STEADINESS = 0.65;

/**
 * Foresees totals for the estimate. A player's last turn goes for whatever is needed, which the reach curve gives
 * exactly. Earlier turns are played for points, and the sum of several is taken to follow a gamma distribution.
 */
export class Prospects {
  readonly #turns: TurnModel;
  readonly #points: PointsObjective;
  readonly #lastTurnMean: number;
  readonly #lastTurnSpread: number;

  constructor(turns: TurnModel, points: PointsObjective) {
    this.#turns = turns;
    this.#points = points;
    const gains = turns.reach.subarray(1, turns.horizon(1e-4) + 1);
    this.#lastTurnMean = gains.reduce((sum, chance) => sum + chance, 0);
    const meanSquare = gains.reduce((sum, chance, index) => sum + (2 * index + 1) * chance, 0);
    this.#lastTurnSpread = Math.sqrt(meanSquare - this.#lastTurnMean ** 2);
  }

  after(turns: number, standing: Standing): Prospect {
    const total = levelOf(standing.total);
    if (turns === 0) return { mean: total, spread: 0, under: (level) => Number(total < level) };
    if (turns === 1) {
      const { reach } = this.#turns;
      const firstBank = this.#turns.firstBank(standing.melded);
      const under = (level: number): number =>
        level <= total ? 0 : 1 - reach[Math.min(Math.max(level - total, firstBank), reach.length - 1)]!;
      return { mean: total + this.#lastTurnMean, spread: this.#lastTurnSpread, under };
    }
    const steady = ((turns - 1) * this.#points.pointsPerTurn + this.#points.bias(standing)) / POINT_STEP;
    const mean = total + steady + this.#lastTurnMean;
    const spread = this.#lastTurnSpread * Math.sqrt(1 + (turns - 1) * STEADINESS ** 2);
    return { mean, spread, under: (level) => gammaUnder((level - mean) / spread, turns) };
  }
}

/** The chance that a gamma variable is under `z` standard deviations: Wilson–Hilferty, with a logistic for the normal. */
function gammaUnder(z: number, shape: number): number {
  const root = Math.sqrt(shape);
  const normal = 3 * root * (Math.cbrt(1 + z / root) - 1 + 1 / (9 * shape));
  return 1 / (1 + Math.exp(-1.702 * normal));
}
