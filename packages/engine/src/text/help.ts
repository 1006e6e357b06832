import type { PresetName } from '../rules/preset-names.js';
import type { Finish, Patterns, Rules } from '../rules/rules.js';
import { FACES, facesKey, repeat, TRIPLE } from '../scoring/counters.js';
import { addedPart } from '../scoring/readings.js';
import { scoreRoll } from '../scoring/scorer.js';
import { capitalise, formatPoints, joinSentences } from './format.js';
import { namePattern } from './score.js';
import { t, tAs } from './wording.js';

export function summarisePreset(preset: PresetName): string {
  const summaries: Record<PresetName, string> = {
    zilch: t('The default: all scoring dice are kept, and the meld is {points, number}', { points: 1000 }),
    farkle: t('The boxed game: first to {points, number}, then one last turn each', { points: 10_000 }),
    'kingdom-come': t('The video game: a quick race to {points, number}', { points: 4000 }),
    facebook: t('Ten rounds, a minimum bank, and a penalty for three zilches'),
    playr: t('To {points, number}, with a penalty, and 500 for six dice with no score', { points: 10_000 }),
    basic: t('Ones, fives and triples only: first to {points, number}', { points: 10_000 }),
    'five-dice': t('Five dice to {points, number}: hot dice must be rolled, all alike wins', { points: 5000 }),
    'high-stakes': t("Farkle, where you may take over the last player's turn"),
    zehntausend: t('The German game: five dice, and a triple must be proved'),
    'cinq-mille': t('The French game: five dice, to exactly {points, number}', { points: 5000 }),
    kostky: t('The Czech game: bank {points, number} or more, with at most two dice left', { points: 400 }),
    'diez-mil': t('The Argentine game: five dice, and all alike wins'),
  };
  return summaries[preset];
}

export interface PatternHelp {
  readonly key: keyof Patterns;
  readonly name: string;
  readonly example: readonly number[];
}

/** The patterns that can occur with a full hand of this many dice. */
export function patternHelp(dice: number): PatternHelp[] {
  const patterns: PatternHelp[] = [
    { key: 'straight', name: namePattern('straight'), example: [1, 2, 3, 4, 5, 6] },
    { key: 'lowStraight', name: namePattern('lowStraight'), example: [1, 2, 3, 4, 5] },
    { key: 'highStraight', name: namePattern('highStraight'), example: [2, 3, 4, 5, 6] },
    { key: 'threePairs', name: namePattern('threePairs'), example: [2, 2, 4, 4, 6, 6] },
    { key: 'fourAndPair', name: namePattern('fourAndPair'), example: [3, 3, 3, 3, 6, 6] },
    { key: 'twoTriples', name: namePattern('twoTriples'), example: [2, 2, 2, 4, 4, 4] },
    { key: 'fullHouseBonus', name: namePattern('fullHouse'), example: [4, 4, 4, 2, 2] },
    {
      key: 'nothing',
      name: t('{dice, plural, =5 {five} other {six}} dice with no score', { dice }),
      example: [2, 2, 3, 3, 4, 6].slice(0, dice),
    },
  ];
  return patterns.filter(({ example }) => example.length <= dice);
}

export interface RulesHelp {
  readonly turn: readonly string[];
  readonly ending: string;
  /** The headings of `faces`' columns. */
  readonly counts: readonly string[];
  /** What that many dice of one face score, or a dash for nothing. */
  readonly faces: readonly { readonly face: number; readonly points: readonly string[] }[];
  /** Only the patterns that are on. */
  readonly patterns: readonly { readonly name: string; readonly example: readonly number[]; readonly points: string }[];
  /** How to read the tables, where they could be read two ways. */
  readonly notes: readonly string[];
}

/** The headings of a table of what one die to a full hand of one face scores. */
export function countHeadings(dice: number): string[] {
  return Array.from({ length: dice }, (_, at) =>
    tAs(
      'a narrow heading: so many dice alike',
      '{count, plural, =1 {One} =2 {Two} =3 {Three} =4 {Four} =5 {Five} other {Six}}',
      { count: at + 1 },
    ),
  );
}

