import { type Counters, countFaces, countOf, DICE, FACES, listFaces, repeat } from './counters.js';
import type { Face, Scoring } from './rules.js';

export type Pattern =
  | 'ofAKind'
  | 'straight'
  | 'lowStraight'
  | 'highStraight'
  | 'threePairs'
  | 'fourAndPair'
  | 'twoTriples'
  | 'fullHouse'
  | 'nothing';

/** One named piece of a score. `ofAKind` is any number of one face, even a single die. */
export interface ScorePart {
  readonly pattern: Pattern;
  /** The larger group comes first. */
  readonly dice: readonly number[];
  readonly points: number;
}

export interface Score {
  readonly points: number;
  /** The dice that score, in rising order. */
  readonly dice: readonly number[];
  readonly parts: readonly ScorePart[];
}

export function scoreOf(parts: readonly ScorePart[]): Score {
  return {
    points: parts.reduce((sum, part) => sum + part.points, 0),
    dice: parts.flatMap((part) => part.dice).sort(),
    parts,
  };
}

/** Highest first; between equals, more dice first. */
export function byRank(a: Score, b: Score): number {
  return b.points - a.points || b.dice.length - a.dice.length;
}

/** Every way to read these dice, best first: face by face, or as one pattern with the other dice on top. */
export function readings(counters: Counters, scoring: Scoring): Score[] {
  const withPatterns = patterns(counters, scoring).map((pattern) => {
    const used = countFaces(pattern.dice);
    const rest = FACES.map((face) => countOf(counters, face) - countOf(used, face));
    return [pattern, ...faceParts(rest, scoring)];
  });
  return [faceParts(counters, scoring), ...withPatterns].map(scoreOf).sort(byRank);
}

function faceParts(counters: Counters, scoring: Scoring): ScorePart[] {
  const parts: ScorePart[] = [];
  for (const face of FACES) {
    let count = countOf(counters, face);
    while (count > 0 && facePoints(scoring, face, count) === 0) count--;
    if (count === 0) continue;
    parts.push({ pattern: 'ofAKind', dice: repeat(face, count), points: facePoints(scoring, face, count) });
  }
  return parts.sort((a, b) => b.points - a.points);
}

function facePoints(scoring: Scoring, face: Face, count: number): number {
  return scoring.faces[face][count - 1] ?? 0;
}

function patterns(counters: Counters, scoring: Scoring): ScorePart[] {
  if (counters.reduce((sum, count) => sum + count) < DICE - 1) return [];
  const found: ScorePart[] = [];
  const offer = (pattern: Pattern, points: number, dice: readonly number[]): void => {
    if (points > 0) found.push({ pattern, dice, points });
  };
  const facesAt = (count: number): Face[] => FACES.filter((face) => countOf(counters, face) === count);
  const [pairs, triples, [four]] = [facesAt(2), facesAt(3), facesAt(4)];
  const [[pair], [triple]] = [pairs, triples];

  const runs = { straight: FACES, lowStraight: FACES.slice(0, 5), highStraight: FACES.slice(1) };
  for (const pattern of ['straight', 'lowStraight', 'highStraight'] as const) {
    if (runs[pattern].every((face) => countOf(counters, face) > 0)) offer(pattern, scoring[pattern], runs[pattern]);
  }
  if (pairs.length === 3) offer('threePairs', scoring.threePairs, listFaces(counters));
  if (triples.length === 2) offer('twoTriples', scoring.twoTriples, listFaces(counters));
  if (four && pair) offer('fourAndPair', scoring.fourAndPair, [...repeat(four, 4), pair, pair]);
  if (triple && pair && scoring.fullHouseBonus > 0) {
    offer('fullHouse', facePoints(scoring, triple, 3) + scoring.fullHouseBonus, [...repeat(triple, 3), pair, pair]);
  }
  return found;
}
