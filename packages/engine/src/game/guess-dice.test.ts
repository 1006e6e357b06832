import { resolveRules, SeededRandom } from '@zilch-dice/engine';
import { guessDice } from '@zilch-dice/engine/play';
import { expect, it } from 'vitest';
import { faces, play, table } from '../../test/helpers.js';

const RULES = resolveRules({ extends: 'kingdom-come', end: 'ask' });
const lastRoll = (game) => game.events.findLast(({ type }) => type === 'roll').dice;

function enter(game, typed: number[]) {
  for (const action of guessDice(game, typed)) action.type === 'undo' ? game.undo() : game.apply(action);
}

it('gives each face to the die that is likeliest to have shown it', () => {
  const game = table(RULES, 1, ['9/1/1/1/1/1,1/1/1/1/1/9,1/9/1/1/1/1']);
  enter(game, faces('234651'));
  expect(lastRoll(game).slice(0, 3)).toEqual([1, 6, 2]);
});

it('refuses faces that the dice cannot show together', () => {
  const game = table(RULES, 1, ['2x1/1/1/1/0/0']);
  expect([guessDice(game, faces('555661')), guessDice(game, faces('556611'))?.length]).toEqual([null, 1]);
});

it('takes back a guess that a later roll shows to be wrong, and keeps the points', () => {
  // The first die favours 1, but only it can show a 6.
  const game = table(RULES, 1, ['9/1/1/1/1/1,5x1/1/1/1/1/0']);
  enter(game, faces('223341'));
  expect(lastRoll(game)[0]).toBe(1);
  enter(game, faces('22356'));
  expect([lastRoll(game)[0], game.state.turnPoints]).toEqual([6, 150]);
});

it('takes every roll that the dice really made, in any order, and scores it the same', () => {
  const random = new SeededRandom('shuffle');
  const dice = ['2xpie,odd,weighted,0/1/1/1/1/1'];
  const [real, guessed] = [table(RULES, 1, dice), table(RULES, 1, dice)];
  for (let rolls = 0; rolls < 300; rolls++) {
    if (real.state.phase !== 'turn') for (const game of [real, guessed]) play(game, 'continue');
    const rolled = real.state.hand.places.map((place) => {
      const { weights } = real.state.players[0].dice[place];
      const bag = weights.flatMap((weight, at) => Array(weight).fill(at + 1));
      return bag[random.below(bag.length)];
    });
    real.apply({ type: 'roll', dice: rolled });
    enter(guessed, rolled.toReversed());
    for (const game of [real, guessed]) if (game.pending.type === 'keep') game.apply(game.pending.actions[0]);
    expect(guessed.state.turnPoints).toBe(real.state.turnPoints);
  }
});
