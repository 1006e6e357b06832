import { withEnding } from '@zilch-dice/engine';
import { advise, bankingCard, hint, positionOf, Solver } from '@zilch-dice/engine/analysis';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { errorOf, faces, play, table } from '../../test/helpers.js';
import { plainPoints, plainRace, plainRounds } from '../../test/plain-solver.js';
import { randomRules, rounds, target } from '../../test/random-rules.js';

const startOf = (solver: Solver, options) => solver.plan(positionOf({ rules: solver.rules, ...options })).roll(0, 6);

describe('best play for points', () => {
  it.each([
    ['zilch', 630.608576, [350, 300, 450, 1050, 3400, 20_450]],
    ['farkle', 542.063244, [300, 250, 400, 950, 2800, 16_800]],
    ['kingdom-come', 564.43762, [300, 250, 450, 1050, 3400, 12_950]],
    ['basic', 446.57144, [250, 250, 400, 1000, 2900, 10_050]],
    ['playr', 620.854672, [350, 300, 450, 1050, 3150, null]],
  ])('has the known card for %s', (preset, pointsPerTurn, bankAt) => {
    expect(bankingCard(preset)).toMatchObject({ pointsPerTurn: expect.closeTo(pointsPerTurn, 6), bankAt });
  });

  it('has the known average for facebook', () => {
    expect(bankingCard('facebook').pointsPerTurn).toBeCloseTo(545.902143, 6);
  });

  it('agrees with the plain solver under random rules, melded or not', () => {
    const property = fc.property(randomRules({ most: 300, end: fc.constant('ask') }), (rules) => {
      const solver = new Solver(rules);
      const plain = plainPoints(rules, 25_000);
      expect(solver.points.pointsPerTurn).toBeCloseTo(plain.perTurn, 4);
      expect(startOf(solver, {})).toBeCloseTo(plain.perTurn + plain.unmelded, 4);
    });
    fc.assert(property, { seed: 3, numRuns: 6 });
  });
});

describe('the chance to win', () => {
  it.each([
    ['kingdom-come', 0.557117],
    [withEnding('farkle', { target: 2000 }), 0.555405],
    [withEnding('zilch', { rounds: 1 }), 0.487234],
    [withEnding('zilch', { rounds: 10 }), 0.48213],
  ])('is the known one for game %#', (rules, chance) => {
    expect(new Solver(rules).firstPlayerWins).toBeCloseTo(chance, 6);
  });

  it('agrees with the plain solver in short races under random rules', () => {
    const property = fc.property(randomRules({ most: 200, end: target(300), penalty: fc.constant(null) }), (rules) => {
      const [solver, plain] = [new Solver(rules), plainRace(rules, 10_000)];
      for (const [a, b] of [
        [0, 0],
        [0, rules.end.target - 50],
        [rules.end.target - 50, 0],
      ]) {
        expect(startOf(solver, { scores: [a, b] })).toBeCloseTo(plain(a, b), 6);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 8 });
  });

  it('agrees with the plain solver over a few rounds under random rules', () => {
    const property = fc.property(randomRules({ most: 150, end: rounds(2), penalty: fc.constant(null) }), (rules) => {
      const [solver, plain] = [new Solver(rules), plainRounds(rules, 9000)];
      const turns = 2 * rules.end.rounds;
      expect(solver.firstPlayerWins).toBeCloseTo(plain(turns, 0, false, false), 6);
      expect(startOf(solver, { scores: [900, 600], seat: 1 })).toBeCloseTo(plain(turns - 1, -300, true, true), 6);
    });
    fc.assert(property, { seed: 5, numRuns: 4 });
  });

  it.each([
    ['zilch', 2, 'points', true],
    ['farkle', 1, 'points', true],
    ['farkle', 2, 'win', true],
    ['farkle', 3, 'win', false],
    ['playr', 2, 'win', false],
    [{ end: { target: 20_000 } }, 2, 'win', true],
    [{ end: { target: 20_050 } }, 2, 'win', false],
    [{ end: { rounds: 20 } }, 2, 'win', true],
    [{ end: { rounds: 21 } }, 2, 'win', false],
  ])('says what it maximises for %j with %i seats', (rules, seats, objective, exact) => {
    expect(new Solver(rules, seats)).toMatchObject({ objective, exact });
  });

  it('works in slices that report rising progress', () => {
    const solver = new Solver(withEnding('basic', { target: 500 }));
    const shares = [solver.work()];
    while (shares.at(-1) < 1) shares.push(solver.work());
    expect(shares.length).toBeGreaterThan(5);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  });
});

describe('advice', () => {
  it('values a last roll as a hand calculation does', () => {
    // Level on the last turn with one die: a bank ties, and any score (1 in 3) wins.
    const rules = withEnding('zilch', { rounds: 1 });
    const position = positionOf({ rules, scores: [2000, 1000], seat: 1 });
    expect(advise({ rules, position, turn: 900, dice: [1, 2] })).toMatchObject({
      objective: 'win',
      exact: true,
      moves: [
        { keep: [1], action: 'bank', value: 0.5 },
        { keep: [1], action: 'roll', value: expect.closeTo(1 / 3, 9) },
      ],
    });
  });

  it('ranks every legal move and no other', () => {
    const { moves } = advise({ rules: 'facebook', dice: faces('111523'), position: positionOf({ scores: [0] }) });
    expect(moves.map(({ keep, action }) => `${keep.join('')} ${action}`).sort()).toEqual([
      '1 roll',
      '11 roll',
      '111 bank',
      '111 roll',
      '1115 bank',
      '1115 roll',
      '115 roll',
      '15 roll',
      '5 roll',
    ]);
    expect(moves[0]).toMatchObject({ keep: [1, 1, 1, 5], action: 'bank', value: 1050 });
    expect(advise({ dice: [2, 3] }).moves).toEqual([]);
  });

  it('follows the card, however large the turn', () => {
    const best = (turn) =>
      advise({ dice: [1], turn: turn - 100, position: positionOf({ scores: [1000] }) }).moves[0].action;
    expect([20_400, 20_450, 900_000].map(best)).toEqual(['roll', 'bank', 'bank']);
  });

  it('rolls on past the target when the other player is close behind', () => {
    const rules = withEnding('farkle', { target: 2000 });
    const position = positionOf({ rules, scores: [1900, 1950] });
    expect(advise({ rules, position, dice: faces('123346') }).moves[0].action).toBe('roll');
  });

  it('hints in a game with real dice, before the keep and after', () => {
    const game = table('facebook');
    play(game, '111523');
    const [best] = hint(game.rules, game.snapshot()).moves;
    play(game, `k${best.keep.join('')}`);
    expect(hint(game.rules, game.snapshot()).moves[0]).toEqual({ ...best, keep: [] });
  });

  it.each([
    [{ scores: [25, 0] }, /multiple of 50/],
    [{ scores: [-50, 0] }, /multiple of 50 from 0/],
    [{ seat: 2 }, /no such seat/],
    [{ rules: 'facebook', round: 11 }, /from 1 to 10/],
    [{ rules: 'basic', scores: [0, 10_000] }, /already over/],
    [{ rules: 'farkle', scores: [10_000, 0] }, /already over/],
  ])('refuses the position %j', (options, message) => {
    expect(errorOf(() => positionOf(options))).toMatch(message);
  });
});
