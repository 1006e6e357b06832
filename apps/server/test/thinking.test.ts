import { resolveDice, resolveRules, startState } from '@zilch-dice/engine';
import { hint } from '@zilch-dice/engine/analysis';
import { expect, it, vi } from 'vitest';
import { CpuMeter } from '../dist/thinking/cpu-meter.js';
import { Thinker } from '../dist/thinking/thinker.js';
import { Thinkers } from '../dist/thinking/thinkers.js';

const rules = resolveRules({ extends: 'kingdom-come', end: { target: 1000 } });
const seats = [
  { kind: 'optimal', name: 'Opal', dice: resolveDice('weighted', rules) },
  { kind: 'human', name: 'Ann' },
];
const state = { ...startState({ rules, seats }), roll: [1, 5, 5, 2, 3, 3] };

it.each([
  { bytes: 2 ** 30, ended: 0 },
  { bytes: 2 ** 20, ended: 2 },
])('ends $ended threads over two moves in $bytes bytes, and makes the same moves @slow', async ({ bytes, ended }) => {
  const end = vi.spyOn(Thinker.prototype, 'end');
  const thinkers = new Thinkers({ threads: 2, bytes }, new CpuMeter());
  const job = { rules: 'one', solve: 'one', limitMs: 60_000, work: (remote) => remote.computersMove(state) };
  const [best] = hint(rules, state, 'estimate').moves;
  expect([await thinkers.ask(job), await thinkers.ask(job)]).toEqual([best, best]);
  await expect.poll(() => end.mock.calls.length).toBe(ended);
});
