import { refuse } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { quote } from '../base/plain-text.js';

const SIDES = 6;

/** A frozen copy of a die's six weights. A face's chance is its weight over their sum. */
export function checkWeights(weights: readonly unknown[]): readonly number[] {
  if (!Array.isArray(weights) || weights.length !== SIDES)
    refuse('weightCount', { given: Array.isArray(weights) ? weights.length : 0 });
  for (const weight of weights) {
    const isWeight = Number.isInteger(weight) && weight >= 0 && weight <= LIMITS.weight;
    if (!isWeight) refuse('weightRange', { text: quote(String(weight)), most: LIMITS.weight });
  }
  if (weights.every((weight) => weight === 0)) refuse('weightsAllZero');
  return Object.freeze([...weights]);
}
