import { PRESETS } from '../rules/presets.js';
import type { Face, Patterns, Rules } from '../rules/rules.js';
import { FACES } from '../scoring/counters.js';
import { joinSentences } from './format.js';
import { describeTurnRules, patternHelp, rulesHelp } from './help.js';
import { t } from './wording.js';

export interface RulesDifference {
  readonly preset: Rules;
  /** One sentence for each rule that is not the preset's. */
  readonly differences: readonly string[];
}

/** The preset that takes the fewest sentences to turn into these rules. Of equals, it is the better known. */
export function differenceFromPreset(rules: Rules): RulesDifference {
  return Object.values(PRESETS)
    .flatMap((preset) => [
      { preset, differences: differencesFrom(rules, preset) },
      ...SCALES.map(([scale, sentence]) => ({
        preset,
        differences: [sentence(), ...differencesFrom(rules, scaled(preset, scale))],
      })),
    ])
    .reduce((nearest, next) => (next.differences.length < nearest.differences.length ? next : nearest));
}

type Scale = (points: number) => number;

const SCALES: readonly (readonly [scale: Scale, sentence: () => string])[] = [
  [(points) => points / 10, () => t('All the points are divided by ten.')],
  [(points) => points * 10, () => t('All the points are multiplied by ten.')],
];

/** Only to compare with: the result is not checked, and may not be playable. */
function scaled(rules: Rules, scale: Scale): Rules {
  const { meld, minBank, bankStep, penalty, end } = rules;
  const { faces, ...patterns } = rules.scoring;
  return {
    ...rules,
    meld: scale(meld),
    minBank: scale(minBank),
    bankStep: bankStep && scale(bankStep),
    penalty: penalty && { ...penalty, points: scale(penalty.points) },
    end: end !== 'ask' && 'target' in end ? { ...end, target: scale(end.target) } : end,
    scoring: {
      ...Object.fromEntries(Object.entries(patterns).map(([key, points]) => [key, scale(points)])),
      faces: Object.fromEntries(FACES.map((face) => [face, faces[face].map(scale)])),
    },
  } as unknown as Rules;
}

function differencesFrom(rules: Rules, preset: Rules): string[] {
  return [...turnDifferences(rules, preset), ...setDifferences(rules, preset), ...patternDifferences(rules, preset)];
}

function turnDifferences(rules: Rules, preset: Rules): string[] {
  const { dice, keep, meld, minBank, hotDice, piggyback } = rules;
  const on = describeTurnRules(rules);
  const sentences: Record<Exclude<keyof Rules, 'name' | 'scoring'>, string> = {
    end: rulesHelp(rules).ending,
    dice: dice === 5 ? t('You play with five dice.') : t('You play with six dice.'),
    keep: keep === 'all' ? t('Every die that scores is set aside.') : t('You choose which scoring dice to set aside.'),
    meld:
      meld > 0
        ? t('Your first bank needs {meld, number}.', { meld })
        : t('Your first bank needs no more than any other.'),
    minBank:
      minBank > 0 ? t('Every bank needs at least {minBank, number}.', { minBank }) : t('There is no minimum bank.'),
    hotDice: hotDice === 'forced' ? t('Hot dice must be rolled again.') : t('You may bank on hot dice.'),
    addToTriple: on.addToTriple ?? t('Dice never add to an earlier roll.'),
    confirm: on.confirm ?? t('A turn need not be proved.'),
    bankDice: on.bankDice ?? t('You may bank with any number of dice left.'),
    bankStep: on.bankStep ?? t('A bank need not be a round number.'),
    piggyback: piggyback
      ? t("You may take over the last player's points and leftover dice.")
      : t("Nobody may take over the last player's turn."),
    instantWin: instantWinSentence(rules),
    penalty: penaltySentence(rules),
  };
  return (Object.keys(sentences) as (keyof typeof sentences)[])
    .filter((key) => JSON.stringify(rules[key]) !== JSON.stringify(preset[key]))
    .map((key) => sentences[key]);
}

function instantWinSentence({ instantWin, dice }: Rules): string {
  if (instantWin === null) return t('No roll wins the game at once.');
  return instantWin === 'allOnes'
    ? t('A roll of {dice, plural, =5 {five} other {six}} 1s wins the game at once.', { dice })
    : t('A roll of {dice, plural, =5 {five} other {six}} dice all alike wins the game at once.', { dice });
}