/** How to play, made from the rules in force. */
export function rulesHelp(rules: Rules): RulesHelp {
  const counts = countHeadings(rules.dice);
  const pointsFor = (face: number, count: number): string => {
    const [part] = scoreRoll(repeat(face, count), rules).parts;
    return part?.pattern === 'ofAKind' ? `${formatPoints(part.points)}${part.dice.length < count ? '*' : ''}` : '–';
  };
  const faces = FACES.map((face) => ({ face, points: counts.map((_, index) => pointsFor(face, index + 1)) }));
  const hasSpare = faces.some(({ points }) => points.some((text) => text.endsWith('*')));
  return {
    turn: turnSteps(rules),
    ending: endingHelp(rules),
    counts,
    faces,
    patterns: patternRows(rules),
    notes: [
      ...(hasSpare ? [t('* Only some of those dice score, and the rest can be rolled again.')] : []),
      ...countNotes(rules),
    ],
  };
}

/** What these rules add to a plain turn, in a few words each. */
export function summariseTurn(rules: Rules): string[] {
  const { meld, minBank, penalty, hotDice, bankDice, bankStep, piggyback, instantWin, dice, end } = rules;
  const finishes: Record<Finish, string | false> = {
    lastTurn: t('One last turn each'),
    round: t('The last round is played out'),
    immediately: false,
    exact: t('Going past the target is a zilch'),
  };
  const facts = [
    meld > minBank && t('First bank {meld, number}', { meld }),
    minBank > 0 && t('Every bank {minBank, number}', { minBank }),
    penalty && t('{after, plural, one {# zilch} other {# zilches}} in a row: -{points, number}', penalty),
    hotDice === 'forced' && t('Hot dice must be rolled'),
    rules.addToTriple && t('Dice add to a triple'),
    rules.confirm && t('A bank must be proved'),
    bankDice && t('Bank with {bankDice, plural, one {# die} other {at most # dice}} left', { bankDice }),
    bankStep && t('Banks in multiples of {bankStep, number}', { bankStep }),
    piggyback && t('The last bank may be taken over'),
    instantWin === 'allOnes' && t('{dice, plural, =5 {Five} other {Six}} 1s win', { dice }),
    instantWin === 'allAlike' && t('{dice, plural, =5 {Five} other {Six}} alike win', { dice }),
    end !== 'ask' && 'finish' in end && finishes[end.finish],
  ];
  return facts.filter((fact) => typeof fact === 'string');
}

/** A sentence for each of these rules that is on. */
export function describeTurnRules(
  rules: Rules,
): Record<'addToTriple' | 'confirm' | 'bankDice' | 'bankStep', string | null> {
  const { addToTriple, confirm, bankDice, bankStep } = rules;
  return {
    addToTriple: addToTriple
      ? t('Three or more alike stay open until hot dice: later dice of that face score what they add to the set.')
      : null,
    confirm: confirm
      ? t(
          'A turn must be proved: you may bank only if your latest keep has a die or two that score by themselves, outside any set or pattern.',
        )
      : null,
    bankDice:
      bankDice &&
      t(
        'Unless you have set every die aside, you may bank only with {bankDice, plural, one {# die} other {at most # dice}} left to roll.',
        { bankDice },
      ),
    bankStep: bankStep && t('Every bank must be a multiple of {bankStep, number}.', { bankStep }),
  };
}

/** An example of adding to a triple, and what that means for proving a turn. */
function explainAdding(rules: Rules): string {
  const [example] = FACES.toReversed().flatMap((face) => {
    const points = addedPart(facesKey([face]), rules.scoring, repeat(face, TRIPLE))?.points;
    return points && rules.scoring.faces[face][TRIPLE - 1] ? { face, points } : [];
  });
  return joinSentences([
    example &&
      t(
        'So after {face, number} {face, number} {face, number}, another {face, number} adds {points, number}.',
        example,
      ),
    rules.confirm && t('A die that scores more by adding than alone does not prove a turn.'),
  ]);
}

