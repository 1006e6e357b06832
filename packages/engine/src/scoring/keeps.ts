// What a roll lets a player set aside, and the hand that this leaves. The game and the turn graph both stand on it.
import { cached } from '../base/cached.js';
import { refuse } from '../base/errors.js';
import { faceName, WILD } from '../dice/own-die.js';
import type { Rules } from '../rules/rules.js';
import { countOf, facesKey, TRIPLE, withoutDice } from './counters.js';
import { amongFaces, checkDice } from './faces.js';
import { fullHand, type Hand, withPlaces } from './hand.js';
import { byRank, readings, type Score } from './readings.js';
import { scoresOf } from './scores.js';

export interface Keep extends Score {
  /** The hand that is rolled next: a full one again, once no die is left. */
  readonly next: Hand;
}

/**
 * By place in a set, the first place that has a like die. It is empty for ordinary dice at a table where others have
 * their own, and undefined in a game where nobody does, so that no keep needs to say which dice it takes.
 */
export type Kinds = readonly number[] | undefined;

/** Where no dice are told apart, a hand's keeps depend only on the faces. Rolls share those that they have in common. */
interface KnownKeeps {
  readonly byFaces: Map<number, readonly Keep[]>;
  readonly byScore: Map<Score, Keep>;
}

const memos = new WeakMap<Rules, Map<Hand, KnownKeeps>>();

/**
 * Each different keep from a roll of a hand, highest first. None means a zilch: there is no other test for one. Of
 * choices that leave like dice, it has the one that takes the first.
 */
export function keepsFrom(rules: Rules, hand: Hand, roll: readonly number[], kinds?: Kinds): readonly Keep[] {
  if (kinds) return namedKeeps(rules, hand, roll, kinds);
  const { byFaces, byScore } = cached(
    cached(memos, rules, () => new Map()),
    hand,
    () => ({ byFaces: new Map(), byScore: new Map() }),
  );
  const keepOf = (score: Score): Keep =>
    Object.freeze({ ...score, next: handAfter(rules, hand, score, hand.places.slice(0, -score.dice.length)) });
  return cached(byFaces, facesKey(roll), () =>
    Object.freeze(scoresOf(roll, rules, hand.triple).map((score) => cached(byScore, score, keepOf))),
  );
}

function namedKeeps(rules: Rules, hand: Hand, roll: readonly number[], kinds: readonly number[]): readonly Keep[] {
  const keeps: Keep[] = [];
  for (const score of scoresOf(roll, rules, hand.triple)) {
    for (const which of choicesOfDice(hand, roll, score, kinds)) {
      const left = hand.places.filter((place) => !which.includes(place));
      keeps.push(Object.freeze({ ...score, which: Object.freeze(which), next: handAfter(rules, hand, score, left) }));
    }
  }
  // Computers take the first of equal keeps, so seeds depend on this order.
  if (kinds.length > 0) keeps.sort((a, b) => byRank(a, b) || (String(a.which) < String(b.which) ? -1 : 1));
  return Object.freeze(keeps);
}

/** The hand that is rolled next, once a score is set aside and only the dice at these places are left. */
function handAfter(rules: Rules, hand: Hand, score: Score, left: readonly number[]): Hand {
  const triple = rules.addToTriple && left.length > 0 ? tripleAfter(hand, score) : undefined;
  const { isUnproved } = score;
  const full = fullHand(rules);
  return withPlaces(triple || isUnproved ? { triple, isUnproved } : full, left.length > 0 ? left : full.places);
}

/** Only one triple can be open, since a second takes the last die. */
function tripleAfter({ triple }: Hand, { dice, parts }: Score): readonly number[] | undefined {
  if (triple) return [...triple, ...(parts.find(({ pattern }) => pattern === 'added')?.dice ?? [])];
  const key = facesKey(dice);
  const alike = dice.filter((face) => countOf(key, face) >= TRIPLE);
  return alike.length > 0 ? alike : undefined;
}

