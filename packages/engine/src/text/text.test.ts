import { loadGame, needsOf, PRESETS, saveGame } from '@zilch-dice/engine';
import { advise, judge, positionOf } from '@zilch-dice/engine/analysis';
import { explainFigures, explainJudgement, formatMoveValue } from '@zilch-dice/engine/coach';
import { parsePoints, parseWholeNumber } from '@zilch-dice/engine/input';
import {
  describeEvent,
  explainAdvice,
  formatPercent,
  formatPoints,
  parseDice,
  rulesHelp,
} from '@zilch-dice/engine/text';
import { describeNeeds, explainZilch, seatMarks, shareSheet } from '@zilch-dice/engine/wording';
import { describe, expect, it } from 'vitest';
import { errorOf, faces, play, table } from '../../test/helpers.js';

describe('reading what people type', () => {
  it.each(['115', '1 1 5', '1,1,5', ' 1, 1;5\r', '1-1-5', '\uFEFF11 5', '１１５'])('takes %j as dice', (text) => {
    expect(parseDice(text)).toEqual([1, 1, 5]);
  });

  it.each(['', '117', '10', '1.5', '-3', 'one', '1111111'])('refuses %j as dice', (text) => {
    expect(errorOf(() => parseDice(text))).toMatch(/^BAD_DICE/);
  });

  it.each([
    '10000',
    '10,000',
    ' 10 000 ',
    '10\u202f000',
    '010000',
    '+10000',
    '१०,०००',
    '١٠٬٠٠٠',
    '۱۰۰۰۰',
    '１０，０００',
  ])('takes %j as a number', (text) => {
    expect(parseWholeNumber(text, 1, 10_000, { name: 'It' })).toBe(10_000);
  });

  it('takes lakhs, any minus sign, and faces in any script', () => {
    const read = (text: string) => parsePoints(PRESETS.zilch, text, -500, 1_000_000, 'score');
    expect(['1,00,000', '10,00,000', '−500', '– 500', '-0', '৯৫০'].map(read)).toEqual([1e5, 1e6, -500, -500, 0, 950]);
    expect(parseDice('١ ١ ٥')).toEqual([1, 1, 5]);
  });

  it.each([
    ...['12abc', '1e3', '0x10', '10²', '五百', '--50', '-'].map((text) => [text, 'is not a number in plain digits']),
    ...['1.5', '1,5', '1.50', '1,000.5'].map((text) => [text, 'has a decimal part']),
    ...['1,00', '10,0000', '1,,000', '1.00.0'].map((text) => [text, 'has a separator in the wrong place']),
    ['5٠', 'mixes the digits of different scripts'],
    ['−500', 'is negative'],
    ['0', 'is too small'],
    ['1,00,000', 'is too large'],
    ['10,001', 'is too large'],
    ['325', 'falls between 300 and 350'],
  ])('says that %j %s, and what is wanted', (text, cause) => {
    expect(errorOf(() => parsePoints(PRESETS.zilch, text, 50, 10_000, { name: 'It' }))).toBe(
      `BAD_NUMBER: "${text}" ${cause}. It must be a multiple of 50 from 50 to 10,000.`,
    );
  });

  it('says only what is wanted of an empty answer', () => {
    expect(errorOf(() => parseWholeNumber(' ', 1, 8, { name: 'It' }))).toBe(
      'BAD_NUMBER: It must be a whole number from 1 to 8.',
    );
  });

  it('says why 1.000 is ambiguous', () => {
    expect(errorOf(() => parseWholeNumber('1.000', 1, 10_000, { name: 'It' }))).toMatch(
      /could be a decimal.*write 1000/,
    );
  });
});

