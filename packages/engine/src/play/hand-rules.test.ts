// The rules that look beyond one roll's faces: `addToTriple`, `confirm`, `bankDice` and `bankStep`.
import {
  advance,
  legalKeeps,
  loadGame,
  needsOf,
  PRESETS,
  resolveDice,
  resolveRules,
  saveGame,
  scoreRoll,
} from '@zilch-dice/engine';
import { describeEvent, describeScore } from '@zilch-dice/engine/text';
import { describeAfterKeep, describeBar, describeTriple } from '@zilch-dice/engine/wording';
import { describe, expect, it } from 'vitest';
import { errorOf, faces, fixture, play, refusal, table, totals, types } from '../../test/helpers.js';

const under = (keys, preset = 'kingdom-come') => ({ extends: preset, ...keys });
const barAt = (game) => describeBar(game.pending, game.rules);

describe('adding to a triple', () => {
  const rules = under({ addToTriple: true });
  const keepsOf = (roll, triple, given = rules) =>
    legalKeeps(faces(roll), given, faces(triple)).map(({ dice, points }) => `${dice.join('')}=${points}`);

  it("pays what the dice add to the face's entry, and counts them among the open ones", () => {
    const game = table(rules);
    play(game, '666234 613');
    expect(game.pending.options.map(({ points }) => points)).toEqual([700, 600, 100]);
    expect(play(game, 'k6')).toMatchObject([{ points: 600, turn: 1200, triple: [6, 6, 6, 6] }]);
    expect(describeTriple(game.rules, game.state.hand)).toBe('another 6 adds 1,200');
    expect(play(game, '62').at(-1)).toMatchObject({ points: 1200, turn: 2400, left: 1 });
  });

  it('scores a 5 on three 5s as 500, and says so', () => {
    expect(keepsOf('523', '555')).toEqual(['5=500']);
    expect(describeScore(scoreRoll([6, 6, 1], rules, [6, 6, 6]))).toBe('two more 6s: 1,800; one 1: 100');
  });

  it('leaves the triple open over other keeps, until hot dice or the next turn', () => {
    const game = table(rules);
    expect(play(game, '222346 134 23').at(-1)).toMatchObject({ type: 'keep', points: 200 });
    expect(types(play(game, '1 223346'))).toBe('roll keep roll zilch');
    expect(types(play(game, '444236 bank 423366'))).toBe('roll keep bank round roll zilch');
  });

  it('opens a triple that is part of a pattern, and takes the die under keep: all', () => {
    const game = table(under({ addToTriple: true }, 'zilch'));
    expect(play(game, '444226 4').at(-1)).toMatchObject({ points: 400, turn: 1100, left: 6 });
  });

  it('adds nothing where the entry does not rise, or rises by less than the dice score alone', () => {
    const basic = under({ addToTriple: true }, 'basic');
    expect([keepsOf('234', '222', basic), keepsOf('222', '222', basic)]).toEqual([[], ['222=200']]);
    const meagre = { ...rules, scoring: { faces: { 1: [100, 200, 1000, 1050, 4000, 8000] } } };
    expect(keepsOf('113', '111', meagre)).toEqual(['11=3000', '1=100']);
    expect(describeTriple(resolveRules(basic), { triple: [2, 2, 2], size: 2 })).toBe(null);
  });

  it('has the risk of a roll fall by the open face', () => {
    const game = table(rules);
    play(game, '333246');
    expect(game.pending.zilchChance).toBeCloseTo((3 ** 3 - 3) / 6 ** 3, 12);
  });

  it('is handed on with the dice, also through a state that is plain JSON', () => {
    const game = table({ ...rules, piggyback: true });
    play(game, '666234 bank');
    const state = JSON.parse(JSON.stringify(game.state));
    const { events } = advance(state, { keep: [], action: 'piggyback', dice: [6, 2, 3] });
    expect(events.at(-1)).toMatchObject({ type: 'keep', turn: 1200 });
    expect(types(play(game, '623344'))).toBe('roll zilch round');
  });

  it('names what overshot an exact target', () => {
    const game = table({ ...rules, end: { target: 1000, finish: 'exact' } });
    expect(describeAfterKeep(play(game, '666234').at(-1), game.state)).toEqual([]);
    expect(describeEvent(play(game, '623').at(-1), game.state)).toContain('scored 600, but exactly 400');
  });

  it.each([
    ['66', '123', rules, 'three or more dice alike'],
    ['665', '123', rules, 'three or more dice alike'],
    ['6666', '123', rules, 'more than the 6'],
    ['666', '123', 'farkle', 'do not let dice add'],
  ])('refuses %s as open beside %s', (triple, roll, given, cause) => {
    expect(errorOf(() => keepsOf(roll, triple, given))).toContain(cause);
  });
});

