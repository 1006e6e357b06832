import { deepFreeze } from '../base/deep-freeze.js';
import { WILD } from '../dice/own-die.js';
import type { Face, Scoring } from '../rules/rules.js';
import { countOf, FACES, facesKey, facesOfKey, repeat, sizeOf, TRIPLE } from './counters.js';

export type Pattern =
  | 'ofAKind'
  | 'added'
  | 'straight'
  | 'lowStraight'
  | 'highStraight'
  | 'threePairs'
  | 'fourAndPair'
  | 'twoTriples'
  | 'fullHouse'
  | 'nothing';

/** One named piece of a score. `ofAKind` is any number of one face, even a single die. `added` joins an open triple. */
export interface ScorePart {
  readonly pattern: Pattern;
  /** The larger group comes first. */
  readonly dice: readonly number[];
  readonly points: number;
  /** Only where some of `dice` are wild: the same dice as they are read. */
  readonly readAs?: readonly number[];
}

export interface Score {
  readonly points: number;
  /** The dice that score, in rising order. */
  readonly dice: readonly number[];
  readonly parts: readonly ScorePart[];
  /** Only in a game with own dice: the places of those dice in the player's set, from 0 and rising. */
  readonly which?: readonly number[];
  /** Only under `confirm`: it has no single in it, so the turn cannot be banked after it. */
  readonly isUnproved?: true;
}

export function scoreOf(parts: readonly ScorePart[]): Score {
  let points = 0;
  let key = 0;
  for (const part of parts) {
    points += part.points;
    key += facesKey(part.dice);
  }
  return { points, dice: facesOfKey(key), parts };
}

/** Scores are shared between games, so nobody may change one. */
export function freezeScore(score: Score): Score {
  for (const part of score.parts) deepFreeze(part);
  Object.freeze(score.parts);
  Object.freeze(score.dice);
  return Object.freeze(score);
}

/** Highest first; between equals, more dice first. */
export function byRank(a: Score, b: Score): number {
  return b.points - a.points || b.dice.length - a.dice.length;
}

/** Whether one or two dice of a face score by themselves in it. */
export function hasSingle({ parts }: Score): boolean {
  return parts.some(({ pattern, dice }) => pattern === 'ofAKind' && dice.length < TRIPLE);
}

/**
 * Every way to read a handful, best first. Between equals, one that adds to the open `triple` comes first, and then the
 * one that uses the fewest wild faces.
 */
export function readings(key: number, scoring: Scoring, triple?: readonly number[]): Score[] {
  const tame = key - facesKey(repeat(WILD, countOf(key, WILD)));
  const found = plainReadings(tame, scoring);
  const added = triple && addedPart(key, scoring, triple);
  if (added) found.unshift(scoreOf([added, ...faceParts(withoutFace(key, triple[0] as Face), scoring)]));
  let choices: number[][] = [[]];
  for (let used = 0; used < countOf(key, WILD); used++) {
    choices = choices.flatMap((faces) => FACES.slice((faces.at(-1) ?? 1) - 1).map((face) => [...faces, face]));
    for (const standIns of choices) {
      found.push(...plainReadings(tame + facesKey(standIns), scoring).flatMap((it) => withWilds(it, standIns) ?? []));
    }
  }
  return found.sort(byRank);
}

/** The readings that use every die of a handful, best first. */
export function wholeReadings(key: number, scoring: Scoring, triple?: readonly number[]): Score[] {
  const [size, isPlain] = [sizeOf(key), !triple && countOf(key, WILD) === 0];
  // Most handfuls have none, which this sees without making any.
  if (isPlain && hasIdleFace(key, scoring) && patterns(key, scoring).length === 0) return [];
  return readings(key, scoring, triple).filter(({ dice }) => dice.length === size);
}

