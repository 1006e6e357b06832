import { legalKeeps, resolveRules, withEnding } from '@zilch-dice/engine';
import { advise, bankingCard, hint, positionOf, reviewGame, Solver, solverFor } from '@zilch-dice/engine/analysis';
import { FINISHES } from '@zilch-dice/engine/rules';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chanceOf, distinctRolls, errorOf, faces, play, table } from '../../test/helpers.js';
import {
  plainLastRound,
  plainPoints,
  plainRace,
  plainRounds,
  plainSolo,
  plainTurns,
  plainTurnsToTarget,
} from '../../test/plain-solver.js';
import { penalties, randomRules, rounds, target } from '../../test/random-rules.js';
import { sized } from '../../test/sized.js';

const startOf = (solver: Solver, options) => solver.plan(positionOf({ rules: solver.rules, ...options })).start;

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

  it('has the known average for five dice, where an instant win counts for its points', () => {
    for (const instantWin of [null, 'allAlike']) {
      expect(bankingCard({ extends: 'kingdom-come', dice: 5, instantWin }).pointsPerTurn).toBeCloseTo(327.544141, 6);
    }
  });

  it('agrees with the plain solver under random rules, melded or not @sized', () => {
    const penalty = penalties.map((it) => it && { ...it, belowZero: true });
    const property = fc.property(randomRules({ most: 300, end: fc.constant('ask'), penalty }), (rules) => {
      const solver = new Solver(rules, 1);
      const plain = plainPoints(rules, 25_000);
      expect(solver.points.pointsPerTurn).toBeCloseTo(plain.perTurn, 4);
      expect(startOf(solver, { scores: [0] })).toBeCloseTo(plain.perTurn + plain.unmelded, 4);
    });
    fc.assert(property, { seed: 3, numRuns: sized(2, 6) });
  });
});

describe('a player alone', () => {
  const floored = { after: 2, points: 200, belowZero: false };

  it('gets the highest final total over some rounds, as the plain solver does', () => {
    const property = fc.property(randomRules({ most: 150, end: rounds(3) }), (rules) => {
      const [solver, position] = [new Solver(rules, 1), positionOf({ rules, scores: [0] })];
      solver.plan(position);
      const plain = plainSolo(rules, 9000)(rules.end.rounds, 0, false, 0);
      expect(solver.expectedTotal(position, 0, rules.end.rounds)).toBeCloseTo(plain, 4);
    });
    fc.assert(property, { seed: 8, numRuns: 5 });
  });

  it('finishes in the fewest turns, as the plain solver does @slow', () => {
    const penalty = fc.constantFrom(null, floored);
    const property = fc.property(randomRules({ most: 200, end: target(500), penalty }), (rules) => {
      const solver = new Solver(rules, 1);
      const turns = plainTurnsToTarget(rules, 9000);
      fc.pre(turns(0, false, 0) < 30);
      // Values are measured from being melded with the same total, in turns that are each worth the long-run average.
      const saved = turns(0, true, 0) - (turns(0, false, 0) - 1);
      expect(startOf(solver, { scores: [0] }) / Math.max(50, solver.points.pointsPerTurn)).toBeCloseTo(saved, 6);
    });
    fc.assert(property, { seed: 9, numRuns: sized(3, 8) });
  });

  it('fears a penalty less when it cannot take the total below zero @slow', () => {
    const rules = resolveRules({ extends: 'basic', dice: 5, penalty: floored, end: 'ask' });
    const zilchAt = (total) =>
      advise({ rules, dice: [1], position: positionOf({ rules, scores: [total], zilches: [1] }) });
    // Ten turns are as good as for ever here, since the floor is soon out of reach.
    const plain = plainSolo({ ...rules, end: { rounds: 10 } }, 9000, 2500);
    for (const total of sized([150], [50, 150, 400])) {
      const cost = plain(10, Math.max(0, total - 200), true, 0) - plain(10, total, true, 0);
      expect(zilchAt(total)).toMatchObject({ exact: true, zilchValue: expect.closeTo(cost, 2) });
    }
  });

  it('banks the points that finish a race, and is not told off for it', () => {
    const rules = 'kingdom-come';
    const [best] = advise({ rules, dice: faces('123346'), position: positionOf({ rules, scores: [3950] }) }).moves;
    expect(best).toMatchObject({ keep: [1], action: 'bank' });
    const game = table(rules, 1);
    play(game, '=3950 123346 bank');
    expect(reviewGame(game)).toMatchObject({ measure: 'pace', start: 0, decisions: [{ cost: 0 }] });
  });

  it('has no meld to make, or penalty to dodge, after the last round', () => {
    const zilchIn = (round) => {
      const rules = withEnding('zilch', { rounds: 3 });
      return advise({ rules, dice: [1], position: positionOf({ rules, scores: [0], round }) }).zilchValue;
    };
    expect([zilchIn(2) < 0, zilchIn(3)]).toEqual([true, 0]);
  });
});

