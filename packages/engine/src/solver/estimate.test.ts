import { withEnding } from '@zilch-dice/engine';
import { advise, positionOf, Solver } from '@zilch-dice/engine/analysis';
import { FINISHES } from '@zilch-dice/engine/rules';
import { describe, expect, it } from 'vitest';
import { faces } from '../../test/helpers.js';
import { sized } from '../../test/sized.js';

const race = (finish) => withEnding('farkle', { target: 10_000, finish });
const startOf = (solver: Solver, options) => solver.plan(positionOf({ rules: solver.rules, ...options })).start;

describe('the estimate near the end of a race', () => {
  it.each([
    ['exact', { scores: [9250, 9900, 5000] }, { scores: [9250, 9900] }, 450, '123', 'roll'],
    ['round', { scores: [5000, 9700, 9550], seat: 2 }, { scores: [9700, 9550], seat: 1 }, 300, '12', 'bank'],
  ])('agrees with the exact solver when a third player is far behind: %s', (finish, three, two, turn, roll, best) => {
    const rules = race(finish);
    const ask = (table) => advise({ rules, position: positionOf({ rules, ...table }), turn, dice: faces(roll) });
    const [estimate, exact] = [ask(three), ask(two)];
    expect([estimate.exact, exact.exact, estimate.moves[0].action]).toEqual([false, true, best]);
    for (const [index, { action, value }] of exact.moves.entries()) {
      expect(estimate.moves[index].action).toBe(action);
      expect(Math.abs(estimate.moves[index].value - value)).toBeLessThan(0.015);
    }
  });

  it('keeps fewer points, to stop short of starting the last turns', () => {
    const rules = race('lastTurn');
    const question = { rules, position: positionOf({ rules, scores: [7050, 9900] }), dice: faces('115') };
    for (let turn = 2500; turn <= 3000; turn += 50) {
      const { moves } = advise({ ...question, turn });
      const [{ keep, action }] = advise({ ...question, turn }, 'estimate').moves;
      const played = moves.find((move) => move.action === action && String(move.keep) === String(keep));
      expect(moves[0].value - played.value).toBeLessThan(0.01);
    }
  });

  it.each(
    sized(
      ['round'],
      FINISHES.filter((finish) => finish !== 'round'),
    ),
  )('is hardly moved by a penalty that hardly ever comes: %s @sized', (finish) => {
    const rules = withEnding('basic', { target: 2000, finish });
    const [exact, fined] = [new Solver(rules), new Solver({ ...rules, penalty: { after: 8, points: 50 } })];
    for (const scores of [
      [1250, 1900],
      [1700, 1550],
      [0, 1000],
    ]) {
      expect(Math.abs(startOf(fined, { scores }) - startOf(exact, { scores }))).toBeLessThan(0.015);
    }
  });

  it('knows that half of all totals are stuck where nothing scores 50', () => {
    const scoring = { faces: { 5: [0, 0, 500, 0, 0, 0] } };
    const rules = { extends: 'basic', scoring, end: { target: 6000, finish: 'exact' } };
    const scores = [3100, 3400];
    const [estimate, exact] = [new Solver(rules, 2, 'estimate'), new Solver(rules)];
    expect(Math.abs(startOf(estimate, { scores }) - startOf(exact, { scores }))).toBeLessThan(0.015);
  });

  it('gives the same answer whatever was asked before', () => {
    const [used, fresh] = [new Solver('playr', 3), new Solver('playr', 3)];
    for (const total of [0, 9900, 4000]) startOf(used, { scores: [total, 500, 7000], zilches: [1, 2, 0] });
    const table = { scores: [8500, 9100, 7000], zilches: [0, 2, 1] };
    expect(startOf(used, table)).toBe(startOf(fresh, table));
  });
});
