import { FINEST_STEP } from '../base/limits.js';
import { checkWholeNumber, type Quantity } from '../base/whole-number.js';
import { mapTurnRules } from './rule-keys.js';
import { type Rules, targetOf } from './rules.js';

const USUAL_STEP = 50;
const STEPS = [USUAL_STEP, 25, 10];

/** The greatest common divisor of 50 and the rules' points. Every total is a multiple of it. */
export function stepOf(rules: Rules): number {
  const { faces, ...patterns } = rules.scoring;
  const scores = [...Object.values(faces).flat(), ...Object.values(patterns)];
  const banks = mapTurnRules(({ limits }, key) => (limits?.step === FINEST_STEP ? Number(rules[key]) : 0));
  const points = [...scores, ...Object.values(banks), rules.penalty?.points ?? 0, targetOf(rules) ?? 0];
  return STEPS.find((step) => points.every((it) => it % step === 0)) ?? FINEST_STEP;
}

/** How large points are under these rules, beside the usual ones: a tenth, where a single 1 scores 10. */
export function scaleOf(rules: Rules): number {
  return stepOf(rules) === USUAL_STEP ? 1 : (rules.scoring.faces[1][0] ?? 0) / 100;
}

export function checkPoints(rules: Rules, value: number, least: number, most: number, what: Quantity): void {
  checkWholeNumber(value, least, most, what, stepOf(rules));
}
