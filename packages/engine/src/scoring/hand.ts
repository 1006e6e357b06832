import { cached } from '../base/cached.js';
import { deepFreeze } from '../base/deep-freeze.js';
import { isObject, refuse } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { hasUnlikeDice, type OwnDice } from '../dice/own-die.js';
import type { Face, Rules } from '../rules/rules.js';
import { FACES, TRIPLE } from './counters.js';

/**
 * All that matters about a turn besides its points, as plain data. A rule that remembers something from roll to roll
 * adds a field here and to `readHand`. A thread has one object for each hand, so `===` compares them.
 */
export interface Hand {
  /** Where the dice that are left lie in the player's set, from 0 and rising. */
  readonly places: readonly number[];
  readonly size: number;
  /** Under `addToTriple`, the three or more alike that are set aside and open, if any are. */
  readonly triple?: readonly number[];
  /** Under `confirm`, the latest keep had no single in it. */
  readonly isUnproved?: true;
}

/** What a hand remembers beside its dice. */
export type Memory = Omit<Hand, 'places' | 'size'>;

const ALL_PLACES = [...Array(LIMITS.dice).keys()];

/**
 * A family is the hands that remember the same and differ only in their dice, by a bit for each place. It is filed
 * under what they remember, as JSON, and under each of them.
 */
const families = new Map<string | Memory, Hand[]>();

function memoryOf({ triple, isUnproved }: Memory): Memory {
  return { ...(triple && { triple: [...triple] }), ...(isUnproved && { isUnproved }) };
}

function familyOf(hand: Memory): Hand[] {
  return cached(families, JSON.stringify(memoryOf(hand)), () => []);
}

/** Whether this is the thread's own object for a hand, and not a copy that has yet to be read. */
export function isHand(value: unknown): value is Hand {
  return typeof value === 'object' && families.has(value as Hand);
}

/** The hand that remembers the same, with these dice left. */
export function withPlaces(like: Memory, given: readonly number[]): Hand {
  const family = families.get(like) ?? familyOf(like);
  let bits = 0;
  for (const place of given) bits |= 1 << place;
  if (!family[bits]) {
    const places = ALL_PLACES.filter((place) => bits & (1 << place));
    family[bits] = deepFreeze({ places, size: places.length, ...memoryOf(like) });
    families.set(family[bits] as Hand, family);
  }
  return family[bits] as Hand;
}

const FIRST = Array.from({ length: LIMITS.dice + 1 }, (_, count) => withPlaces({}, ALL_PLACES.slice(0, count)));

export const Hand = {
  of: (places: readonly number[]): Hand =>
    Array.isArray(places) && places.every((it) => ALL_PLACES.includes(it))
      ? withPlaces({}, places)
      : refuse('handShape'),
  /** The first dice of a set, which is all that there is to say where they are alike. */
  first: (count: number): Hand => FIRST[count] ?? refuse('handShape'),
} as const;

/** The hand that starts a turn. */
export function fullHand({ dice }: Rules): Hand {
  return Hand.first(dice);
}

/** A hand as a caller gives it: how many dice are left, perhaps which, and perhaps a whole hand from a state. */
export interface GivenHand {
  readonly count: number;
  readonly places?: readonly number[] | undefined;
  readonly hand?: unknown;
  /** In place of that hand's own. */
  readonly triple?: readonly number[] | undefined;
}

/** Checks a given hand. Its places may be left out where any of the set's would be alike. */
export function readHand(rules: Rules, dice: OwnDice | undefined, given: GivenHand): Hand {
  const { count, places, hand } = given;
  if (count > rules.dice) refuse('tooManyDice', { dice: rules.dice });
  const all = fullHand(rules).places;
  if (places === undefined && count < rules.dice && hasUnlikeDice(dice)) refuse('whichRolled', { count });
  const left = places ?? all.slice(0, count);
  if (!Array.isArray(left) || left.length !== count || all.filter((it) => left.includes(it)).length !== count)
    refuse('handShape');
  // The places are those above. What else the given hand remembers is taken only if it is a hand of as many dice.
  const remembered = isObject(hand) && Reflect.get(hand, 'size') === count ? (hand as Memory) : {};
  const triple = given.triple ?? remembered.triple;
  if (triple !== undefined) checkTriple(rules, triple, count);
  return withPlaces({ triple, ...(rules.confirm && remembered.isUnproved === true && { isUnproved: true }) }, left);
}

function checkTriple(rules: Rules, triple: readonly number[], left: number): void {
  if (!rules.addToTriple) refuse('noOpenTriples');
  const isAlike = Array.isArray(triple) && [...triple].every((face) => face === triple[0]);
  if (!isAlike || triple.length < TRIPLE || !FACES.includes(triple[0] as Face)) refuse('tripleShape');
  if (triple.length + left > rules.dice) refuse('tripleTooLarge', { dice: rules.dice });
}
