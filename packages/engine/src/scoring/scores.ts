import { cached } from '../base/cached.js';
import { WILD } from '../dice/own-die.js';
import type { Rules } from '../rules/rules.js';
import { countOf, FACES, facesKey, facesOfKey, sizeOf } from './counters.js';
import { byRank, freezeScore, readings, type Score, scoreOf, wholeReadings } from './readings.js';

/** By handful, the answer of `scoresWithin`. */
type Memo = Map<number, readonly Score[]>;

const memos = new WeakMap<Rules, Memo>();

/** The handfuls of a roll that score, whichever dice show them, highest first. */
export function scoresOf(roll: readonly number[], rules: Rules): Score[] {
  const [key, memo] = [facesKey(roll), cached(memos, rules, () => new Map())];
  const scores = rules.keep === 'all' ? highestScore(key, rules) : scoresWithin(key, rules, memo);
  const isPlainFullHand = sizeOf(key) === rules.dice && countOf(key, WILD) === 0;
  if (scores.length > 0 || !isPlainFullHand || rules.scoring.nothing === 0) return scores.toSorted(byRank);
  return [freezeScore(scoreOf([{ pattern: 'nothing', dice: facesOfKey(key), points: rules.scoring.nothing }]))];
}

function highestScore(key: number, rules: Rules): Score[] {
  const [highest] = readings(key, rules.scoring);
  return highest?.points ? [freezeScore(highest)] : [];
}

/** Each handful of these dice in which every die scores, at its highest reading, by rising key. */
function scoresWithin(key: number, rules: Rules, memo: Memo): readonly Score[] {
  if (key === 0 || memo.has(key)) return memo.get(key) ?? [];
  const found = new Set<Score>();
  for (let face = FACES.length; face >= WILD; face--) {
    if (countOf(key, face) > 0) for (const it of scoresWithin(key - facesKey([face]), rules, memo)) found.add(it);
  }
  const [whole] = wholeReadings(key, rules.scoring);
  if (whole) found.add(freezeScore(whole));
  return cached(memo, key, () => [...found]);
}