/** The most dice of a handful that add to an open triple, for no less than they would score otherwise. */
export function addedPart(key: number, scoring: Scoring, triple: readonly number[]): ScorePart | null {
  const face = triple[0] as Face;
  for (let count = countOf(key, face); count > 0; count--) {
    const dice = repeat(face, count);
    const points = facePoints(scoring, face, triple.length + count) - facePoints(scoring, face, triple.length);
    if (points > 0 && points >= scoreOf(faceParts(facesKey(dice), scoring)).points)
      return { pattern: 'added', dice, points };
  }
  return null;
}

function withoutFace(key: number, face: Face): number {
  return key - countOf(key, face) * facesKey([face]);
}

function hasIdleFace(key: number, scoring: Scoring): boolean {
  return FACES.some((face) => countOf(key, face) > 0 && facePoints(scoring, face, countOf(key, face)) === 0);
}

/** A reading with wild faces in place of these. Null if one would have to score outside three alike or a pattern. */
function withWilds(reading: Score, standIns: readonly number[]): Score | null {
  const parts = [...reading.parts];
  for (const face of standIns) {
    const at = parts.findIndex(({ dice }) => dice.length >= 3 && dice.includes(face));
    const part = parts[at];
    if (!part) return null;
    parts[at] = { readAs: part.dice, ...part, dice: part.dice.with(part.dice.lastIndexOf(face), WILD) };
  }
  return scoreOf(parts);
}

/** The readings of dice with no wild face: face by face, or as one pattern with the other dice on top. */
function plainReadings(key: number, scoring: Scoring): Score[] {
  const found = [scoreOf(faceParts(key, scoring))];
  for (const pattern of patterns(key, scoring)) {
    found.push(scoreOf([pattern, ...faceParts(key - facesKey(pattern.dice), scoring)]));
  }
  return found;
}

function faceParts(key: number, scoring: Scoring): ScorePart[] {
  const parts: ScorePart[] = [];
  for (const face of FACES) {
    let count = countOf(key, face);
    while (count > 0 && facePoints(scoring, face, count) === 0) count--;
    if (count === 0) continue;
    parts.push({ pattern: 'ofAKind', dice: repeat(face, count), points: facePoints(scoring, face, count) });
  }
  return parts.sort((a, b) => b.points - a.points);
}

function facePoints(scoring: Scoring, face: Face, count: number): number {
  return scoring.faces[face][count - 1] ?? 0;
}

const SMALLEST_PATTERN = 5;

const RUNS = [
  { pattern: 'straight', dice: [1, 2, 3, 4, 5, 6] },
  { pattern: 'lowStraight', dice: [1, 2, 3, 4, 5] },
  { pattern: 'highStraight', dice: [2, 3, 4, 5, 6] },
] as const;

function patterns(key: number, scoring: Scoring): ScorePart[] {
  const found: ScorePart[] = [];
  if (sizeOf(key) < SMALLEST_PATTERN) return found;
  const offer = (pattern: Pattern, points: number, dice: readonly number[]): void => {
    if (points > 0) found.push({ pattern, dice, points });
  };
  const facesAt = (count: number): Face[] => FACES.filter((face) => countOf(key, face) === count);
  const pairs = facesAt(2);
  const triples = facesAt(3);
  const pair = pairs[0];
  const triple = triples[0];
  const four = pair && facesAt(4)[0];

  for (const { pattern, dice } of RUNS) {
    if (dice.every((face) => countOf(key, face) > 0)) offer(pattern, scoring[pattern], dice);
  }
  if (pairs.length === 3) offer('threePairs', scoring.threePairs, facesOfKey(key));
  if (triples.length === 2) offer('twoTriples', scoring.twoTriples, facesOfKey(key));
  if (four && pair) offer('fourAndPair', scoring.fourAndPair, [...repeat(four, 4), pair, pair]);
  if (triple && pair && scoring.fullHouseBonus > 0) {
    offer('fullHouse', facePoints(scoring, triple, 3) + scoring.fullHouseBonus, [...repeat(triple, 3), pair, pair]);
  }
  return found;
}
