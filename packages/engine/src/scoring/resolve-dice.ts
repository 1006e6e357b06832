import { refuse } from '../base/errors.js';
import { type DiceInput, readDice } from '../dice/dice-list.js';
import { isFair, ORDINARY, type OwnDice, type OwnDie } from '../dice/own-die.js';
import type { Rules, RulesInput } from '../rules/rules.js';
import { checkPlayableDice } from './playable.js';
import { resolveRules } from './resolve-rules.js';
import { type TurnGraph, turnGraphOf } from './turn-graph.js';

/** A seat's dice as they are given. Nothing means ordinary ones. */
export type SeatDice = DiceInput | null | undefined;

/** The graphs that have passed `checkPlayableDice`. */
const playable = new WeakSet<TurnGraph>();
/** Each set that has passed, with the rules that it passed under. */
const accepted = new WeakMap<object, Rules>();

/** A seat's own dice, filled up with ordinary ones, checked against the rules and frozen. Undefined if all are fair. */
export function resolveDice(input: SeatDice, rulesInput?: RulesInput): OwnDice | undefined {
  const rules = resolveRules(rulesInput);
  if (typeof input === 'object' && input && accepted.get(input) === rules) return input as OwnDice;
  const dice = fullSet(input, rules);
  if (!dice) return undefined;
  const graph = turnGraphOf(rules, dice);
  if (!playable.has(graph)) checkPlayableDice(rules, graph);
  playable.add(graph);
  accepted.set(dice, rules);
  return dice;
}

/** As `resolveDice`, without the slow check that they are playable. */
export function fullSet(input: SeatDice, rules: Rules): OwnDice | undefined {
  const given = input === undefined || input === null ? [] : readDice(input);
  if (given.length > rules.dice) refuse('setTooLarge', { dice: rules.dice, given: given.length });
  if (given.every(isFair)) return undefined;
  if (rules.piggyback) refuse('diceWithPiggyback');
  if (!given.every((die) => mayPlayDie(rules, die))) refuse('wildUnplayable');
  return Object.freeze([...given, ...new Array<OwnDie>(rules.dice - given.length).fill(ORDINARY)]);
}

/** Checks that there are no more sets than seats. Seats beyond the last set have ordinary dice. */
export function diceForSeats(sets: readonly SeatDice[] | undefined, seats: number): SeatDice[] {
  if (sets !== undefined && !Array.isArray(sets))
    refuse('usage', { usage: '"dice" is a list, with a set for each seat.' });
  if (sets && sets.length > seats) refuse('diceForSeats', { given: sets.length, seats });
  return Array.from({ length: seats }, (_, seat) => sets?.[seat]);
}

/** What a wild face would add to, or prove, is not defined. */
export function mayPlayDie({ addToTriple, confirm }: Rules, { wild }: OwnDie): boolean {
  return !wild || !(addToTriple || confirm);
}