describe('wording', () => {
  it('formats numbers, and never rounds a chance to certainty', () => {
    expect([-125_000, -0.2, 999, 1250].map(formatPoints)).toEqual(['-125,000', '0', '999', '1,250']);
    expect([0, 0.001, 5 / 18, 0.999, 1].map((chance) => formatPercent(chance))).toEqual([
      '0%',
      '<1%',
      '28%',
      '>99%',
      '100%',
    ]);
  });

  it('tells a turn in sentences', () => {
    const game = table({ penalty: { after: 1, points: 500 } });
    const events = play(game, '222331 233446');
    expect(events.map((event) => describeEvent(event, game.state))).toEqual([
      'Ann rolls 2 2 2 3 3 1.',
      'Keeps full house, 2s and 3s: 500; one 1: 100. Turn: 600. Hot dice!',
      'Ann rolls 2 3 3 4 4 6.',
      'Zilch for Ann. 600 lost. The penalty is 500.',
    ]);
  });

  it('makes help from the rules in force', () => {
    const [zilch, playr] = [PRESETS.zilch, PRESETS.playr].map((rules) => JSON.stringify(rulesHelp(rules)));
    expect(zilch).toMatch(/meld, needs 1,000.*another.*Full house.*triple \+ 300/);
    expect(zilch).not.toMatch(/in a row|Four and a pair/);
    expect(playr).toMatch(/choose which.*at least 300.*3 zilches in a row cost 500.*10,000.*Four and a pair/);
    expect(playr).not.toMatch(/meld|Full house/);
  });

  it('says in help that counts are exact, and what dice beyond a triple score', () => {
    expect(rulesHelp(PRESETS.zilch).notes).toEqual([expect.stringMatching(/exactly two.*2 2 2 2 3 3 scores 400/)]);
    expect(rulesHelp(PRESETS.basic).faces[1].points).toEqual(['–', '–', '200', '200*', '200*', '400']);
  });

  it('explains the turn rules, and leaves out what five dice cannot make', () => {
    const five = rulesHelp(PRESETS['five-dice']);
    expect(five.turn.join(' ')).toMatch(/Roll five dice.*must roll all five again.*five of a kind in one throw/);
    expect([five.counts.length, five.patterns.map(({ name }) => name)]).toEqual([5, ['Low straight', 'High straight']]);
    expect(five.ending).toMatch(/round is played out/);
    expect(rulesHelp(PRESETS['high-stakes']).turn.at(-1)).toMatch(/if they have melded, may take over/);
  });

  it('says what the mover needs', () => {
    const needs = (rules, script: string, turn = 0) => {
      const game = table(rules);
      play(game, script);
      return describeNeeds(needsOf(game.state), turn);
    };
    expect(needs('farkle', '=1200')).toEqual(['500 to meld', '1,250 to lead', '10,000 to the target']);
    expect(needs('farkle', '=600 =500 =10000', 300)).toEqual(['9,850 more to go ahead']);
    expect(needs('facebook', '=0 =0 =0 =0')).toEqual(['a zilch costs 500']);
    expect(needs({ extends: 'basic', end: { target: 1000, finish: 'exact' } }, '=650 =0')).toEqual([
      'exactly 350 to win',
    ]);
  });

  it('shares a sheet as text', () => {
    const game = table({ meld: 0, end: { rounds: 2 } });
    play(game, '=0 =300 =1200 =50');
    expect(shareSheet(game.state, game.events)).toBe(
      'Zilch, 2 rounds: Ann wins with 1,200\n\n1. Ann: 1,200\nzilch · 1,200\n\n2. Bo: 350\n300 · 50',
    );
  });

  it('shows no figure below zero before the meld, and says what the figures count', () => {
    const advice = advise({ dice: faces('12'), turn: 100 });
    expect(advice.moves[0].value).toBeLessThan(0);
    expect(Number(formatMoveValue(advice.moves[0], advice))).toBeGreaterThan(0);
    expect(explainFigures(advice)).toBeNull();
    expect(explainFigures(advise({ dice: faces('12'), turn: 900 }))).toMatch(
      /^A bank counts \d+ extra, for making the meld/,
    );
  });

  it.each([
    ['zilch', '15', 0, [0], /^Rolling on is the only move/],
    ['zilch', '123', 900, [1000], /^Rolling 2 dice zilches 44% of the time.*bank 1,000/],
    ['zilch', '123346', 0, [1000], /^Rolling 5 dice scores 92% of the time, so 100 is too little/],
    [{ extends: 'farkle', end: 'ask' }, '152336', 0, [1000], /^Rolling 5 dice instead of 4 is worth more than the 50/],
    ['kingdom-come', '1', 300, [3600, 0], /^Banking 400 makes the win certain/],
    [{ end: { rounds: 1 } }, '12', 1000, [3000, 1000], /^This is your last turn, and banking 1,100 would not/],
    [{ extends: 'playr', end: 'ask' }, '1', 5000, [1000], /^A roll of 6 dice cannot zilch/],
    [{ extends: 'playr', end: 'ask' }, '111123', 0, [1000], /^Rolling 2 dice zilches 44%.*bank 2,000/],
  ])('explains advice: %j, %s', (rules, roll, turn, scores, sentence) => {
    const position = positionOf({ rules, scores, seat: scores[0] === 3000 ? 1 : 0 });
    expect(explainAdvice(advise({ rules, dice: faces(roll), turn, position }))).toMatch(sentence);
  });
});