describe('proving a turn', () => {
  const rules = under({ confirm: true });

  it.each([
    ['222346', false],
    ['111123 k1111', false],
    ['123452 k12345', false],
    ['123456 k123456', false],
    ['222134 k2221', true],
    ['112346 k11', true],
    ['111234 k11', true],
    ['123455 k123455', true],
    ['222346 134', true],
    ['123346 22234', false],
  ])('after %s may be banked: %s', (script, mayBank) => {
    const game = table(rules);
    play(game, script);
    expect(barAt(game)).toBe(mayBank ? null : 'prove it with a 1 or a 5');
    if (!mayBank) expect(refusal(game, 'bank')).toMatch(/^CANNOT_BANK: .*scores alone/);
  });

  it('is not done by a die that adds to a triple, unless it scores as much alone', () => {
    const [doubling, basic] = ['kingdom-come', 'basic'].map((it) =>
      table(under({ confirm: true, addToTriple: true }, it)),
    );
    for (const game of [doubling, basic]) play(game, '555234 k555 523');
    expect([doubling.pending.bar, basic.pending.bar]).toEqual(['confirm', null]);
    expect(barAt(doubling)).toBe('prove it with a 1');
  });

  it('takes any highest reading', () => {
    const barWith = (fullHouseBonus) => {
      const game = table(under({ confirm: true, meld: 0, scoring: { fullHouseBonus } }, 'zilch'));
      play(game, '444116');
      return game.pending.bar;
    };
    expect([barWith(200), barWith(250)]).toEqual([null, 'confirm']);
  });
});

describe('what a bank needs', () => {
  it('is few enough dice left, or hot dice', () => {
    const game = table(under({ bankDice: 2 }));
    play(game, '444236');
    expect([barAt(game), refusal(game, 'bank')]).toEqual(['roll down to two dice', expect.stringContaining('2 dice')]);
    play(game, '123 bank 123456 k123456 bank');
    expect(totals(game)).toEqual([500, 1500]);
  });

  it('is a round number, also of a total or a correction', () => {
    const game = table(under({ bankStep: 100 }));
    expect(refusal(game, '=350')).toContain('multiple of 100');
    play(game, '444526 k4445');
    expect([barAt(game), refusal(game, 'bank')]).toEqual(['cannot end in 50', expect.stringContaining('has 450')]);
    play(game, '52 bank =300');
    expect(refusal(game, { type: 'fix', round: 1, seat: 0, points: 450 })).toContain('multiple of 100');
    expect(totals(game)).toEqual([500, 300]);
  });

  it('is named when a correction takes a landing off its target', () => {
    const game = table(under({ bankStep: 100, end: { target: 1050, finish: 'exact' } }));
    play(game, '=500 =0 =550');
    expect(refusal(game, { type: 'fix', round: 1, seat: 0, points: 400 })).toContain('550 in round 2 then misses');
  });

  it('is counted in what a player needs', () => {
    const game = table(under({ bankStep: 100, meld: 350, end: { target: 2050 } }));
    play(game, '=500');
    expect(needsOf(game.state)).toMatchObject({ toMeld: 400, toLead: 600, toTarget: 2100 });
  });

  it.each([{ confirm: true }, { bankDice: 2 }, { bankStep: 100 }])('binds a win, but not a landing: %j', (keys) => {
    const [racing, landing] = ['immediately', 'exact'].map((finish) =>
      table(under({ ...keys, scoring: { faces: { 2: [0, 0, 250, 400, 800, 1600] } }, end: { target: 250, finish } })),
    );
    for (const game of [racing, landing]) play(game, '222346');
    expect([racing.pending.type, landing.isOver]).toEqual(['roll', true]);
  });
});

