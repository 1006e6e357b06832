import { checkWeights } from './check-weights.js';
import type { DieKind } from './die.js';
import { Die } from './die.js';
import type { Random } from './random.js';
import { chancesOf, sumOf } from './weights.js';

/** A die of six sides, each of which comes up in proportion to its weight. */
export class WeightedDie extends Die {
  override readonly kind: DieKind = 'weighted';
  readonly weights: readonly number[];
  readonly #random: Random;
  readonly #sum: number;

  constructor(weights: readonly number[], random: Random) {
    super(6, random);
    this.weights = checkWeights(weights);
    this.#random = random;
    this.#sum = sumOf(this.weights);
  }

  override roll(): number {
    let left = this.#random.below(this.#sum);
    let side = 0;
    for (const weight of this.weights) {
      side++;
      left -= weight;
      if (left < 0) break;
    }
    this.turnTo(side);
    return this.face;
  }

  override chances(): number[] {
    return chancesOf(this.weights);
  }
}
