// The scorer for callers who have only faces, and no game.
import { checkWholeNumber } from '../base/whole-number.js';
import type { Rules, RulesInput } from '../rules/rules.js';
import { checkDice } from './faces.js';
import { Hand, readHand } from './hand.js';
import { findKeep, keepsFrom } from './keeps.js';
import { type Score, scoreOf } from './readings.js';
import { resolveRules } from './resolve-rules.js';
import { riskOf } from './risk.js';

/** Everything that may be set aside from a roll, highest first. Empty for a zilch. `triple` is the dice that are open. */
export function legalKeeps(dice: readonly number[], input?: RulesInput, triple?: readonly number[]): readonly Score[] {
  const rules = resolveRules(input);
  return keepsFrom(rules, handOf(rules, dice, triple), dice);
}

/** The highest score of a roll. A zilch has no points, dice or parts. */
export function scoreRoll(dice: readonly number[], rules?: RulesInput, triple?: readonly number[]): Score {
  return legalKeeps(dice, rules, triple)[0] ?? scoreOf([]);
}

/** The score for setting `keep` aside from `roll`. If that is not allowed, throws the reason. */
export function scoreKeep(
  roll: readonly number[],
  keep: readonly number[],
  input?: RulesInput,
  triple?: readonly number[],
): Score {
  const rules = resolveRules(input);
  return findKeep(rules, { hand: handOf(rules, roll, triple), roll }, keep);
}

function handOf(rules: Rules, roll: readonly number[], triple: readonly number[] | undefined): Hand {
  checkDice(roll, rules.dice);
  return triple ? readHand(rules, undefined, { count: roll.length, triple }) : Hand.first(roll.length);
}

/** The chance that a roll of this many dice scores nothing. */
export function zilchChance(dice: number, input?: RulesInput): number {
  const rules = resolveRules(input);
  checkWholeNumber(dice, 1, rules.dice, 'diceNumber');
  return riskOf(rules, undefined, Hand.first(dice));
}
