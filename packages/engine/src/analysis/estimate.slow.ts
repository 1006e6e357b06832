import { createPlayer, withEnding } from '@zilch-dice/engine';
import { OptimalComputer, PointsComputer, simulate } from '@zilch-dice/engine/analysis';
import { describe, expect, it } from 'vitest';

describe.each([
  ['a penalty and rounds', 'facebook', 2],
  ['a penalty and a target', withEnding('playr', { target: 3000 }), 2],
  ['three players', withEnding('farkle', { target: 3000 }), 3],
])("Opal's estimate, with %s", (_, rules, seats) => {
  it.each([
    ['points', 8000],
    ['standard', 3000],
    ['timid', 3000],
    ['aggressive', 1000],
  ])('takes more than her share from %s', (kind, games) => {
    const rival = () => (kind === 'points' ? new PointsComputer(kind) : createPlayer({ kind, name: kind }));
    const players = [new OptimalComputer(), ...Array.from({ length: seats - 1 }, rival)];
    expect(simulate({ rules, players, games, seed: 'estimate' }).players[0].interval[0]).toBeGreaterThan(1 / seats);
  });
});