describe('the card', () => {
  it.each([
    [{ extends: 'farkle', penalty: { after: 3, points: 1000 }, end: 'ask' }],
    [{ extends: 'five-dice', penalty: { after: 5, points: 2000 }, end: 'ask' }],
  ])('agrees with the hint in every state: %j', (rules) => {
    const card = bankingCard(rules);
    const runs = [{ ...card, zilches: 0 }, ...card.afterZilches];
    expect(runs).toHaveLength(rules.penalty.after);
    for (const { zilches, bankAt, beforeMeld } of runs) {
      for (const [total, thresholds] of [
        [5000, bankAt],
        [0, beforeMeld],
      ]) {
        const plan = solverFor(rules, 1).plan(positionOf({ rules, scores: [total], zilches: [zilches] }));
        for (const [index, least] of thresholds.entries()) {
          for (let turn = 50; turn <= 3000; turn += 50)
            expect(plan.banks(turn, index + 1)).toBe(turn >= (least ?? 1e9));
        }
      }
    }
  });

  it.each(['farkle', 'kingdom-come', 'basic', 'five-dice'])(
    'alone is within 10 points a turn of best play: %s',
    (preset) => {
      const { bankAt, keeps, pointsPerTurn } = bankingCard(preset);
      const hand = bankAt.length;
      const banks = (points, left) => points >= (bankAt[left - 1] ?? 1e9);
      const rolls = bankAt.map((_, index) =>
        distinctRolls(index + 1).map((roll) => [chanceOf(roll), legalKeeps(roll, preset)]),
      );
      const known = new Map();
      const worth = (points, dice) => {
        if (banks(points, dice) || points > 30_000) return points;
        if (!known.has(points + dice)) {
          const leftBy = (keep) => dice - keep.dice.length || hand;
          const score = (keep) =>
            keep.points + (banks(points + keep.points, leftBy(keep)) ? 0 : keeps.bonuses[leftBy(keep) - 1]);
          const worths = rolls[dice - 1].map(([chance, options]) => {
            const [chosen] = options.toSorted((a, b) => score(b) - score(a));
            return chosen ? chance * worth(points + chosen.points, leftBy(chosen)) : 0;
          });
          known.set(
            points + dice,
            worths.reduce((a, b) => a + b),
          );
        }
        return known.get(points + dice);
      };
      expect(pointsPerTurn - worth(0, hand)).toBeLessThan(10);
      expect(pointsPerTurn - worth(0, hand)).toBeCloseTo(keeps.cost, 1);
    },
  );

  it('asks for more to take over fewer dice, and says never to bank forced hot dice', () => {
    const { takeOverAt } = bankingCard('high-stakes');
    expect(takeOverAt).toEqual(takeOverAt.toSorted((a, b) => b - a));
    // One die scores one time in three, and a fresh turn averages over 500.
    expect(takeOverAt[0]).toBeGreaterThan(1000);
    expect([bankingCard('farkle').takeOverAt, bankingCard('five-dice').bankAt[4]]).toEqual([null, null]);
  });
});