function turnSteps(rules: Rules): string[] {
  const { keep, meld, minBank, penalty, dice, hotDice, piggyback, instantWin } = rules;
  const { addToTriple, ...banking } = describeTurnRules(rules);
  const steps = [
    keep === 'all'
      ? t(
          'Roll {dice, plural, =5 {five} other {six}} dice. Every die that scores is set aside, and its points join the turn.',
          { dice },
        )
      : t(
          'Roll {dice, plural, =5 {five} other {six}} dice, and choose which to set aside: at least one, and each must score. Their points join the turn.',
          { dice },
        ),
    addToTriple
      ? joinSentences([t('Bank the turn, or roll the other dice for more.'), addToTriple, explainAdding(rules)])
      : t('Bank the turn, or roll the other dice for more. Each roll is scored by itself, at its highest reading.'),
    t('A roll with no score is a zilch: the turn ends and its points are lost.'),
    hotDice === 'forced'
      ? t(
          'Set all {dice, plural, =5 {five} other {six}} aside and you have hot dice: you must roll all {dice, plural, =5 {five} other {six}} again before you can bank.',
          { dice },
        )
      : t(
          'Set all {dice, plural, =5 {five} other {six}} aside and you have hot dice: you may roll all {dice, plural, =5 {five} other {six}} again.',
          { dice },
        ),
    meld > minBank && t('Your first bank, the meld, needs {meld, number}. Until then you must roll on.', { meld }),
    minBank > 0 && t('Every bank needs at least {minBank, number}.', { minBank }),
    ...Object.values(banking),
    penalty &&
      (penalty.belowZero
        ? t(
            '{after, plural, one {Each zilch costs} other {# zilches in a row cost}} {points, number}, even if that takes your total below zero.',
            penalty,
          )
        : t(
            '{after, plural, one {Each zilch costs} other {# zilches in a row cost}} {points, number}, but your total stops at zero.',
            penalty,
          )),
    piggyback &&
      joinSentences([
        meld > 0
          ? t(
              "After a bank, the next player, if they have melded, may take over: start with that turn's points and roll the dice it left.",
            )
          : t("After a bank, the next player may take over: start with that turn's points and roll the dice it left."),
        t('They must score before they can bank. Whoever banked keeps their points.'),
      ]),
    instantWin === 'allOnes' &&
      t('Roll {dice, plural, =5 {five} other {six}} 1s in one throw, and you win at once.', { dice }),
    instantWin === 'allAlike' &&
      t('Roll {dice, plural, =5 {five} other {six}} of a kind in one throw, and you win at once.', { dice }),
  ];
  return steps.filter((step) => typeof step === 'string');
}

function endingHelp({ end, keep }: Rules): string {
  const andWinner = (sentence: string): string =>
    joinSentences([sentence, t('The highest total wins, and a tie is shared.')]);
  if (end === 'ask')
    return andWinner(t('A round is one turn each. After every round you choose whether to play another.'));
  if ('rounds' in end)
    return andWinner(
      t('The game lasts {rounds, plural, one {# round} other {# rounds}}, and a round is one turn each.', end),
    );
  const finishes: Record<Finish, string> = {
    immediately: t('The first to bank a total of {target, number} wins at once.', end),
    lastTurn: andWinner(t('When someone banks a total of {target, number}, everyone else gets one last turn.', end)),
    round: andWinner(
      t(
        'When someone banks a total of {target, number}, the round is played out, so that all have had as many turns.',
        end,
      ),
    ),
    exact:
      keep === 'all'
        ? t(
            'The first to hit exactly {target, number} wins at once. Every die that scores counts, so a roll that takes you past it is a zilch.',
            end,
          )
        : t(
            'The first to hit exactly {target, number} wins at once. Dice that would take you past it cannot be kept, and a roll with nothing else to keep is a zilch.',
            end,
          ),
  };
  return finishes[end.finish];
}

function patternRows({ scoring, dice }: Rules): RulesHelp['patterns'] {
  return patternHelp(dice)
    .filter(({ key }) => scoring[key] > 0)
    .map(({ key, name, example }) => ({
      name: capitalise(name),
      example,
      points:
        key === 'fullHouseBonus'
          ? t('triple + {points, number}', { points: scoring[key] })
          : formatPoints(scoring[key]),
    }));
}

function countNotes(rules: Rules): string[] {
  const { scoring, dice, keep } = rules;
  if (scoring.fullHouseBonus === 0 && (dice < 6 || scoring.threePairs === 0)) return [];
  if (keep === 'choose') return [t('A pair is exactly two of a face among the dice kept, and a triple exactly three.')];
  const example = dice === 6 && scoreRoll([2, 2, 2, 2, 3, 3], rules);
  return [
    joinSentences([
      t('A pair is exactly two of a face, and a triple exactly three.'),
      example && t('So 2 2 2 2 3 3 scores {points, number}: four 2s are neither two pairs nor a triple.', example),
    ]),
  ];
}
