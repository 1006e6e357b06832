import { refuse } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { checkWholeNumber } from '../base/whole-number.js';
import type { Random } from './random.js';

/** The kinds that Dice War has. */
export const DIE_KINDS = ['fair', 'loaded'] as const;
export type DieKind = (typeof DIE_KINDS)[number] | 'weighted' | 'wild';

export class Die {
  readonly kind: DieKind = 'fair';
  readonly sides: number;
  readonly #random: Random;
  #face = 1;

  constructor(sides: number, random: Random) {
    checkWholeNumber(sides, 2, LIMITS.sides, 'sides');
    if (typeof random?.below !== 'function') refuse('dieNeedsRandom');
    this.sides = sides;
    this.#random = random;
  }

  get face(): number {
    return this.#face;
  }

  get mean(): number {
    return this.chances().reduce((sum, chance, index) => sum + chance * (index + 1), 0);
  }

  roll(): number {
    this.#face = this.#random.below(this.sides) + 1;
    return this.#face;
  }

  /** Shows a face without rolling. */
  turnTo(face: number): void {
    checkWholeNumber(face, 1, this.sides, { name: 'A face' });
    this.#face = face;
  }

  /** The chance of each face, from 1 up. */
  chances(): number[] {
    return Array.from({ length: this.sides }, () => 1 / this.sides);
  }

  toString(): string {
    return `${this.kind} d${this.sides}`;
  }
}
