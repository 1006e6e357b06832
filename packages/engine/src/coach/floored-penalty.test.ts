import { advise, positionOf, Solver } from '@zilch-dice/engine/analysis';
import { describe, expect, it } from 'vitest';
import { sized } from '../../test/sized.js';

const startOf = (solver: Solver, options) => solver.plan(positionOf({ rules: solver.rules, ...options })).start;

describe('a penalty of 1,000,000 that stops at zero', () => {
  const penalty = (points) => ({ after: 3, points, belowZero: false });

  it.each(sized(['facebook'], ['playr', 'high-stakes']))(
    'takes only the 500 that a player has: %s @sized',
    (preset) => {
      const [huge, small] = [1_000_000, 500].map((points) => new Solver({ extends: preset, penalty: penalty(points) }));
      for (const zilches of [
        [0, 2],
        [2, 0],
        [1, 1],
      ]) {
        const table = { scores: [500, 500], zilches };
        expect(Math.abs(startOf(huge, table) - startOf(small, table))).toBeLessThan(0.02);
      }
      const gainAt = (total) =>
        startOf(huge, { scores: [total, total], zilches: [0, 2] }) - startOf(huge, { scores: [total, total] });
      expect(gainAt(5000)).toBeGreaterThan(gainAt(500));
    },
  );

  it.each([
    ['ask', 1, false],
    ['ask', 2, true],
    [{ rounds: 3 }, 1, false],
    [{ target: 3000 }, 1, false],
  ])('never makes a bank worth less than a zilch, for points: %j with %i @sized', (end, seats, piggyback) => {
    const rules = { extends: 'playr', end, piggyback, penalty: penalty(1_000_000) };
    for (const total of sized([500], [0, 2500])) {
      for (const run of [0, 1, 2]) {
        const position = positionOf({ rules, scores: Array(seats).fill(total), zilches: Array(seats).fill(run) });
        const { moves, zilchValue } = advise({ rules, position, turn: 1400, dice: [1, 2] });
        expect(moves[0].action).toBe('bank');
        expect(moves[0].value).toBeGreaterThan(zilchValue);
        expect(zilchValue).toBeLessThan(1e-6);
        // Beside the total, a zilch can lose only a little time in a race.
        expect(zilchValue).toBeGreaterThanOrEqual(-1.1 * total - 100);
      }
    }
  });

  it('costs the whole total, and no more, at the last zilch of a run', () => {
    const rules = { extends: 'playr', end: 'ask', penalty: penalty(1_000_000) };
    for (const total of [500, 7350]) {
      const position = positionOf({ rules, scores: [total], zilches: [2] });
      expect(advise({ rules, position, dice: [1] })).toMatchObject({ exact: false, zilchValue: -total });
    }
  });
});
