import {
  AggressiveComputer,
  CATALOGUE,
  Human,
  resolveDice,
  resolveRules,
  SeededRandom,
  TimidComputer,
  withEnding,
  ZilchGame,
} from '@zilch-dice/engine';
import {
  advise,
  bankingCard,
  bestSets,
  hint,
  judge,
  OptimalComputer,
  positionOf,
  reviewGame,
  Solver,
  simulate,
} from '@zilch-dice/engine/analysis';
import { SolverService, stateOf } from '@zilch-dice/engine/coach';
import { formatDice } from '@zilch-dice/engine/rules';
import { cardText, describeMove, explainAdvice } from '@zilch-dice/engine/text';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { errorOf, play, table } from '../../test/helpers.js';
import { plainOwnRace, plainOwnRound, plainOwnTurns } from '../../test/plain-own-solver.js';
import { playable, randomSet } from '../../test/random-dice.js';
import { randomRules, rounds, target } from '../../test/random-rules.js';
import { sized } from '../../test/sized.js';

const RACE = withEnding('kingdom-come', { target: 2000 });
const plain = { turnRules: fc.constant({}), penalty: fc.constant(null), piggyback: fc.constant(false) };
const twoSets = (kinds) => fc.tuple(randomSet(kinds), randomSet(kinds));

