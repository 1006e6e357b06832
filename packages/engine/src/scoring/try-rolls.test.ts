import { resolveRules } from '@zilch-dice/engine';
import { tryRolls } from '@zilch-dice/engine/rules';
import { expect, it } from 'vitest';

const ROLLS = [
  [6, 6, 6, 2, 3, 4],
  [6, 2, 3, 1, 1, 1],
  [5, 2, 1, 1, 1, 1],
];

const play = (file) =>
  tryRolls(resolveRules({ extends: 'kingdom-come', ...file }), ROLLS).map(({ roll, turn, bar }) => [
    roll.join(''),
    turn,
    bar,
  ]);

it('rolls only the dice that are left, and stops at a zilch', () => {
  expect(play({ meld: 1000 })).toEqual([
    ['666234', 600, 'meld'],
    ['623', 0, null],
  ]);
});

it('carries an open triple from roll to roll, and says what bars each bank', () => {
  expect(play({ addToTriple: true, confirm: true, bankStep: 100 })).toEqual([
    ['666234', 600, 'confirm'],
    ['623', 1200, 'confirm'],
    ['52', 1250, 'bankStep'],
  ]);
});

it('stops on an exact target, and keeps nothing that would pass it', () => {
  expect(play({ end: { target: 600, finish: 'exact' } })).toEqual([['666234', 600, null]]);
  expect(play({ end: { target: 500, finish: 'exact' } })).toEqual([['666234', 0, null]]);
});
