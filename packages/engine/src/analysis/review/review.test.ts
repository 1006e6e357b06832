import { createPlayer, StandardComputer, withEnding, ZilchGame } from '@zilch-dice/engine';
import { createAnyPlayer, reviewGame } from '@zilch-dice/engine/analysis';
import { describe, expect, it } from 'vitest';
import { play, table } from '../../../test/helpers.js';

function played(rules, kinds: string[], seed: string) {
  const game = new ZilchGame({ rules, seed, players: kinds.map((kind) => createAnyPlayer({ kind, name: kind })) });
  for (game.play(); !game.isOver; game.play()) game.apply({ type: game.snapshot().round < 8 ? 'continue' : 'stop' });
  return game;
}

const tables = [
  ['a race', withEnding('farkle', { target: 2000 }), 2],
  ['rounds', withEnding('zilch', { rounds: 4 }), 2],
  ['points', 'zilch', 2],
  ['points with a penalty', withEnding('facebook', 'ask'), 3],
  ['an estimate for two', withEnding('playr', { target: 3000 }), 2],
  ['an estimate for four', 'kingdom-come', 4],
];

describe.each(tables)('a review of %s', (_, rules, seats) => {
  const kinds = ['optimal', 'aggressive', 'timid', 'standard'].slice(0, seats);
  const games = ['a', 'b', 'c', 'd'].map((seed) => played(rules, kinds, seed));
  const reviews = games.map(reviewGame);

  it('finds no mistake by Opal, and some by Alice', () => {
    const decisions = reviews.flatMap((review) => review.decisions);
    const opals = decisions.filter(({ seat }) => seat === 0);
    expect(opals.length).toBeGreaterThan(5);
    for (const { played, best, cost } of opals) expect([played, cost]).toEqual([best, 0]);
    expect(reviews.flatMap((review) => review.mistakes).some(({ seat }) => seat === 1)).toBe(true);
  });

  it('adds up to the result', () => {
    for (const [index, { objective, start, end, players, decisions }] of reviews.entries()) {
      const { winners, totals } = games[index].events.at(-1);
      for (const [seat, { start, luck, cost, others }] of players.entries()) {
        const result = objective === 'points' ? totals[seat] : Number(winners.includes(seat)) / winners.length;
        expect(start + luck - cost + others).toBeCloseTo(result, 8);
        expect(decisions.filter((it) => it.seat === seat).reduce((sum, it) => sum + it.cost, 0)).toBeCloseTo(cost, 8);
      }
      const [first, second] = players;
      if (objective === 'points') expect(start + first.luck - first.cost).toBeCloseTo(end, 8);
      else if (seats === 2) expect(start + first.luck - first.cost - second.luck + second.cost).toBeCloseTo(end, 9);
    }
  });
});

describe('a review', () => {
  it('prices luck and a mistake as a hand calculation does', () => {
    const game = table(withEnding('zilch', { rounds: 1 }));
    play(game, '=1000 666234 555');
    const ahead = reviewGame(game);
    expect(ahead.end).toBeCloseTo(0, 9);
    play(game, '233446');
    const { mistakes, players, moments } = reviewGame(game);
    // Bo could have banked 1,100 and won, and lost it to the 5/216 chance of a zilch.
    expect(mistakes).toMatchObject([{ seat: 1, played: { action: 'roll' }, best: { action: 'bank', value: 1 } }]);
    expect(players[1].cost).toBeCloseTo(5 / 216, 9);
    expect(moments.at(-1).change).toBeCloseTo(-211 / 216, 9);
  });

  it('shows turns entered as a total as not reviewed', () => {
    const game = table('zilch', 1);
    play(game, '=1500 continue =0 stop');
    const { players, decisions, moments } = reviewGame(game);
    expect(players[0]).toMatchObject({ luck: 0, cost: 0, end: expect.closeTo(1500, 9) });
    expect(players[0].start + players[0].unreviewed).toBeCloseTo(1500, 9);
    expect([decisions, moments.map(({ type }) => type)]).toEqual([[], ['start', 'result', 'result']]);
  });

  it('measures luck against the average roll, so that it averages to nothing', () => {
    const luck = Array.from({ length: 40 }, (_, seed) => {
      const players = [new StandardComputer()];
      const game = new ZilchGame({ players, rules: withEnding('zilch', { rounds: 50 }), seed: String(seed) });
      game.play();
      return reviewGame(game).players[0].luck;
    });
    const mean = luck.reduce((a, b) => a + b) / 40;
    const error = Math.sqrt(luck.reduce((sum, it) => sum + (it - mean) ** 2, 0) / 39 / 40);
    expect(Math.abs(mean)).toBeLessThan(3 * error);
  });

  it('of a game not yet begun is its start', () => {
    const players = ['a', 'b'].map((name) => createPlayer({ kind: 'human', name }));
    const { start, end } = reviewGame(new ZilchGame({ players, rules: 'kingdom-come' }));
    expect([start, end]).toEqual([expect.closeTo(0.557117, 6), start]);
  });
});
