import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { JumpableRandomGenerator } from 'pure-rand/types/JumpableRandomGenerator';
import { refuse } from '../base/errors.js';
import { checkWholeNumber } from '../base/whole-number.js';
import type { Random } from './random.js';

const WORD = 2 ** 32;
/** So that a word times a count is still exact in a double. */
const MAX_COUNT = 2 ** 21;

/** The same seed gives the same numbers everywhere. Saved games rely on this sequence never changing. */
export class SeededRandom implements Random {
  readonly #next: JumpableRandomGenerator;
  #stream: JumpableRandomGenerator;

  constructor(seed: string) {
    if (typeof seed !== 'string') refuse('seedNotText');
    this.#next = xoroshiro128plus(fnv1a(seed));
    // The generator does not mix its seed, so its first numbers are biased until it has jumped.
    this.#stream = this.#jump();
  }

  /** Lemire's unbiased method. pure-rand's `uniformInt` divides twice, which took 40% of a simulation's time. */
  below(count: number): number {
    if ((count | 0) !== count || count < 1 || count > MAX_COUNT)
      checkWholeNumber(count, 1, MAX_COUNT, { name: 'A count' });
    for (;;) {
      const word = this.#stream.next();
      const remainder = Math.imul(word, count) >>> 0;
      if (remainder >= count || remainder >= WORD % count) return highWord(word, count);
    }
  }

  /** Moves on to a fresh stream, which is the same however much of this one was used. */
  nextStream(): void {
    this.#stream = this.#jump();
  }

  #jump(): JumpableRandomGenerator {
    this.#next.jump();
    return this.#next.clone();
  }
}

/** The upper 32 bits of a word times a count. A count of 16 bits needs no doubles, which are slower. */
function highWord(word: number, count: number): number {
  if (count > 0xffff) return (((word >>> 0) * count) / WORD) | 0;
  return (Math.imul(word >>> 16, count) + (Math.imul(word & 0xffff, count) >>> 16)) >>> 16;
}

/** A seed that is short enough to read out or type. */
export function randomSeed(): string {
  return Math.random().toString(36).slice(2, 10).padEnd(8, '0');
}

export function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}
