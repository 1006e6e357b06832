import { cached } from '../base/cached.js';
import { WILD } from '../dice/own-die.js';
import type { Rules } from '../rules/rules.js';
import { countOf, FACES, facesKey, facesOfKey, sizeOf } from './counters.js';
import { byRank, freezeScore, readings, type Score, scoreOf, wholeReadings } from './readings.js';

/** By handful, its highest reading that uses every die, or null. */
type WholeReadings = Map<number, Score | null>;

const memos = new WeakMap<Rules, WholeReadings>();

/** The handfuls of a roll that score, whichever dice show them, highest first. */
export function scoresOf(roll: readonly number[], rules: Rules): Score[] {
  const [key, memo] = [facesKey(roll), cached(memos, rules, () => new Map())];
  const scores: Score[] = [];
  if (rules.keep === 'all') {
    const highest = readings(key, rules.scoring)[0];
    if (highest?.points) scores.push(freezeScore(highest));
  } else {
    const read = (handful: number): Score | null => wholeReading(handful, rules);
    for (const handful of handfulsWithin(key)) {
      const score = cached(memo, handful, read);
      if (score) scores.push(score);
    }
  }
  const isPlainFullHand = sizeOf(key) === rules.dice && countOf(key, WILD) === 0;
  if (scores.length > 0 || !isPlainFullHand || rules.scoring.nothing === 0) return scores.sort(byRank);
  return [freezeScore(scoreOf([{ pattern: 'nothing', dice: facesOfKey(key), points: rules.scoring.nothing }]))];
}

/** Every different handful of one or more of these dice. */
function handfulsWithin(key: number): number[] {
  const keys = [0];
  for (const face of [WILD, ...FACES]) {
    const die = facesKey([face]);
    const added = keys.length * countOf(key, face);
    for (let index = 0; index < added; index++) keys.push((keys[index] ?? 0) + die);
  }
  return keys.slice(1);
}

/** The highest reading that uses every die of a handful. */
function wholeReading(key: number, rules: Rules): Score | null {
  const [whole] = wholeReadings(key, rules.scoring);
  return whole ? freezeScore(whole) : null;
}