describe('a mixture that cannot be played', () => {
  const noSingles = { faces: { 1: [0, 0, 1000, 2000, 4000, 8000], 5: [0, 0, 500, 1000, 2000, 4000] } };
  const faceByFace = Object.fromEntries([1, 2, 3, 4, 5, 6].map((face) => [face, [0, 0, 500, 0, 0, 0]]));
  const onlyTriples = { faces: faceByFace, lowStraight: 0, highStraight: 0 };

  it.each([
    [{ bankStep: 50 }, '"bankStep" must be 100 or null'],
    [{ bankStep: 100, meld: 25 }, '"bankStep" must be 50 or null'],
    [{ bankStep: '100' }, 'one of null, 10, 20, 50, 100'],
    [{ bankDice: 6 }, 'one of null, 1, 2, 3, 4, 5'],
    [{ confirm: true, scoring: noSingles }, 'proved by a die that scores alone'],
    [{ bankDice: 1, hotDice: 'forced', scoring: onlyTriples }, 'hardly ever has all that a bank needs'],
  ])('is refused with the cause: %j', (keys, cause) => {
    expect(errorOf(() => resolveRules(under(keys)))).toContain(cause);
  });

  it('may be of the rules and the dice', () => {
    const errorWith = (dice, keys) => errorOf(() => resolveDice(dice, under(keys)));
    expect(errorWith('devils-head', { confirm: true })).toContain('Wild dice');
    expect(errorWith('devils-head', { addToTriple: true })).toContain('Wild dice');
    expect(errorWith('6x0/0/1/0/0/0', { confirm: true })).toContain('for ever');
    expect(resolveDice('devils-head', under({ bankDice: 2, bankStep: 100 }))).toHaveLength(6);
  });
});

describe('a saved game', () => {
  it('is version 3, with no new key, where none of these rules is on', () => {
    const { version, rules } = JSON.parse(saveGame(table('farkle')));
    expect([version, 'confirm' in rules]).toEqual([3, false]);
  });

  it('opens with all four, in the middle of a turn', () => {
    const text = fixture('game-v4-hand-rules.json');
    const game = loadGame(text);
    expect([totals(game), game.state.turnPoints, game.state.hand.triple]).toEqual([[1300, 0], 200, [2, 2, 2]]);
    expect(JSON.parse(saveGame(game))).toEqual(JSON.parse(text));
  });
});

it.each([
  ['zehntausend', { '11111': 4000, '44442': 800, '12345': 150, '23456': 50 }, { confirm: true, dice: 5, meld: 0 }],
  ['cinq-mille', { '12345': 750, '23456': 750, '33332': 600 }, { meld: 750, hotDice: 'forced', dice: 5 }],
  ['kostky', { '123456': 2000, '223344': 1500, '123452': 150, '222222': 1600 }, { minBank: 400, bankDice: 2 }],
  ['diez-mil', { '12345': 500, '23456': 500, '11112': 1100, '44442': 400 }, { instantWin: 'allAlike', dice: 5 }],
])('has %s as its sheet does', (preset, scores, keys) => {
  const end = preset === 'cinq-mille' ? { target: 5000, finish: 'exact' } : { target: 10_000, finish: 'immediately' };
  expect(PRESETS[preset]).toMatchObject({ ...keys, keep: 'choose', end });
  for (const [roll, points] of Object.entries({ ...scores, '111': 1000 }))
    expect(scoreRoll(faces(roll), preset).points, roll).toBe(points);
});
