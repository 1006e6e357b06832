import { LIMITS, type Rules } from '@zilch-dice/engine';
import { positionOf } from '@zilch-dice/engine/analysis';
import { parsePoints, parseWholeNumber, plainDigits } from '@zilch-dice/engine/input';
import { hasUnlikeDice, stepOf } from '@zilch-dice/engine/rules';
import { parseDice } from '@zilch-dice/engine/text';
import { countDice } from '@zilch-dice/engine/wording';
import { type DiceOptions, readSets } from '../dice-options.js';
import { about, UsageError } from '../errors.js';
import { adviceLines } from '../game/advice-view.js';
import { type RuleOptions, readRules } from '../options.js';
import { askSolver } from '../solver/solver.js';
import { paragraph } from '../terminal/layout.js';
import { report, style } from '../terminal/output.js';

const EXACT_NOTE = 'For the exact answer, which can take minutes, add --exact.';

interface AdviseOptions extends RuleOptions, DiceOptions {
  readonly left?: string;
  readonly triple?: string;
  readonly turn: string;
  readonly scores: string;
  readonly zilches?: string;
  readonly seat: string;
  readonly round: string;
  readonly offer?: string;
  readonly exact?: boolean;
}

/** Commas part the scores, unless something else does: "4500,6000" and "4,500 6,000" are the same. */
function parseScores(rules: Rules, list: string): number[] {
  const text = list.trim();
  const isSpaced = /[\s;]/.test(text);
  const entries = text.split(isSpaced ? /\s*[,;]\s+|\s*;|\s+/ : ',');
  const step = stepOf(rules);
  // No score is 4 or 000, so these must be pieces of 4,500 or 50,000.
  const isPiece = (entry: string): boolean =>
    /^0\d\d$/.test(entry) || (/^-?\d\d?$/.test(entry) && Number(entry) % step !== 0);
  if (!isSpaced && entries.length > 1 && entries.some(isPiece)) {
    throw new UsageError(`Scores are multiples of ${step}, and commas part them. Write 4500,6000 or "4,500 6,000".`);
  }
  return entries.map((entry) => parsePoints(rules, entry, -LIMITS.points, LIMITS.points, 'score'));
}

function parseRuns(list: string): number[] {
  return list
    .trim()
    .split(/[\s,;]+/)
    .map((entry) => parseWholeNumber(entry, 0, LIMITS.rounds, 'zilchRun'));
}

/** Places in the mover's set, from 0, for the dice that were rolled. */
function parseLeft(rules: Rules, list: string, rolled: number): number[] {
  const entries = plainDigits(list).replace(/[\s,;]/g, '');
  const places = [...entries].map((entry) => parseWholeNumber(entry, 1, rules.dice, { name: 'A die in --left' }) - 1);
  if (places.length !== rolled || new Set(places).size < rolled)
    throw new UsageError(`--left: Name ${countDice(rolled)}, one for each face and none twice.`);
  return places;
}

export async function run(options: AdviseOptions, words: string[]): Promise<void> {
  const rules = await readRules(options);
  const turn = parsePoints(rules, options.turn, 0, LIMITS.points, { name: '--turn' });
  const offer =
    options.offer === undefined
      ? undefined
      : { points: turn, left: parseWholeNumber(options.offer, 1, rules.dice, { name: '--offer' }) };
  if (offer ? words.length > 0 : words.length === 0)
    throw new UsageError('Give the dice that were rolled, or else --offer.');
  const dice = offer ? [] : parseDice(words.join(' '));
  const scores = about('--scores', () => parseScores(rules, options.scores));
  const zilches =
    options.zilches === undefined ? undefined : about('--zilches', () => parseRuns(options.zilches ?? ''));
  const seat = parseWholeNumber(options.seat, 1, scores.length, { name: '--seat' }) - 1;
  const round = parseWholeNumber(options.round, 1, LIMITS.rounds, { name: '--round' });
  const inHand = options.left === undefined ? undefined : parseLeft(rules, options.left, dice.length);
  // The solver's thread checks that they can be played.
  const sets = readSets(options, rules, scores.length);
  if (!inHand && dice.length < rules.dice && hasUnlikeDice(sets[seat]))
    throw new UsageError(
      `Say which ${countDice(dice.length)} of the set you rolled, from 1, such as --left "${dice.map((_, at) => at + 1)}".`,
    );
  const sheet = positionOf({ rules, scores, zilches, seat, round });
  const position = { ...sheet, players: sheet.players.map((player, at) => ({ ...player, dice: sets[at] })) };
  const triple = options.triple === undefined ? undefined : about('--triple', () => parseDice(options.triple ?? ''));
  const question = { rules, dice, inHand, triple, turn: offer ? 0 : turn, position, offer };
  const { advice, canBeBettered } = await askSolver(async (solver) =>
    options.exact
      ? { advice: await solver.advise(question, 'exact'), canBeBettered: false }
      : solver.promptAdvice(question),
  );
  const note = canBeBettered && advice.moves.length > 0 ? paragraph(EXACT_NOTE, '  ').map(style.dim) : [];
  report(advice, () => [...adviceLines(advice), ...note]);
}
