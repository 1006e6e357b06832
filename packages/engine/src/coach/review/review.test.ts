import { createPlayer, SeededRandom, withEnding, ZilchGame } from '@zilch-dice/engine';
import { createAnyPlayer, hint, reviewGame } from '@zilch-dice/engine/analysis';
import { describeMoment, describeUnreviewed, puzzleOf, reviewFigures, stateOf } from '@zilch-dice/engine/coach';
import { verdictOf } from '@zilch-dice/engine/text';
import { describe, expect, it } from 'vitest';
import { play, table } from '../../../test/helpers.js';
import { sized } from '../../../test/sized.js';

function played(rules, kinds: string[], seed: string) {
  const game = new ZilchGame({ rules, seed, players: kinds.map((kind) => createAnyPlayer({ kind, name: kind })) });
  for (game.play(); !game.isOver; game.play()) game.apply({ type: game.snapshot().round < 8 ? 'continue' : 'stop' });
  return game;
}

const tables = [
  ['a race', withEnding('farkle', { target: 2000 }), 2, 1500],
  ['rounds @sized', withEnding('zilch', { rounds: sized(3, 4) }), 2, 1500],
  ['points', 'zilch', 2, 1500],
  ['points with a penalty', withEnding('facebook', 'ask'), 3, 500],
  ['an estimate for two', withEnding('playr', { target: 3000 }), 2, 200],
  ['an estimate for four', 'kingdom-come', 4, 100],
  ['an exact target', { extends: 'five-dice', end: { target: 1500, finish: 'exact' } }, 2, 500],
  ['piggybacking', withEnding('high-stakes', { target: 2500 }), 2, 60],
];

