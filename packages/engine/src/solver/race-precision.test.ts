import { resolveDice, resolveRules } from '@zilch-dice/engine';
import { advise, positionOf, Solver } from '@zilch-dice/engine/analysis';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { plainOwnRace } from '../../test/plain-own-solver.js';
import { playable, randomDie } from '../../test/random-dice.js';
import { sized } from '../../test/sized.js';

const race = (preset, target, finish = 'immediately') =>
  resolveRules({ extends: preset, dice: 5, end: { target, finish } });

/** Over every pair of totals. A zilch is worth what the solver has stored for the other seat, so that is what is read. */
function largestError(rules, dice) {
  const [solver, chance] = [new Solver(rules, dice), plainOwnRace(rules, dice)];
  let largest = 0;
  for (let first = rules.end.target - 50; first >= 0; first -= 50) {
    for (let second = rules.end.target - 50; second >= 0; second -= 50) {
      const scores = [first, second];
      for (const seat of [0, 1]) {
        const stored = 1 - solver.plan(positionOf({ rules, scores, seat: 1 - seat })).zilch;
        largest = Math.max(largest, Math.abs(stored - chance(seat, scores[seat], scores[1 - seat])));
      }
    }
  }
  return largest;
}

it('has the known chance late in a race with own dice', () => {
  const rules = race('basic', 4000);
  const position = positionOf({ rules, scores: [3500, 1450], dice: ['5xeven', '5xmisfortune'] });
  const { moves } = advise({ rules, position, dice: [1, 5, 2, 4, 6] });
  expect(moves.find(({ action, turn }) => action === 'bank' && turn === 150).value).toBeCloseTo(0.9956445, 6);
});

it.each([
  ['basic', sized(1500, 4000), 'immediately', '5xeven', '5xmisfortune'],
  ['kingdom-come', sized(1000, 3000), 'exact', '5xmisfortune', '5xloaded'],
])('is within 1e-6 of a plain solver throughout %s to %i, %s @slow', (preset, target, finish, ...sets) => {
  const rules = race(preset, target, finish);
  const dice = sets.map((set) => resolveDice(set, rules));
  expect(largestError(rules, dice)).toBeLessThan(1e-6);
});

it('is within 1e-6 of a plain solver throughout races with random dice @sized', () => {
  const presets = fc.constantFrom('basic', 'kingdom-come', 'farkle', 'zilch');
  fc.assert(
    fc.property(presets, fc.array(randomDie, { minLength: 2, maxLength: 2 }), (preset, kinds) => {
      const rules = race(preset, sized(1000, 4000));
      const sets = kinds.map((die) => Array(5).fill(die));
      const dice = playable(sets, rules);
      fc.pre(dice !== null);
      expect(largestError(rules, dice)).toBeLessThan(1e-6);
    }),
    { seed: 23, numRuns: sized(1, 6), endOnFailure: true },
  );
});
