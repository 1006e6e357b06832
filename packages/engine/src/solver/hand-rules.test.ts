// Solving under the rules that look beyond one roll's faces.
import { resolveRules, StandardComputer } from '@zilch-dice/engine';
import { advise, bankingCard, bestSets, positionOf, Solver, simulate } from '@zilch-dice/engine/analysis';
import { cardText } from '@zilch-dice/engine/text';
import { describe, expect, it } from 'vitest';
import { plainRace, plainRounds } from '../../test/plain-solver.js';
import { sized } from '../../test/sized.js';

const ALL_FOUR = { addToTriple: true, confirm: true, bankDice: 3, bankStep: 100 };
const race = (preset, keys, target = 2000, finish = 'immediately') =>
  resolveRules({ extends: preset, ...keys, end: { target, finish } });

describe.each([
  ['kingdom-come', { addToTriple: true }, 0.569205, 684.5234, 525.759],
  ['kingdom-come', { confirm: true }, 0.56805, 498.183648, 437.742],
  ['kingdom-come', { bankDice: 2 }, 0.576, 549.349499, 488.888],
  ['kingdom-come', { bankStep: 100 }, 0.57178, 520.49791, 357.37],
  ['kingdom-come', ALL_FOUR, 0.552522, 532.716866, 352.579],
  ['zilch', { addToTriple: true }, 0.563073, 671.764267, 614.423],
  ['zilch', { confirm: true }, 0.546414, 529.715084, 488.669],
  ['zilch', { bankDice: 2 }, 0.55565, 602.435874, 600.711],
  ['zilch', { bankStep: 100 }, 0.546102, 528.621981, 461.728],
  ['zilch', ALL_FOUR, 0.535962, 453.530727, 374.932],
])('%s with %j', (preset, keys, chance, points, stans) => {
  it('has the known chance and points', () => {
    const solver = new Solver(race(preset, keys));
    expect(Math.abs(solver.firstPlayerWins - chance)).toBeLessThan(1e-6);
    expect(solver.points.pointsPerTurn).toBeCloseTo(points, 5);
  });

  it("has Stan's known points in the simulator @slow", () => {
    const rules = { extends: preset, ...keys, meld: 0, end: { rounds: 1000 } };
    const { players } = simulate({ rules, players: [new StandardComputer()], games: 2000, seed: 'stan' });
    // A turn's standard deviation is under 1,000, so this is over three of the mean's.
    expect(Math.abs(players[0].pointsPerTurn - stans)).toBeLessThan(2.5);
  });
});

it.each([
  ['immediately', ALL_FOUR],
  ['exact', ALL_FOUR],
  ['lastTurn', { confirm: true, bankStep: 100 }],
  ['round', { bankDice: 2, bankStep: 100 }],
])('is within 1e-6 of the plain solver at all totals, also between banks: %s, %j @sized', (finish, keys) => {
  const rules = race('kingdom-come', { ...keys, dice: 5 }, sized(150, 400), finish);
  const [solver, plain] = [new Solver(rules), plainRace(rules, 10_000)];
  expect(solver.firstPlayerWins).toBeCloseTo(plain(0, 0, 0), 6);
  const totals = Array.from({ length: rules.end.target / 50 }, (_, steps) => 50 * steps).reverse();
  for (const scores of totals.flatMap((first) => totals.map((second) => [first, second])))
    expect(solver.plan(positionOf({ rules, scores })).start).toBeCloseTo(plain(0, ...scores), 6);
});

it('is within 1e-6 of the plain solver over two rounds @slow', () => {
  const rules = resolveRules({ extends: 'basic', ...ALL_FOUR, dice: 5, end: { rounds: 2 } });
  expect(new Solver(rules).firstPlayerWins).toBeCloseTo(plainRounds(rules, 12_000)(4, 0, false, false), 6);
});

it('advises on an open triple', () => {
  const rules = race('kingdom-come', { addToTriple: true });
  const [question, triple] = [{ rules, dice: [6, 1, 3], turn: 600 }, [6, 6, 6]];
  const turnsOf = ({ moves }) => [...new Set(moves.map(({ turn }) => turn))].sort((a, b) => a - b);
  expect([turnsOf(advise(question)), turnsOf(advise({ ...question, triple }))]).toEqual([[700], [700, 1200, 1300]]);
});

it('keeps fewer points where only those can be banked', () => {
  const rules = race('kingdom-come', { bankStep: 100 });
  const { moves } = advise({ rules, dice: [1, 5, 2], turn: 1900 });
  expect(moves[0]).toMatchObject({ keep: [1], action: 'bank', value: 1 });
});

it.each([{ bankStep: 100 }, { confirm: true }, ALL_FOUR])(
  'has a card of six columns that the hint agrees with: %j',
  (keys) => {
    const rules = { extends: 'kingdom-come', ...keys, end: 'ask' };
    const [card, plan] = [bankingCard(rules), new Solver(rules, 1).plan(positionOf({ rules, scores: [1000] }))];
    expect([card.bankAt.length, card.keeps]).toEqual([6, null]);
    for (const [at, least] of card.bankAt.entries()) {
      const turns = Array.from({ length: 200 }, (_, steps) => 50 * (steps + 1));
      expect(turns.find((turn) => plan.banks(turn, at + 1)) ?? null).toBe(least);
    }
    expect(cardText(card).notes.join(' ')).toContain('the card leaves that to the hint');
  },
);

it('leaves wild dice out of the best sets where they cannot be played', () => {
  const { sets, leavesOutWild } = bestSets({ own: 'devils-head,weighted', rules: 'zehntausend' });
  expect(sets.map(({ dice }) => dice[0].name)).toEqual(['weighted', 'ordinary']);
  expect(leavesOutWild).toBe(true);
});
