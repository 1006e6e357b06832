import { countersOfKey, DICE, handKey, listFaces } from './counters.js';
import { deepFreeze } from './extend-rules.js';
import { byRank, readings, type Score, scoreOf } from './readings.js';
import type { Rules } from './rules.js';

interface Memo {
  readonly keeps: Map<number, readonly Score[]>;
  readonly wholeReadings: Map<number, Score | null>;
}

const memos = new WeakMap<Rules, Memo>();

/** What may be set aside from a roll, best first. None means a zilch: there is no other test for one. */
export function keepsOf(dice: readonly number[], rules: Rules): readonly Score[] {
  let memo = memos.get(rules);
  if (!memo) {
    memo = { keeps: new Map(), wholeReadings: new Map() };
    memos.set(rules, memo);
  }
  const key = handKey(dice);
  let keeps = memo.keeps.get(key);
  if (!keeps) {
    keeps = Object.freeze(findKeeps(dice, rules, memo));
    memo.keeps.set(key, keeps);
  }
  return keeps;
}

function findKeeps(dice: readonly number[], rules: Rules, memo: Memo): Score[] {
  const counters = countersOfKey(handKey(dice));
  const keeps =
    rules.keep === 'all'
      ? readings(counters, rules.scoring)
          .slice(0, 1)
          .filter((score) => score.points > 0)
          .map(deepFreeze)
      : handsWithin(dice.toSorted()).flatMap((key) => wholeReading(key, rules, memo) ?? []);
  if (keeps.length > 0 || dice.length < DICE || rules.scoring.nothing === 0) return keeps.sort(byRank);
  return [deepFreeze(scoreOf([{ pattern: 'nothing', dice: listFaces(counters), points: rules.scoring.nothing }]))];
}

/** The key of every different handful of one or more of these dice. */
function handsWithin(dice: readonly number[]): number[] {
  const keys = new Set([0]);
  for (const die of dice) {
    const dieKey = handKey([die]);
    for (const key of [...keys]) keys.add(key + dieKey);
  }
  return [...keys].slice(1);
}

/** The highest reading that uses every die of a handful. */
function wholeReading(key: number, rules: Rules, memo: Memo): Score | null {
  let score = memo.wholeReadings.get(key);
  if (score === undefined) {
    const counters = countersOfKey(key);
    const size = counters.reduce((sum, count) => sum + count);
    score = deepFreeze(readings(counters, rules.scoring).find((reading) => reading.dice.length === size) ?? null);
    memo.wholeReadings.set(key, score);
  }
  return score;
}
