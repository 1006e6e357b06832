import { LIMITS } from '@zilch-dice/engine';
import { advise, positionOf, solverFor } from '@zilch-dice/engine/analysis';
import { parseDice, parsePoints, parseWholeNumber } from '@zilch-dice/engine/text';
import { about, UsageError } from '../errors.js';
import { adviceLines } from '../game/advice-view.js';
import { type RuleOptions, readRules } from '../options.js';
import { report } from '../terminal/output.js';
import { withProgress } from '../terminal/progress.js';

interface AdviseOptions extends RuleOptions {
  readonly turn: string;
  readonly scores: string;
  readonly seat: string;
  readonly round: string;
}

/** Commas part the scores, unless something else does: "4500,6000" and "4,500 6,000" are the same. */
function parseScores(list: string): number[] {
  const text = list.trim();
  const isSpaced = /[\s;]/.test(text);
  const entries = text.split(isSpaced ? /\s*[,;]\s+|\s*;|\s+/ : ',');
  // No score is 4 or 000, so these must be pieces of 4,500 or 50,000.
  if (!isSpaced && entries.length > 1 && entries.some((entry) => /^(-?(?!50$)[1-9]\d?|0\d\d)$/.test(entry))) {
    throw new UsageError('Scores are multiples of 50, and commas part them. Write 4500,6000 or "4,500 6,000".');
  }
  return entries.map((entry) => parsePoints(entry, -LIMITS.points, LIMITS.points, 'A score'));
}

export async function run(options: AdviseOptions, words: string[]): Promise<void> {
  const rules = await readRules(options);
  const dice = parseDice(words.join(' '));
  const turn = parsePoints(options.turn, 0, LIMITS.points, '--turn');
  const scores = about('--scores', () => parseScores(options.scores));
  const seat = parseWholeNumber(options.seat, 1, scores.length, '--seat') - 1;
  const round = parseWholeNumber(options.round, 1, LIMITS.rounds, '--round');
  const position = positionOf({ rules, scores, seat, round });
  await withProgress('Solving', solverFor(rules, scores.length));
  const advice = advise({ rules, dice, turn, position });
  report(advice, () => adviceLines(advice));
}
