import { createPlayer, PRESETS, resolveRules, withEnding, ZilchGame } from '@zilch-dice/engine';
import { createAnyPlayer, reviewGame } from '@zilch-dice/engine/analysis';
import { describeRung, SolverService } from '@zilch-dice/engine/coach';
import { verdictOf } from '@zilch-dice/engine/text';
import { describe, expect, it } from 'vitest';
import { play, table } from '../../../test/helpers.js';
import { sized } from '../../../test/sized.js';

const FARKLE = resolveRules({ extends: 'farkle', meld: 0, end: 'ask' });
/** The best points a turn under those rules. */
const WORTH = 542.063244;

function reviewed(rules, script: string, seats = 1) {
  const game = table(rules, seats);
  play(game, script);
  return reviewGame(game).players;
}

function played(rules, players, rounds: number, seed: string) {
  const game = new ZilchGame({ rules, seed, players });
  for (game.play(); !game.isOver; game.play()) game.apply({ type: game.state.round < rounds ? 'continue' : 'stop' });
  return game;
}

describe('accuracy', () => {
  it("is the share of the turns' worth that was kept, whatever the dice then did", () => {
    // With 3,000 and two dice, a roll zilches 4 times in 9. The two turns differ only in how that one fell.
    const [lucky, unlucky] = ['15 k15 234466', '23'].map((end) => reviewed(FARKLE, `111123 k1111 ${end} stop`)[0]);
    expect(unlucky.cost).toBeGreaterThan(200);
    expect(unlucky).toMatchObject({ turns: 1, accuracy: expect.closeTo(1 - unlucky.cost / WORTH, 6) });
    expect(unlucky.lostTo).toEqual({ risk: expect.closeTo(unlucky.cost / WORTH, 6) });
    expect(lucky.accuracy).toBeCloseTo(unlucky.accuracy, 9);
  });

  it('leaves out turns entered as totals, and is null with no other', () => {
    const [mixed] = reviewed(FARKLE, '=500 continue 111123 k1111 23 continue 123346 =400 continue 234466 stop');
    expect(mixed).toMatchObject({ turns: 2, accuracy: expect.closeTo(1 - mixed.cost / (2 * WORTH), 6) });
    expect(reviewed(FARKLE, '=500 stop')[0]).toMatchObject({ turns: 0, accuracy: null });
  });

  it('is never below 0', () => {
    // Bo has won with 1,050, and rolls two dice. That gives up 4/9 of a win, in a turn that was worth less.
    const [, bo] = reviewed(withEnding('zilch', { rounds: 1 }), '=1000 111523 23', 2);
    expect(bo).toMatchObject({ cost: expect.closeTo(4 / 9, 9), accuracy: 0 });
  });

  it.each([withEnding('farkle', { target: 2000 }), 'zilch', withEnding('playr', { target: 2000 })])(
    'is 100% for Opal, and is in the verdict (%#)',
    (rules) => {
      const players = ['optimal', 'aggressive'].map((kind) => createAnyPlayer({ kind, name: kind }));
      const review = reviewGame(played(rules, players, 8, 'a'));
      expect(review.players.map(({ accuracy }) => accuracy === 1)).toEqual([true, false]);
      expect(JSON.stringify(verdictOf(review, 0))).toContain('Accuracy: 100%.');
    },
  );

  it.each([
    ['standard', 0.953],
    ['timid', 0.964],
    ['aggressive', 0.74],
  ])("comes to %s's points a turn over the best, in a long game @sized", (kind, share) => {
    const rules = { extends: 'zilch', meld: 0 };
    const games = Array.from({ length: sized(1, 16) }, (_, seed) =>
      reviewGame(played(rules, [createPlayer({ kind, name: kind })], 500, String(seed))),
    );
    const mean = games.reduce((sum, { players }) => sum + players[0].accuracy, 0) / games.length;
    // The noise is in proportion to what is given up.
    expect(Math.abs(mean - share)).toBeLessThan((1 - share) * sized(0.4, 0.1));
  });
});

describe('the opponents as yardsticks', () => {
  const yardsticks = { aggressive: 0.74, standard: 0.95, timid: 0.96, points: 0.99, optimal: 1 };

  it.each([
    [0.5, 'below Alice'],
    [0.8, 'between Alice and Stan'],
    [0.9502, 'level with Stan'],
    [0.97, 'between Tim and Pia'],
    [0.995, 'between Pia and Opal'],
    [1, 'level with Opal'],
  ])('put %d %s', (accuracy, words) => expect(describeRung(accuracy, yardsticks)).toBe(words));

  it('are measured under the rules, and kept @slow', async () => {
    const stored = new Map();
    const cache = { read: async (key) => stored.get(key), write: async (key, bytes) => void stored.set(key, bytes) };
    const measure = (report) =>
      new SolverService({ cache, pause: async () => {}, report }).yardsticks({ ...PRESETS.zilch, meld: 0 }, false);
    const first = await measure(() => {});
    expect(first.points).toBe(1);
    for (const [kind, share] of Object.entries({ standard: 0.953, timid: 0.964, aggressive: 0.74 }))
      expect(Math.abs(first[kind] - share)).toBeLessThan((1 - share) * 0.3);
    expect(await measure(() => expect.unreachable())).toEqual(first);
  });
});