/** The places of each different choice of dice that shows a score's faces. */
function choicesOfDice(
  { places }: Hand,
  roll: readonly number[],
  { dice }: Score,
  kinds: readonly number[],
): number[][] {
  const choices = new Map<number, number[]>();
  const extend = (picked: number[], wanted: number, from: number): void => {
    if (wanted === 0) {
      const key = kindsKey(picked, kinds);
      if (!choices.has(key)) choices.set(key, picked);
      return;
    }
    for (let at = from; at < roll.length; at++) {
      const face = roll[at] as number;
      if (countOf(wanted, face) > 0) extend([...picked, places[at] as number], wanted - facesKey([face]), at + 1);
    }
  };
  extend([], facesKey(dice), 0);
  return [...choices.values()];
}

/** The same for any two choices of dice that leave like dice. */
export function kindsKey(which: readonly number[], kinds: readonly number[]): number {
  return facesKey(which.map((place) => kinds[place] ?? 0));
}

/** Those of a roll's keeps, highest first, that score no more than `headroom`. */
export function keepsWithin<K extends Score>(keeps: readonly K[], headroom: number): readonly K[] {
  return (keeps[0]?.points ?? 0) > headroom ? keeps.filter(({ points }) => points <= headroom) : keeps;
}

/** A roll of a hand. */
interface Rolled {
  readonly hand: Hand;
  readonly roll: readonly number[];
  readonly kinds?: Kinds;
}

/** The keep that is meant by some faces, or by those and `which` dice show them. Throws the reason if there is none. */
export function findKeep(
  rules: Rules,
  { hand, roll, kinds }: Rolled,
  given: readonly number[],
  which?: readonly number[],
): Keep {
  if (Array.isArray(given) && given.length === 0) refuse('keepNothing');
  checkDice(given);
  const isNamed = kinds !== undefined && which !== undefined;
  const faces = isNamed ? facesOn(hand, roll, which, given) : amongFaces(given, roll);
  // The next hand must hold the very dice that were not named, so each die is then taken as a kind of its own.
  const [keep, another] = keepsFrom(rules, hand, roll, isNamed ? fullHand(rules).places : kinds).filter(
    (it) => facesKey(it.dice) === facesKey(faces) && (!isNamed || which.every((place) => it.which?.includes(place))),
  );
  if (another) refuse('whichDice', { faces: faces.map(faceName) });
  return keep ?? refuseKeep(rules, hand, roll, faces);
}

/** The faces on some dice of a roll, which must be the ones that were `given`. */
function facesOn(
  { places }: Hand,
  roll: readonly number[],
  which: readonly number[],
  given: readonly number[],
): number[] {
  const isInHand = Array.isArray(which) && [...which].every((place) => places.includes(place));
  if (!isInHand || new Set(which).size < which.length) refuse('dieNotInHand');
  const shown = which.map((place) => roll[places.indexOf(place)] as number);
  if (facesKey(amongFaces(given, shown)) !== facesKey(shown))
    refuse('keepMismatch', { shown: shown.map(faceName), faces: given.map(faceName) });
  return shown;
}

function refuseKeep(rules: Rules, { triple }: Hand, roll: readonly number[], keep: readonly number[]): never {
  const [face] = withoutDice(keep, roll);
  if (face !== undefined) {
    const count = countOf(facesKey(roll), face);
    refuse(count === 0 ? 'faceAbsent' : count === 1 ? 'faceOnlyOnce' : 'faceTooFew', {
      face: face || faceName(face),
      count,
    });
  }
  const [fullest] = readings(facesKey(keep), rules.scoring, triple).sort((a, b) => b.dice.length - a.dice.length);
  const idle = withoutDice(keep, fullest?.dice ?? []).sort();
  if (idle.length === 0) refuse('keepAll');
  if (idle.includes(WILD)) refuse('wildAlone');
  return idle.length === 1 ? refuse('dieIdle', { face: idle[0] as number }) : refuse('diceIdle', { faces: idle });
}
