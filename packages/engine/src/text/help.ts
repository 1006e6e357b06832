import { FACES } from '../rules/counters.js';
import type { PresetName } from '../rules/presets.js';
import type { Ending, Patterns, Rules, Scoring } from '../rules/rules.js';
import { capitalise, counted, formatPoints } from './format.js';
import { COUNT_WORDS, PATTERN_NAMES } from './score.js';

export const PRESET_SUMMARIES: Readonly<Record<PresetName, string>> = {
  zilch: 'The default: all scoring dice are kept, and the meld is 1,000',
  farkle: 'The boxed game: first to 10,000, then one last turn each',
  'kingdom-come': 'The video game with fair dice: a quick race to 4,000',
  facebook: 'Ten rounds, a minimum bank, and a penalty for three zilches',
  playr: 'To 10,000, with a penalty, and 500 for six dice with no score',
  basic: 'Ones, fives and triples only: first to 10,000',
};

export interface PatternHelp {
  readonly key: keyof Patterns;
  readonly name: string;
  readonly example: readonly number[];
}

export const PATTERN_HELP: readonly PatternHelp[] = [
  { key: 'straight', name: PATTERN_NAMES.straight, example: [1, 2, 3, 4, 5, 6] },
  { key: 'lowStraight', name: PATTERN_NAMES.lowStraight, example: [1, 2, 3, 4, 5] },
  { key: 'highStraight', name: PATTERN_NAMES.highStraight, example: [2, 3, 4, 5, 6] },
  { key: 'threePairs', name: PATTERN_NAMES.threePairs, example: [2, 2, 4, 4, 6, 6] },
  { key: 'fourAndPair', name: PATTERN_NAMES.fourAndPair, example: [3, 3, 3, 3, 6, 6] },
  { key: 'twoTriples', name: PATTERN_NAMES.twoTriples, example: [2, 2, 2, 4, 4, 4] },
  { key: 'fullHouseBonus', name: PATTERN_NAMES.fullHouse, example: [4, 4, 4, 2, 2] },
  { key: 'nothing', name: 'six dice with no score', example: [2, 2, 3, 3, 4, 6] },
];

export interface RulesHelp {
  readonly turn: readonly string[];
  readonly ending: string;
  /** The headings of `faces`' columns. */
  readonly counts: readonly string[];
  /** A dash stands where that many dice have no score of their own. */
  readonly faces: readonly { readonly face: number; readonly points: readonly string[] }[];
  /** Only the patterns that are on. */
  readonly patterns: readonly { readonly name: string; readonly example: readonly number[]; readonly points: string }[];
}

/** How to play, made from the rules in force. */
export function rulesHelp(rules: Rules): RulesHelp {
  return {
    turn: turnSteps(rules),
    ending: endingHelp(rules.end),
    counts: COUNT_WORDS.slice(1).map(capitalise),
    faces: FACES.map((face) => ({
      face,
      points: rules.scoring.faces[face].map((points) => (points === 0 ? '–' : formatPoints(points))),
    })),
    patterns: patternRows(rules.scoring),
  };
}

/** For a heading: "Farkle, to 10,000". */
export function describeRules({ name, end }: Rules): string {
  return `${name}, ${describeEnding(end)}`;
}

function describeEnding(end: Ending): string {
  if (end === 'ask') return 'round by round';
  return 'rounds' in end ? counted(end.rounds, 'round') : `to ${formatPoints(end.target)}`;
}

function turnSteps({ keep, meld, minBank, penalty }: Rules): string[] {
  const steps = [
    keep === 'all'
      ? 'Roll six dice. Every die that scores is set aside, and its points join the turn.'
      : 'Roll six dice, and choose which to set aside: at least one, and each must score. Their points join the turn.',
    'Bank the turn, or roll the other dice for more. Each roll is scored by itself, at its highest reading.',
    'A roll with no score is a zilch: the turn ends and its points are lost.',
    'Set all six aside and you have hot dice: you may roll all six again.',
  ];
  if (meld > minBank)
    steps.push(`Your first bank, the meld, needs ${formatPoints(meld)}. Until then you must roll on.`);
  if (minBank > 0) steps.push(`Every bank needs at least ${formatPoints(minBank)}.`);
  if (penalty) {
    const run = penalty.after === 1 ? 'Each zilch costs' : `${penalty.after} zilches in a row cost`;
    steps.push(`${run} ${formatPoints(penalty.points)}, even if that takes your total below zero.`);
  }
  return steps;
}

function endingHelp(end: Ending): string {
  const winner = 'The highest total wins, and a tie is shared.';
  if (end === 'ask') return `A round is one turn each. After every round you choose whether to play another. ${winner}`;
  if ('rounds' in end) return `The game lasts ${counted(end.rounds, 'round')}, and a round is one turn each. ${winner}`;
  const target = formatPoints(end.target);
  if (end.finish === 'immediately') return `The first to bank a total of ${target} wins at once.`;
  return `When someone banks a total of ${target}, everyone else gets one last turn. ${winner}`;
}

function patternRows(scoring: Scoring): RulesHelp['patterns'] {
  return PATTERN_HELP.filter(({ key }) => scoring[key] > 0).map(({ key, name, example }) => ({
    name: capitalise(name),
    example,
    points: `${key === 'fullHouseBonus' ? 'triple + ' : ''}${formatPoints(scoring[key])}`,
  }));
}