describe('the solver, with own dice', () => {
  it.each([
    ['weighted', 0.012346, 765.5387, 732.2163, 0.735996],
    ['6xloaded', 0.032456, 665.9894, 645.772, 0.656107],
    ['devils-head', 0.030864, 654.2176, 635.9481, 0.653815],
    ['weighted,5xpie', 0.001454, 2531.9874, 1590.4837, 0.973715],
    ...sized([], [['weighted,pie,odd,king,grimy,favourable', 0.00347, 1332.6083, 1127.6147, 0.896542]]),
  ])('has the known figures for %s @slow', (set, zilch, perTurn, counted, wins) => {
    const card = bankingCard(RACE, set);
    expect(card.zilchChances.at(-1)).toBeCloseTo(zilch, 6);
    expect(card.pointsPerTurn).toBeCloseTo(perTurn, 4);
    const text = formatDice(resolveDice(set, RACE));
    expect(bestSets({ rules: RACE, own: set }).sets.find(({ dice }) => formatDice(dice) === text).points).toBeCloseTo(
      counted,
      4,
    );
    expect(new Solver(RACE, [set, null]).firstPlayerWins).toBeCloseTo(wins, 6);
  });

  it('agrees with a plain solver on a race, at every pair of totals @sized', () => {
    const rules = randomRules({ ...plain, most: 500, end: target(250, ['immediately', 'exact']) })
      .filter(({ scoring }) => scoring.faces[5][0] === 50)
      .map((it) => resolveRules({ ...it, dice: 5, hotDice: 'optional', meld: Math.min(it.meld, 200) }));
    fc.assert(
      fc.property(rules, twoSets(3), (rules, sets) => {
        const dice = playable(sets, rules);
        // Where a player cannot land from 50 short, the plain solver has no answer.
        fc.pre(dice?.every((set) => !set || set.some(({ weights }) => weights[4] > 0)) ?? false);
        const [solver, chance] = [new Solver(rules, dice), plainOwnRace(rules, dice)];
        for (let cell = 0; cell < 2 * (rules.end.target / 50) ** 2; cell++) {
          const [seat, size] = [cell % 2, rules.end.target / 50];
          const scores = [50 * (Math.floor(cell / 2) % size), 50 * Math.floor(cell / 2 / size)];
          const { start } = solver.plan(positionOf({ rules, scores, seat }));
          expect(start).toBeCloseTo(chance(seat, scores[seat], scores[1 - seat]), 6);
        }
      }),
      { seed: 19, numRuns: sized(2, 25) },
    );
  });

  it('agrees with a plain solver where a bank is only just worse than a roll', () => {
    const faces = {
      1: [50, 0, 50, 50, 0, 0],
      2: [0, 0, 0, 0, 50, 0],
      3: [0, 0, 0, 50, 0, 0],
      4: [0, 0, 50, 50, 0, 0],
      5: [50, 50, 0, 50, 0, 0],
      6: [0, 0, 0, 0, 0, 0],
    };
    const end = { target: 150, finish: 'immediately' };
    const rules = resolveRules({ scoring: { faces, highStraight: 50, fullHouseBonus: 0 }, meld: 0, dice: 5, end });
    const dice = [undefined, resolveDice('unlucky,devils-head', rules)];
    expect(new Solver(rules, dice).firstPlayerWins).toBeCloseTo(plainOwnRace(rules, dice)(0, 0, 0), 8);
  });

  it('agrees with a plain solver where the second seat answers with other dice', () => {
    const faces = Object.fromEntries(
      [1, 2, 3, 4, 5, 6].map((face) => [face, [face === 1 ? 50 : 0, face === 1 ? 100 : 0, 150, 200, 250, 0]]),
    );
    const small = { extends: 'basic', dice: 5, scoring: { faces } };
    const rules = resolveRules({ ...small, end: { rounds: 1 } });
    const dice = ['weighted,devils-head', '2xeven'].map((set) => resolveDice(set, rules));
    const expected = plainOwnRound(rules, dice, 2500);
    expect(new Solver(rules, dice).firstPlayerWins).toBeCloseTo(expected, 6);
    expect(new Solver(rules, dice, 'estimate').plan(positionOf({ rules })).start).toBeCloseTo(expected, 6);
    // Any bank reaches this target, and so is answered by one turn. Two zilches start the game again.
    const answered = resolveRules({ ...small, end: { target: 50, finish: 'round' } });
    const [first, second] = dice.map((set) => plainOwnTurns(rules, set));
    const reply = (made) =>
      second({ melded: true, bank: (points) => (Math.sign(points - made) + 1) / 2, zilch: 0, cap: made + 50 });
    const replies = Array.from({ length: 51 }, (_, level) => reply(50 * level));
    const wins = new Solver(answered, dice).firstPlayerWins;
    const zilch = 1 - second({ melded: true, bank: () => 1, zilch: 1 - wins, cap: 50 });
    expect(first({ melded: true, bank: (points) => 1 - replies[points / 50], zilch, cap: 2500 })).toBeCloseTo(wins, 6);
  });

  it('plays each seat for points with its own dice', () => {
    const rules = withEnding('kingdom-come', 'ask');
    const solver = new Solver(rules, ['weighted', null, '6xloaded']);
    const starts = [0, 1, 2].map((seat) => solver.plan(positionOf({ rules, scores: [0, 0, 0], seat })).start);
    expect(starts.map((it) => it.toFixed(4))).toEqual(['765.5387', '564.4376', '665.9894']);
  });

  it('estimates a race to within two points in a hundred @slow', () => {
    const dice = ['weighted,2xpie', 'ci,2xeven'];
    const [exact, estimate] = [new Solver(RACE, dice), new Solver(RACE, dice, 'estimate')];
    for (const scores of [
      [0, 0],
      [300, 1500],
      [1200, 400],
      [1800, 1900],
    ]) {
      for (const seat of [0, 1]) {
        const position = positionOf({ rules: RACE, scores, seat });
        expect(Math.abs(estimate.plan(position).start - exact.plan(position).start)).toBeLessThan(0.02);
      }
    }
  });

  it('knows that dice which cannot zilch win', () => {
    const set = '6x0/0/1/0/0/0';
    expect(new Solver(RACE, [set, null]).firstPlayerWins).toBe(1);
    const position = positionOf({ rules: RACE, scores: [0, 500, 0], dice: [set] });
    expect(advise({ rules: RACE, position, dice: [3, 3, 3, 3, 3, 3] }).moves[0].value).toBeCloseTo(1, 6);
    expect(cardText(bankingCard(RACE, set)).notes.join(' ')).toContain('roll on until you reach the target');
  });

  it('gives advice and a review that adds up, under any rules and dice @sized', () => {
    const rules = randomRules({
      most: 600,
      end: fc.oneof(fc.constant('ask'), rounds(2), target(700)),
      piggyback: fc.constant(false),
    });
    fc.assert(
      fc.property(rules, fc.array(randomSet(2), { minLength: 1, maxLength: 3 }), (rules, sets) => {
        const dice = playable(sets, rules);
        fc.pre(dice !== null);
        const game = new ZilchGame({ rules, dice, seed: 'any', players: dice.map((_, seat) => new Human(`P${seat}`)) });
        while (!game.isOver && game.state.round < 4) {
          game.apply(game.pending.type === 'round' ? { type: 'continue' } : hint(rules, game.state).moves[0]);
        }
        const { mistakes, players } = reviewGame(game);
        expect(mistakes).toEqual([]);
        for (const { start, luck, others, end } of players) expect(start + luck + others).toBeCloseTo(end, 5);
      }),
      { seed: 19, numRuns: sized(4, 30) },
    );
  });
});