describe.each(tables)('a review of %s', (_, rules, seats, most) => {
  const runs = sized(Math.max(20, most / 20), most);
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

  // Luck is what is left when the moves are accounted for. It averages zero only if the values that it is measured
  // against are the true averages. With an estimate for two, the revisions that it takes up must be small.
  it('finds that luck averages zero @slow', () => {
    const fixed = ['aggressive', 'timid', 'standard', 'timid'].slice(0, seats);
    const luck = Array.from(
      { length: runs },
      (_, seed) => reviewGame(played(rules, fixed, `luck ${seed}`)).players[0].luck,
    );
    const mean = luck.reduce((a, b) => a + b) / runs;
    const error = Math.sqrt(luck.reduce((sum, it) => sum + (it - mean) ** 2, 0) / (runs - 1) / runs);
    expect(Math.abs(mean)).toBeLessThan(3 * error);
  });

  it('ends at the result, with every cost accounted for', () => {
    for (const [index, { objective, start, end, players, decisions }] of reviews.entries()) {
      const { winners, totals } = games[index].events.at(-1);
      for (const [seat, { start, luck, cost, others }] of players.entries()) {
        const result = objective === 'points' ? totals[seat] : Number(winners.includes(seat)) / winners.length;
        expect(start + luck - cost + others).toBeCloseTo(result, 8);
        expect(decisions.filter((it) => it.seat === seat).reduce((sum, it) => sum + it.cost, 0)).toBeCloseTo(cost, 8);
      }
      const [first, second] = players;
      if (objective === 'win' && seats === 2)
        expect(start + first.luck - first.cost - second.luck + second.cost).toBeCloseTo(end, 9);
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

  it('starts from the same value whatever happened later', () => {
    const startOf = (rules, seed) => reviewGame(played(rules, ['standard'], seed)).start;
    const seeds = ['d0', 'd1', 'd2', 'd3', 'd4', 'd5', 'd6', 'd7'];
    for (const rules of [withEnding('zilch', { rounds: 3 }), withEnding('facebook', 'ask'), 'kingdom-come']) {
      expect(new Set(seeds.map((seed) => startOf(rules, seed))).size).toBe(1);
    }
  });

  it('judges an offer to take over, and calls a zilch a zilch', () => {
    const game = table('high-stakes');
    play(game, '=500 =500 111123 k1111 22');
    play(game, '666612 k16666 bank 223346');
    const review = reviewGame(game);
    expect(review.decisions.at(-1)).toMatchObject({ seat: 0, dice: [], played: { action: 'roll' } });
    expect(
      describeMoment(
        review,
        review.moments.findIndex((it) => it.isZilch),
      ),
    ).toMatch(/Ann rolled 2 2. Ann zilched, and lost 1,000/);
    expect(verdictOf(review, 0)).toMatchObject({
      caveats: expect.arrayContaining([expect.stringMatching(/not finished/), expect.stringMatching(/rests on only/)]),
      worst: { round: 2, played: { keep: [1, 1, 1, 1], action: 'roll' } },
    });
  });

  it('follows a game that was corrected, joined and left', () => {
    const game = table(withEnding('farkle', { target: 2000 }));
    play(game, '=500 111234 k111 555 k555 bank');
    game.apply({ type: 'join', name: 'Cy' });
    game.apply({ type: 'fix', round: 1, seat: 0, points: 700 });
    play(game, '=0 123346');
    game.apply({ type: 'leave', seat: 1 });
    play(game, 'end');
    const { players, finished } = reviewGame(game);
    expect([finished, players.map(({ end }) => Math.round(end * 1e9) / 1e9 + 0)]).toEqual([true, [1, 0, 0]]);
  });

  it('of a game not yet begun is its start', () => {
    const players = ['a', 'b'].map((name) => createPlayer({ kind: 'human', name }));
    const { start, end } = reviewGame(new ZilchGame({ players, rules: 'kingdom-come' }));
    expect([start, end]).toEqual([expect.closeTo(0.557117, 6), start]);
  });
});

describe('a review of a table that changes', () => {
  /** Everyone follows the hint, and the change comes before the action with this number. */
  function hinted(rules, seats: number, change, at: number) {
    const game = table(rules, seats);
    const random = new SeededRandom(`change ${at}`);
    const roll = () =>
      game.apply({ type: 'roll', dice: Array.from({ length: game.state.diceLeft }, () => random.below(6) + 1) });
    for (let action = 0; action < 70 && !game.isOver; action++) {
      if (action === at) game.apply(change);
      if (game.state.phase === 'asking') game.apply({ type: 'continue' });
      const [{ keep, action: type }] = hint(game.rules, game.state).moves;
      if (keep.length > 0) game.apply({ type: 'keep', dice: keep });
      else if (type === 'roll') roll();
      else game.apply({ type });
    }
    if (!game.isOver) play(game, 'end');
    return game;
  }

  const join = { type: 'join', name: 'Late' };
  const race = withEnding('kingdom-come', { target: sized(4000, 5000) });

  it.each([
    ['a third joins a race', race, 2, join],
    ['a third joins some rounds', withEnding('facebook', { rounds: 12 }), 2, join],
    ['one of three leaves', race, 3, { type: 'leave', seat: 1 }],
    ['a second joins a race', race, 1, join],
    ['a second joins, to piggyback for points', withEnding('high-stakes', 'ask'), 1, join],
    ['a third joins a game for points', 'zilch', 2, join],
  ])('finds no fault with the hints, and adds up, when %s @sized', (_, rules, seats, change) => {
    for (let at = 14; at < sized(16, 22); at++) {
      const game = hinted(rules, seats, change, at);
      const { objective, mistakes, decisions, players } = reviewGame(game);
      const { winners, totals } = game.events.at(-1);
      expect([mistakes, decisions.length > 3]).toEqual([[], true]);
      for (const [seat, { start, luck, cost, unreviewed, others }] of players.entries()) {
        const result = objective === 'points' ? totals[seat] : Number(winners.includes(seat)) / winners.length;
        expect([start + luck + unreviewed + others, cost]).toEqual([expect.closeTo(result, 8), expect.closeTo(0, 8)]);
      }
    }
  });

  it('keeps what it said of the earlier moves, and starts the newcomer when they sit down', () => {
    const game = table('kingdom-come');
    play(game, '111234 k1 22346 123346 bank');
    const before = reviewGame(game);
    game.apply(join);
    play(game, '=500 =0 =300');
    const after = reviewGame(game);
    expect(after.decisions).toEqual(before.decisions);
    expect([before.exact, after.exact, after.start]).toEqual([true, false, expect.closeTo(0.557117, 6)]);
    expect(after.moments[0].values[2]).toBe(0);
    expect(after.players[2].start).toBeGreaterThan(0.2);
    expect(stateOf(puzzleOf(game, after.mistakes[0])).players).toHaveLength(2);
  });

  it('says that it leaves out the turns of a race that were played alone', () => {
    const game = table('kingdom-come', 1);
    play(game, '111234 k1 22346');
    game.apply(join);
    expect(reviewGame(game)).toMatchObject({ measure: 'pace', startsAtJoin: false, mistakes: [{ seat: 0 }] });
    play(game, '223346');
    const review = reviewGame(game);
    expect(review).toMatchObject({ measure: 'win', start: expect.closeTo(0.557117, 6), decisions: [] });
    expect(describeUnreviewed(review)).toMatch(/starts when the second player joined/);
  });
});

it.each([withEnding('farkle', { target: 1500 }), 'zilch'])('gives verdicts that fit their figures %#', (rules) => {
  for (const seed of 'abcdef') {
    const game = played(rules, ['standard', 'timid'], seed);
    const review = reviewGame(game);
    const scale = review.objective === 'win' ? 100 : 1;
    for (const seat of [0, 1]) {
      const { luck, sentences } = verdictOf(review, seat);
      const net = review.players[seat].luck - review.players[1 - seat].luck;
      expect(Math.abs(luck - net) * scale).toBeLessThan(scale === 100 ? 0.8 : 8);
      expect(sentences.at(-1)).toMatch(luck === 0 ? /even/ : net > 0 ? /was with/ : /was against/);
      expect(sentences[0]).toContain(game.state.players[game.events.at(-1).winners[0]].name);
      const shown = reviewFigures(review).map(({ cells }) => Number(cells[seat].replace(/[,%]/g, '')));
      expect(shown.slice(0, -1).reduce((sum, term) => sum + term)).toBeCloseTo(shown.at(-1), 6);
    }
  }
});
