import { loadGame, saveGame, scoreSheet } from '@zilch-dice/engine';
import { reviewGame } from '@zilch-dice/engine/analysis';
import { hasDecisionToJudge } from '@zilch-dice/engine/coach';
import { describe, expect, it } from 'vitest';
import { play, refusal, table, totals } from '../../test/helpers.js';

const SHORT = { extends: 'basic', end: { target: 2000, finish: 'immediately' } };

function after(script: string, rules: object = SHORT) {
  const game = table(rules);
  play(game, script);
  return game;
}

describe('a turn that was begun by its faces', () => {
  it.each([
    ['after a keep', '666234 =1200', 1200],
    ['while a keep is chosen', '666234 615 =1350', 1350],
    ['before its first keep', '666154 =300', 300],
    ['for less than the dice made', '666234 =100', 100],
    ['as a zilch, though the dice score', '666154 =0', 0],
  ])('can be finished as a total %s, and is saved in a version that allows it', (_, script, total) => {
    const game = after(script);
    expect([totals(game), game.state]).toMatchObject([[total, 0], { seat: 1, turnPoints: 0, roll: [], diceLeft: 6 }]);
    expect(loadGame(saveGame(game)).events).toEqual(game.events);
    expect(JSON.parse(saveGame(game)).version).toBe(4);
    game.undo();
    expect(game.state).toEqual(after(script.replace(/ =\d+$/, '')).state);
    // The total is still there, for a redo.
    expect(JSON.parse(saveGame(game)).version).toBe(4);
  });

  it('is saved as version 3 where no dice were overruled', () => {
    const game = after('=300 666234 =0 666234 bank piggyback =700', { ...SHORT, piggyback: true });
    expect([totals(game), JSON.parse(saveGame(game)).version]).toEqual([[900, 700], 3]);
  });

  it('obeys the meld and an exact target as any total does, and leaves no offer', () => {
    const game = after('666154', { ...SHORT, meld: 500, piggyback: true, end: { target: 2000, finish: 'exact' } });
    expect(refusal(game, '=450')).toMatch(/500/);
    expect(refusal(game, '=2050')).toMatch(/overshoots/);
    play(game, '=500 =500 666234 =700');
    expect(game.pending.type).toBe('roll');
  });

  it('stands for its total through a correction of another turn, and can be corrected and put back', () => {
    const game = after('=300 =0 666234 615 =1350 =100', { ...SHORT, end: { target: 2000, finish: 'exact' } });
    const fix = (round: number, points: number) => game.apply({ type: 'fix', round, seat: 0, points });
    fix(1, 600);
    expect(totals(game)).toEqual([1950, 100]);
    fix(2, 200);
    expect(scoreSheet(game.events)[1].turns[0]).toMatchObject({ points: 200, was: 1350 });
    fix(2, 1350);
    expect(totals(loadGame(saveGame(game)))).toEqual([1950, 100]);
  });

  it('loses its penalty when a zilch that the app called is corrected', () => {
    const game = after('=0 =100 666234 623', { ...SHORT, penalty: { after: 2, points: 500 } });
    expect(totals(game)).toEqual([-500, 100]);
    game.apply({ type: 'fix', round: 2, seat: 0, points: 1200 });
    expect([game.state.seat, game.state.players[0]]).toMatchObject([1, { total: 1200, zilches: 0 }]);
  });

  it.each([
    ['a race', SHORT],
    ['a game with offers', { ...SHORT, piggyback: true }],
    ['a game for points', { ...SHORT, end: 'ask' }],
  ])('is reviewed in %s as if only its total had been entered', (_, rules) => {
    const first = '115234 k1 bank';
    const review = reviewGame(after(`${first} 666154 k5 66615 =1350`, rules));
    expect(review).toEqual(reviewGame(after(`${first} =1350`, rules)));
    expect(review.decisions.map(({ seat }) => seat)).toEqual([0]);
    expect(hasDecisionToJudge(after('666154 k5 66615 =1350', rules))).toBe(false);
  });
});