describe('the chance to win', () => {
  it.each([
    ['kingdom-come', 0.557117],
    [withEnding('farkle', { target: 2000 }), 0.555405],
    [withEnding('zilch', { rounds: 1 }), 0.487234],
  ])('is the known one for game %#', (rules, chance) => {
    expect(new Solver(rules).firstPlayerWins).toBeCloseTo(chance, 6);
  });

  it.each([
    [{}, 'immediately', 0.579642],
    [{ dice: 5 }, 'immediately', 0.553099],
    [{ dice: 5, instantWin: 'allAlike' }, 'immediately', 0.553029],
    [{ hotDice: 'forced' }, 'immediately', 0.579601],
    [{}, 'exact', 0.572881],
    [{}, 'round', 0.453998],
  ])('is the known one with the turn rules %j and %s', (keys, finish, chance) => {
    const solver = new Solver({ extends: 'kingdom-come', ...keys, end: { target: 2000, finish } });
    expect(solver.firstPlayerWins).toBeCloseTo(chance, 6);
  });

  const solvable = { penalty: fc.constant(null), piggyback: fc.constant(false) };

  it.each(FINISHES)('agrees with the plain solver in short races under random rules: %s @sized', (finish) => {
    const property = fc.property(randomRules({ most: 200, end: target(300, [finish]), ...solvable }), (rules) => {
      const [solver, plain] = [new Solver(rules), plainRace(rules, 10_000)];
      const near = rules.end.target - 50;
      for (const scores of [
        [0, 0],
        [0, near],
        [near, 0],
      ]) {
        for (const seat of [0, 1]) {
          expect(startOf(solver, { scores, seat })).toBeCloseTo(plain(seat, scores[seat], scores[1 - seat]), 6);
        }
      }
    });
    fc.assert(property, { seed: 4, numRuns: sized(1, 5) });
  });

  it('gives a race that nobody can finish to the leader', () => {
    const rules = {
      extends: 'basic',
      scoring: { faces: { 5: [0, 0, 500, 0, 0, 0] } },
      end: { target: 1050, finish: 'exact' },
    };
    const solver = new Solver(rules);
    expect(startOf(solver, { scores: [1000, 1000] })).toBeCloseTo(0.5, 6);
    // Nothing scores 50, so the other can only draw level at 1,000, and has all the time needed.
    expect(startOf(solver, { scores: [1000, 300] })).toBeCloseTo(0.5, 6);
    expect(solver.firstPlayerWins).toBeCloseTo(0.5, 6);
    expect(startOf(solver, { scores: [950, 1000] })).toBeCloseTo(1, 6);
  });

  it('agrees with the plain solver over a few rounds under random rules @sized', () => {
    const property = fc.property(randomRules({ most: 150, end: rounds(2), ...solvable }), (rules) => {
      const [solver, plain] = [new Solver(rules), plainRounds(rules, 9000)];
      const turns = 2 * rules.end.rounds;
      expect(solver.firstPlayerWins).toBeCloseTo(plain(turns, 0, false, false), 6);
      expect(startOf(solver, { scores: [900, 600], seat: 1 })).toBeCloseTo(plain(turns - 1, -300, true, true), 6);
    });
    fc.assert(property, { seed: 5, numRuns: sized(2, 5) });
  });

  it('is exact in the last two turns of a game for two, with any penalty @sized', () => {
    const penalty = penalties.filter(Boolean);
    const runs = fc.tuple(fc.nat(3), fc.nat(3));
    const rules = randomRules({ most: 150, end: fc.constant({ rounds: 5 }), penalty, piggyback: fc.constant(false) });
    const property = fc.property(rules, runs, fc.integer({ min: 1, max: 12 }), (rules, runs, level) => {
      const [scores, zilches] = [[300, 50 * level], runs.map((run) => run % rules.penalty.after)];
      const plan = new Solver(rules).plan(positionOf({ rules, scores, zilches, round: 5 }));
      expect([plan.isExact, plan.start]).toEqual([
        true,
        expect.closeTo(plainLastRound(rules, 9000, scores, zilches), 6),
      ]);
    });
    fc.assert(property, { seed: 7, numRuns: sized(3, 8) });
  });

  it("counts a rival's coming penalty", () => {
    const bankWith = (scores, zilches, round) => {
      const position = positionOf({ rules: 'facebook', scores, zilches, round });
      return advise({ rules: 'facebook', position, turn: 200, dice: [1, 2] }).moves.find((it) => it.action === 'bank')
        .value;
    };
    // 5,300 beats 5,600 exactly when the rival fails to make the minimum bank.
    const fails = 1 - plainTurns(resolveRules('facebook'), 300)({ melded: true, bank: () => 1, zilch: 0 });
    expect(bankWith([5000, 5600], [0, 2], 10)).toBeCloseTo(fails, 6);
    expect(bankWith([5000, 5600], [0, 1], 10)).toBe(0);
    expect(bankWith([5000, 5600, 0], [0, 2, 0], 10)).toBeCloseTo(fails, 2);
    expect(bankWith([5000, 5600], [0, 2], 9)).toBeGreaterThan(bankWith([5000, 5600], [0, 0], 9) + 0.01);
  });

  it('solves only what a position can lead to, and gives the same answer as a full solve', () => {
    const rules = withEnding('farkle', { target: 2500 });
    const [part, whole] = [new Solver(rules), new Solver(rules)];
    expect(whole.firstPlayerWins).toBeGreaterThan(0.5);
    expect(startOf(part, { scores: [2000, 2250] })).toBe(startOf(whole, { scores: [2000, 2250] }));
    expect(part.solved.filter((chance) => !Number.isNaN(chance)).length).toBeLessThan(whole.solved.length / 20);
  });

  it('leaves jobs over three times the size of farkle to the estimate, when it is for play', () => {
    const pairs = Object.fromEntries(
      [2, 3, 4, 6].map((face) => [face, [0, 50 * face, 100 * face, 200 * face, 400 * face, 800 * face]]),
    );
    const slow = [
      { extends: 'playr', penalty: null, end: { target: 20_000 } },
      { extends: 'playr', penalty: null, scoring: { nothing: 0, faces: pairs } },
    ];
    for (const rules of slow)
      expect([solverFor(rules, 2, 'play').exact, solverFor(rules, 2).exact]).toEqual([false, true]);
    for (const rules of ['farkle', 'basic', 'five-dice', withEnding('zilch', { rounds: 20 })])
      expect(new Solver(rules, 2, 'play').exact).toBe(true);
  });

  it.each([
    ['zilch', 2, 'points', true],
    ['farkle', 1, 'points', true],
    ['farkle', 2, 'win', true],
    ['farkle', 3, 'win', false],
    ['playr', 2, 'win', false],
    ['high-stakes', 2, 'win', false],
    ['five-dice', 2, 'win', true],
    [{ end: { target: 20_000 } }, 2, 'win', true],
    [{ end: { target: 20_050 } }, 2, 'win', false],
    [{ end: { rounds: 20 } }, 2, 'win', true],
    [{ end: { rounds: 21 } }, 2, 'win', false],
  ])('says what it maximises for %j with %i seats', (rules, seats, objective, exact) => {
    expect(new Solver(rules, seats)).toMatchObject({ objective, exact });
  });

  it('works in slices that report rising progress', () => {
    const solver = new Solver(withEnding('basic', { target: 1000 }));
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

  it('offers only what does not overshoot an exact target, and banks a landing', () => {
    const rules = { extends: 'basic', end: { target: 1000, finish: 'exact' } };
    const ask = (dice) => advise({ rules, dice: faces(dice), position: positionOf({ rules, scores: [900, 0] }) });
    expect(
      ask('115234')
        .moves.map(({ keep, action }) => `${keep} ${action}`)
        .sort(),
    ).toEqual(['1 bank', '5 bank', '5 roll']);
    expect(ask('115234').moves[0]).toMatchObject({ keep: [1], value: 1 });
    expect(ask('222346')).toMatchObject({ moves: [], outcome: 'overshoot' });
  });

  it('values taking over, and what a bank hands to the next player', () => {
    const position = positionOf({ rules: 'farkle', scores: [3000, 3000] });
    const atOffer = (points, left) => advise({ rules: 'high-stakes', position, dice: [], offer: { points, left } });
    expect([atOffer(2000, 5), atOffer(100, 1)]).toMatchObject([
      { exact: false, moves: [{ action: 'piggyback' }, { action: 'roll' }] },
      { exact: false, moves: [{ action: 'roll' }, { action: 'piggyback' }] },
    ]);
    const bank = (dice) =>
      advise({ rules: 'high-stakes', position, turn: 1900, dice }).moves.find((it) => it.action === 'bank');
    expect(bank(faces('12')).value).toBeGreaterThan(bank(faces('123346')).value + 0.05);
  });

  it.each([
    [{ seat: 5 }, /no such seat/],
    [{ round: 0 }, /"round" is missing or wrong/],
    [{ round: 11 }, /end with round 10/],
    [{ closer: 1 }, /has reached the target/],
    [{ players: [{ total: 100 }, { total: 0 }] }, /"players.0.melded" is missing or wrong/],
    [{ players: [{ total: 75, melded: true, zilches: 0 }] }, /"players.0.total"/],
  ])('refuses a position built by hand with %j', (fault, message) => {
    const position = { ...positionOf(), ...fault };
    expect(errorOf(() => advise({ rules: 'facebook', dice: [1], position }))).toMatch(message);
  });

  it('estimates where an adjustment has given points before the meld, and an exact solver refuses', () => {
    const rules = withEnding('farkle', { target: 1000 });
    const position = positionOf({ rules, scores: [100, 0], melded: [false, false] });
    expect(advise({ rules, dice: [1], position }).exact).toBe(false);
    expect(errorOf(() => new Solver(rules).plan(position))).toMatch(/^BAD_POSITION.*came from turns/);
  });

  it.each([
    [{ scores: [25, 0] }, /multiple of 50/],
    [{ scores: [-50, 0] }, /multiple of 50 from 0/],
    [{ seat: 2 }, /no such seat/],
    [{ zilches: [0] }, /each of the 2 seats/],
    [{ rules: 'facebook', zilches: [0, 3] }, /from 0 to 2/],
    [{ rules: 'five-dice', scores: [0, 5000] }, /already over/],
    [{ rules: 'facebook', round: 11 }, /from 1 to 10/],
    [{ rules: 'basic', scores: [0, 10_000] }, /already over/],
    [{ rules: 'farkle', scores: [10_000, 0] }, /already over/],
  ])('refuses the position %j', (options, message) => {
    expect(errorOf(() => positionOf(options))).toMatch(message);
  });
});

it('solves a turn once, whether or not its position says that nobody has left', () => {
  const solver = solverFor('farkle', 3);
  const position = (extra) => ({
    seat: 0,
    round: 1,
    closer: null,
    players: Array(3).fill({ total: 0, melded: false, zilches: 0, ...extra }),
  });
  expect(solver.plan(position({}))).toBe(solver.plan(position({})));
  expect(solver.plan(position({}))).toBe(solver.plan(position({ hasLeft: false })));
});