function penaltySentence({ penalty }: Rules): string {
  if (penalty === null) return t('There is no penalty for zilches.');
  return joinSentences([
    t('{after, plural, one {Each zilch costs} other {# zilches in a row cost}} {points, number}.', penalty),
    penalty.belowZero ? t('A total can go below zero.') : t('A total stops at zero.'),
  ]);
}

/** The usual ways to pay for more than three of a kind, each of which is one rule to a player. */
const LARGE_SETS: readonly (readonly [points: (triple: number, count: number) => number, sentence: () => string])[] = [
  [(triple, count) => triple * 2 ** (count - 3), () => t('Each die beyond three of a kind doubles the score.')],
  [(triple, count) => triple * (count - 2), () => t("Each die beyond three of a kind adds the triple's score again.")],
  [
    (_, count) => 1000 * (count - 3),
    () => t('Four of a kind scores {points, number}, and each further die adds {points, number}.', { points: 1000 }),
  ],
];

function pointsOf({ scoring }: Rules, face: number, count: number): number {
  return scoring.faces[face as Face][count - 1] ?? 0;
}

function setsOf(rules: Rules): { face: number; count: number; points: number }[] {
  return FACES.flatMap((face) =>
    Array.from({ length: rules.dice }, (_, at) => ({ face, count: at + 1, points: pointsOf(rules, face, at + 1) })),
  );
}

function schemeOf(rules: Rules): (typeof LARGE_SETS)[number] | undefined {
  return LARGE_SETS.find(([pays]) =>
    setsOf(rules).every(({ face, count, points }) => count <= 3 || points === pays(pointsOf(rules, face, 3), count)),
  );
}

function setDifferences(rules: Rules, preset: Rules): string[] {
  const changed = setsOf(rules).filter(({ face, count, points }) => points !== pointsOf(preset, face, count));
  const scheme = schemeOf(rules);
  const listed = changed.filter(({ count }) => !scheme || count <= 3);
  const sentences = listed.map(({ face, count, points }) => {
    if (count === 1)
      return points > 0
        ? t('A single {face, number} scores {points, number}.', { face, points })
        : t('A single {face, number} scores nothing.', { face });
    return points > 0
      ? t(
          '{count, plural, =2 {Two} =3 {Three} =4 {Four} =5 {Five} other {Six}} {face, number}s score {points, number}.',
          { count, face, points },
        )
      : t(
          '{count, plural, =2 {Two} =3 {Three} =4 {Four} =5 {Five} other {Six}} {face, number}s have no score of their own.',
          { count, face },
        );
  });
  return scheme && scheme !== schemeOf(preset) && listed.length < changed.length
    ? [...sentences, scheme[1]()]
    : sentences;
}

const PATTERN_SENTENCES: Readonly<Record<keyof Patterns, (points: number) => string>> = {
  straight: (points) =>
    points > 0
      ? t('A straight from 1 to 6 scores {points, number}.', { points })
      : t('A straight from 1 to 6 has no score of its own.'),
  lowStraight: (points) =>
    points > 0
      ? t('A straight from 1 to 5 scores {points, number}.', { points })
      : t('A straight from 1 to 5 has no score of its own.'),
  highStraight: (points) =>
    points > 0
      ? t('A straight from 2 to 6 scores {points, number}.', { points })
      : t('A straight from 2 to 6 has no score of its own.'),
  threePairs: (points) =>
    points > 0 ? t('Three pairs score {points, number}.', { points }) : t('Three pairs have no score of their own.'),
  fourAndPair: (points) =>
    points > 0
      ? t('Four of a kind with a pair scores {points, number}.', { points })
      : t('Four of a kind with a pair has no score of its own.'),
  twoTriples: (points) =>
    points > 0 ? t('Two triples score {points, number}.', { points }) : t('Two triples are just added together.'),
  fullHouseBonus: (points) =>
    points > 0
      ? t('A full house scores its triple and {points, number} more.', { points })
      : t('A full house earns no bonus.'),
  nothing: (points) =>
    points > 0
      ? t('A full hand in which nothing scores is worth {points, number}.', { points })
      : t('A full hand in which nothing scores is a zilch.'),
};

function patternDifferences({ scoring, dice }: Rules, preset: Rules): string[] {
  return patternHelp(dice)
    .filter(({ key }) => scoring[key] !== preset.scoring[key])
    .map(({ key }) => PATTERN_SENTENCES[key](scoring[key]));
}
