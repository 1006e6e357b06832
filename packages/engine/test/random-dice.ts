import { CATALOGUE, resolveDice, ZilchError } from '@zilch-dice/engine';
import fc from 'fast-check';

export const randomWeights = fc
  .array(fc.oneof(fc.integer({ min: 0, max: 9 }), fc.integer({ min: 1, max: 4 })), { minLength: 6, maxLength: 6 })
  .filter((weights) => weights.some(Boolean));

export const randomDie = fc.oneof(
  fc.constantFrom(...CATALOGUE.map(({ name }) => name), 'loaded', 'devils-head'),
  fc.record({ weights: randomWeights, wild: fc.constantFrom(false, false, true) }),
);

/** A set of up to so many kinds, with one or two of each, in any order. It may be empty. */
export const randomSet = (kinds: number) =>
  fc
    .array(fc.tuple(randomDie, fc.integer({ min: 1, max: 2 })), { maxLength: kinds })
    .map((counted) => counted.flatMap(([die, count]) => Array(count).fill(die)).slice(0, 5))
    .chain((dice) => fc.shuffledSubarray(dice, { minLength: dice.length }));

/** The sets as the engine takes them, or null if it finds one of them unplayable. */
export function playable(sets, rules) {
  try {
    return sets.map((set) => resolveDice(set, rules));
  } catch (error) {
    if (error instanceof ZilchError && /^(endless|diceUnplayable|wildUnplayable)/.test(error.reason)) return null;
    throw error;
  }
}