describe('advice with own dice', () => {
  const position = positionOf({ rules: RACE, dice: ['weighted,2xpie'] });

  it('sets the worse die aside, names it, and says why', () => {
    const advice = advise({ rules: RACE, position, dice: [1, 2, 3, 1, 4, 6] });
    expect(advice.moves[0]).toMatchObject({ keep: [1], which: [3], action: 'roll', inHand: [0, 1, 2, 4, 5] });
    expect(describeMove(advice.moves[0])).toBe('Keep the 1 (Ordinary), roll 5 dice');
    const { played, cost } = judge(advice, { keep: [1], which: [0], action: 'roll' });
    expect([cost > 0, explainAdvice(advice, played)]).toEqual([
      true,
      'This keep scores the same, and leaves you better dice to roll.',
    ]);
    expect(errorOf(() => judge(advice, { keep: [1], action: 'roll' }))).toContain('say which of them');
  });

  it('takes the dice that were rolled in any order, and asks which they were', () => {
    const ask = (dice, inHand) => advise({ rules: RACE, position, turn: 200, dice, inHand });
    expect(ask([5, 1, 3], [5, 0, 2])).toEqual(ask([1, 3, 5], [0, 2, 5]));
    expect(errorOf(() => ask([5, 1, 3], undefined))).toContain('say which 3 of them were rolled');
  });

  it('holds no choice between like dice against a player, and one between unlike dice', () => {
    const mistakesKeeping = (which) => {
      const game = table(RACE, 2, ['weighted,2xpie']);
      play(game, '123114');
      game.apply({
        keep: [1, 1, 1].slice(0, which.length),
        which,
        action: 'roll',
        dice: [2, 2, 3, 3, 4].slice(0, 6 - which.length),
      });
      return reviewGame(game).decisions[0].cost;
    };
    expect(mistakesKeeping([4])).toBe(mistakesKeeping([3]));
    expect(mistakesKeeping([0])).toBeGreaterThan(mistakesKeeping([3]));
  });

  it('has a row of the card for each hand, which agrees with the hint', () => {
    const rules = withEnding(RACE, 'ask');
    const card = bankingCard(rules, 'weighted');
    const plan = new Solver(rules, ['weighted']).plan(positionOf({ rules, scores: [0] }));
    const { rows } = cardText(card);
    expect([rows.length, rows[0][0], rows.at(-1)[1]]).toEqual([11, 'Weighted, 5 × Ordinary', '27%']);
    for (const [at, hand] of card.hands.entries()) {
      if (hand[0].name !== 'weighted') continue;
      expect([plan.banks(card.bankAt[at], hand.length), plan.banks(card.bankAt[at] - 50, hand.length)]).toEqual([
        true,
        false,
      ]);
    }
  });

  it("sets puzzles with the player's own dice @slow", async () => {
    const cache = { read: async () => undefined, write: async () => {} };
    const service = new SolverService({ cache, pause: async () => {}, report() {} });
    const puzzle = await service.freshPuzzle(RACE, 'own', [], ['weighted,pie', 'odd']);
    const state = stateOf(puzzle);
    expect(state.players[state.seat].dice[0].name).toBe('weighted');
    expect(hint(RACE, state).moves).toEqual(advise(puzzle.question).moves);
  });
});