it.each([
  [['Ann', 'Bo'], 'A B'],
  [['Ann', 'Alice', 'Bo'], 'An Al B'],
  [['Player 1', 'Player 2'], 'P1 P2'],
  [['Grandma Thompson', 'Grandpa Thompson', 'Grandma Williams', 'Grandpa Williams'], 'GmT GpT GmW GpW'],
  [['Stan', 'Stan 2', '李雷', '***'], 'St S2 李 ?'],
  [['A!', 'A?'], 'A1 A2'],
])('marks %j apart', (names, marks) => {
  expect(seatMarks(names).join(' ')).toBe(marks);
});

it('says what an overshoot scored and needed, and when a zilch scores under other rules', () => {
  const exact = table({ meld: 0, end: { target: 400, finish: 'exact' } });
  expect(describeEvent(play(exact, '123346 11234').at(-1), exact.state)).toBe('Keeps two 1s: 200. Turn: 300.');
  expect(describeEvent(play(exact, '115').at(-1), exact.state)).toBe(
    'Zilch for Ann. The roll scored 250, but exactly 100 was needed. 300 lost.',
  );
  const explained = ['223344', '223346'].map((roll) => explainZilch(play(table('kingdom-come'), roll).at(-1)));
  expect(explained).toEqual(['Three pairs score under some rules, but not under these.', null]);
});

it('explains a mistake against the move that was played', () => {
  const rules = { extends: 'farkle', end: 'ask' };
  const advice = advise({ rules, dice: faces('1523'), turn: 2000, position: positionOf({ rules, scores: [1000] }) });
  const why = (keep, action) => explainJudgement(judge(advice, { keep, action }));
  expect(why([1], 'bank')).toMatch(/^Best is to keep 1 5 and bank 2,150\. .*banks 50 more/);
  expect(why([1], 'roll')).toMatch(/Rolling 3 dice zilches 28%/);
  expect(why([1, 5], 'roll')).toMatch(/Rolling 2 dice zilches 44%/);
});

it('tells a skipped turn and a removal as done to the player, after saving too', () => {
  const game = table('basic', 3);
  game.apply({ type: 'roll', dice: [1, 2, 3, 3, 4, 6], auto: true, by: 1 });
  game.apply({ type: 'bank', auto: true, by: 1 });
  game.apply({ type: 'leave', seat: 0, by: 2 });
  const { events, state } = loadGame(saveGame(game));
  expect(events.filter(({ type }) => type !== 'keep').map((event) => describeEvent(event, state, 0))).toEqual([
    'A stand-in for Ann rolls 1 2 3 3 4 6.',
    'Bo skipped your turn. A stand-in banked 100. Total: 100.',
    'Cy removed you from the game.',
  ]);
  expect(describeEvent(events.at(-1), state)).toBe('Cy removed Ann from the game.');
});
