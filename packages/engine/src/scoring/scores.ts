import { cached } from '../base/cached.js';
import { WILD } from '../dice/own-die.js';
import type { Rules } from '../rules/rules.js';
import { countOf, FACES, facesKey, facesOfKey, sizeOf } from './counters.js';
import { byRank, freezeScore, hasSingle, readings, type Score, scoreOf, wholeReadings } from './readings.js';

/** What dice are scored under, with the answers of `scoresWithin` so far, by handful. */
interface Scorer {
  readonly rules: Rules;
  readonly triple: readonly number[] | undefined;
  readonly known: Map<number, readonly Score[]>;
}

/** By the key of the open triple, which is 0 where there is none. */
const scorers = new WeakMap<Rules, Map<number, Scorer>>();

/** The handfuls of a roll that score, whichever dice show them, highest first. `triple` is open to be added to. */
export function scoresOf(roll: readonly number[], rules: Rules, triple?: readonly number[]): Score[] {
  const [key, byTriple] = [facesKey(roll), cached(scorers, rules, () => new Map())];
  const scorer = cached(byTriple, triple ? facesKey(triple) : 0, () => ({ rules, triple, known: new Map() }));
  const scores =
    rules.keep === 'all' ? highestOf(readings(key, rules.scoring, triple), rules) : scoresWithin(key, scorer);
  const isPlainFullHand = sizeOf(key) === rules.dice && countOf(key, WILD) === 0;
  if (scores.length > 0 || !isPlainFullHand) return scores.toSorted(byRank);
  return highestOf([scoreOf([{ pattern: 'nothing', dice: facesOfKey(key), points: rules.scoring.nothing }])], rules);
}

/** The first of some readings, if it scores. Under `confirm`, a single in any equal reading of its dice proves it. */
function highestOf(ranked: readonly Score[], { confirm }: Rules): Score[] {
  const [highest] = ranked;
  if (!highest?.points) return [];
  const proves = (it: Score): boolean =>
    it.points === highest.points && facesKey(it.dice) === facesKey(highest.dice) && hasSingle(it);
  return [freezeScore(confirm && !ranked.some(proves) ? { ...highest, isUnproved: true } : highest)];
}

/** Each handful of these dice in which every die scores, at its highest reading, by rising key. */
function scoresWithin(key: number, scorer: Scorer): readonly Score[] {
  const { rules, triple, known } = scorer;
  if (key === 0 || known.has(key)) return known.get(key) ?? [];
  const found = new Set<Score>();
  for (let face = FACES.length; face >= WILD; face--) {
    if (countOf(key, face) > 0) for (const it of scoresWithin(key - facesKey([face]), scorer)) found.add(it);
  }
  return cached(known, key, () => [...found, ...highestOf(wholeReadings(key, rules.scoring, triple), rules)]);
}