describe('the simulator, with own dice', () => {
  it('plays the game that `advance` plays from the same numbers @sized', () => {
    const rules = randomRules({ end: fc.oneof(rounds(4), target(2000)), piggyback: fc.constant(false) });
    fc.assert(
      fc.property(rules, twoSets(3), fc.string(), (rules, sets, seed) => {
        const dice = playable(sets, rules);
        // An ordinary hand takes one number here, and a LoadedDie two in a game.
        fc.pre(
          dice?.every((set) =>
            set?.every(
              ({ name, weights }) =>
                name !== 'loaded' && String(weights) !== String(Array(6).fill(weights[0] > 1 && weights[0])),
            ),
          ) ?? false,
        );
        const players = () => [new TimidComputer(), new AggressiveComputer()];
        const game = new ZilchGame({ rules, dice, players: players(), random: new SeededRandom(seed) });
        game.play();
        const seated = players();
        simulate({ rules, dice, players: seated, games: 1, random: new SeededRandom(seed) });
        expect(seated.map(({ total }) => total)).toEqual(game.players.map(({ total }) => total));
      }),
      { seed: 19, numRuns: sized(10, 150) },
    );
  });

  it("finds the solver's chance for Opal against herself, with the dice going round with the seats @slow", () => {
    const rules = withEnding(RACE, { target: 1000 });
    const dice = ['3xloaded,devils-head', null];
    const exact =
      (new Solver(rules, dice).firstPlayerWins + 1 - new Solver(rules, dice.toReversed()).firstPlayerWins) / 2;
    const { players } = simulate({
      rules,
      dice,
      players: [new OptimalComputer(), new OptimalComputer()],
      games: sized(5000, 50_000),
      seed: 'a',
    });
    expect(Math.abs(players[0].winRate - exact)).toBeLessThan(sized(0.021, 0.007));
  });
});

describe('the best set', () => {
  it('tries every set, counting like dice once, and ranks them by what a plain solver finds @slow', () => {
    const rules = resolveRules({ extends: RACE.name, dice: 5, meld: 500, minBank: 200, end: { target: 600 } });
    const { exhaustive, possible, sets } = bestSets({ rules, own: 'ci,fer,devils-head,hugo,9xordinary' });
    expect([exhaustive, possible, sets.length]).toEqual([true, 6, 6]);
    const worths = sets.map(({ dice }) =>
      plainOwnTurns(rules, dice)({ melded: true, bank: (points) => points, zilch: 0, cap: 600 }),
    );
    for (const [at, { points }] of sets.entries()) expect(points).toBeCloseTo(worths[at], 6);
    expect(worths).toEqual(worths.toSorted((a, b) => b - a));
  });

  it('counts all points where there is no target, and leaves out a set that cannot be played @slow', () => {
    const { sets, ordinary } = bestSets({ rules: withEnding(RACE, 'ask'), own: 'weighted,5xpie' });
    expect([sets[0].points.toFixed(4), ordinary.toFixed(4)]).toEqual(['2531.9874', '564.4376']);
    const endless = (rules) =>
      bestSets({ rules, own: '6x0/0/1/0/0/0' }).sets[0].dice.filter(({ name }) => name !== 'ordinary').length;
    expect([endless(RACE), endless('farkle')]).toEqual([6, 5]);
    expect(errorOf(() => bestSets({ rules: 'high-stakes', own: 'pie' }))).toContain('piggybacking');
  });

  it('is found by the search too, on stocks small enough to check @slow', () => {
    const stock = fc.uniqueArray(fc.constantFrom(...CATALOGUE.slice(1).map(({ name }) => name)), {
      minLength: sized(4, 8),
      maxLength: sized(4, 10),
    });
    fc.assert(
      fc.property(
        stock,
        fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 10, maxLength: 10 }),
        (names, counts) => {
          const own = names.map((name, at) => `${counts[at]}x${name}`).join();
          const rules = withEnding(RACE, { target: sized(1000, 3000) });
          const [all, searched] = [1e6, 0].map((tryAllUpTo) => bestSets({ rules, own, tryAllUpTo }));
          expect([all.exhaustive, searched.exhaustive, searched.tried < all.tried]).toEqual([true, false, true]);
          expect(searched.sets[0].points).toBe(all.sets[0].points);
        },
      ),
      { seed: 19, numRuns: sized(1, 5) },
    );
  });
});
