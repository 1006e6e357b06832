import { Die, LoadedDie, SeededRandom } from '@zilch-dice/engine';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { describe, expect, it } from 'vitest';
import { errorOf } from '../../test/helpers.js';

/** Pearson's statistic, in standard deviations above what chance would give. */
function misfit(rolls: number[], chances: number[]) {
  const seen = chances.map(() => 0);
  for (const roll of rolls) seen[roll - 1]++;
  const sum = chances.reduce((s, chance, i) => s + (seen[i] - chance * rolls.length) ** 2 / (chance * rolls.length), 0);
  return (sum - (chances.length - 1)) / Math.sqrt(2 * (chances.length - 1));
}

const rollsOf = (die: Die, count: number) => Array.from({ length: count }, () => die.roll());

describe('SeededRandom', () => {
  it('is xoroshiro128+, seeded by FNV-1a and jumped once for each stream', () => {
    const reference = xoroshiro128plus(0xbf9cf968 | 0); // The published FNV-1a hash of "foobar".
    const random = new SeededRandom('foobar');
    for (let stream = 0; stream < 3; stream++) {
      reference.jump();
      const words = reference.clone();
      for (let draw = 0; draw < 20; draw++) {
        expect(random.below(6)).toBe(Number((BigInt(words.next() >>> 0) * 6n) >> 32n));
      }
      random.nextStream();
    }
  });

  it('gives unbiased first rolls over the seeds 0, 1, 2, …', () => {
    const pairs = Array.from({ length: 7200 }, (_, seed) => {
      const random = new SeededRandom(String(seed));
      return 6 * random.below(6) + random.below(6) + 1;
    });
    expect(misfit(pairs, Array(36).fill(1 / 36))).toBeLessThan(3.5);
  });

  it('refuses a count or a seed that makes no sense', () => {
    for (const count of [0, -1, 1.5, Number.NaN]) {
      expect(errorOf(() => new SeededRandom('x').below(count))).toMatch(/^BAD_NUMBER/);
    }
    expect(errorOf(() => new SeededRandom(7))).toMatch(/^BAD_SEED/);
  });
});

describe('Die and LoadedDie', () => {
  it.each([2, 6, 20, 100])('roll as their stated chances with %i sides', (sides) => {
    for (const Kind of [Die, LoadedDie]) {
      const die = new Kind(sides, new SeededRandom(`fit ${sides}`));
      const rolls = rollsOf(die, 100_000);
      expect(new Set(rolls)).toEqual(new Set(Array.from({ length: sides }, (_, index) => index + 1)));
      expect(misfit(rolls, die.chances())).toBeLessThan(4);
      expect(die.face).toBe(rolls.at(-1));
    }
  });

  it('have a higher mean when loaded, for every allowed number of sides', () => {
    const random = new SeededRandom('');
    for (let n = 2; n <= 1000; n++) {
      const [fair, loaded] = [new Die(n, random).mean, new LoadedDie(n, random).mean];
      expect(fair).toBeCloseTo((n + 1) / 2, 8);
      expect(loaded).toBeCloseTo(((n + 1) * (4 * n - 1)) / (6 * n), 8);
      expect(loaded).toBeGreaterThan(fair);
    }
  });

  it('print their kind and sides', () => {
    const random = new SeededRandom('');
    expect(`${new Die(6, random)}, ${new LoadedDie(20, random)}`).toBe('fair d6, loaded d20');
  });

  it.each([1, 1001, 2.5, Number.NaN])('refuse %d sides', (sides) => {
    expect(errorOf(() => new LoadedDie(sides, new SeededRandom('')))).toMatch(/^BAD_NUMBER.*2 to 1,000/);
  });
});
