import { PRESETS, resolveRules, saveGame, startState, withEnding } from '@zilch-dice/engine';
import { advise, judge } from '@zilch-dice/engine/analysis';
import { SolverService } from '@zilch-dice/engine/coach';
import { describe, expect, it, vi } from 'vitest';
import { play, table } from '../../test/helpers.js';
import { sized } from '../../test/sized.js';

const SEATS = ['A', 'B'].map((name) => ({ kind: 'human', name }));

function newService(stored = new Map()) {
  const slices = [];
  const cache = { read: async (key) => stored.get(key), write: async (key, bytes) => void stored.set(key, bytes) };
  const pause = () => new Promise((resolve) => setImmediate(resolve));
  return { stored, slices, service: new SolverService({ cache, pause, report: (it) => slices.push(it) }) };
}

async function chanceBy(service: SolverService, rules) {
  return (await service.hint(startState({ rules, seats: SEATS }))).moves[0].value;
}

describe.each([
  ['a race @sized', withEnding('farkle', { target: 2000 }), 0.555405],
  ['rounds', withEnding('zilch', { rounds: 1 }), 0.487234],
])('solved tables of %s', (_, rules, chance) => {
  it('are stored, used under any name, and solved again if damaged', async () => {
    const first = newService();
    expect(await chanceBy(first.service, rules)).toBeCloseTo(chance, 6);
    const second = newService(first.stored);
    expect(await chanceBy(second.service, resolveRules({ ...rules, name: 'Ours' }))).toBeCloseTo(chance, 6);
    expect([first.slices.length > 0, second.slices.length]).toEqual([true, 0]);

    const [[key, bytes]] = first.stored;
    const damages = [bytes.with(14, bytes[14] ^ 1), bytes.slice(0, -8), bytes.slice(3), 'text'];
    for (const damaged of rules.end.rounds ? damages : sized(damages.slice(0, 1), damages)) {
      const third = newService(new Map([[key, damaged]]));
      expect(await chanceBy(third.service, rules)).toBeCloseTo(chance, 6);
      expect(third.stored.get(key)).toEqual(bytes);
    }
  });
});

it('hints with the estimate until the exact answer is ready', async () => {
  // This clock moves whenever it is read, so that a small solve outlasts the wait for a hint.
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => (now += 10));
  const { service } = newService();
  const state = startState({ rules: withEnding('farkle', { target: 1500 }), seats: SEATS });
  expect(await service.quickHint(state)).toMatchObject({ isFinal: false, advice: { exact: false } });
  await service.prepare(state);
  expect(await service.quickHint(state)).toMatchObject({ isFinal: true, advice: { exact: true } });
});

it('says how Opal plays a table, or why she cannot', () => {
  const { service } = newService();
  const tables = [PRESETS.farkle, PRESETS.playr, withEnding('farkle', { target: 20_000 })];
  expect(tables.map((rules) => service.howOpalPlays(rules, 2))).toEqual(['exact', 'estimate', 'slow']);
  const huge = resolveRules({ scoring: { faces: { 1: [1_000_000, 0, 0, 0, 0, 0] } } });
  expect(() => service.howOpalPlays(huge, 2)).toThrow(/too many to solve/);
});

describe('practice', () => {
  it.each(sized([PRESETS.zilch, withEnding('kingdom-come', { target: 1500 })], [PRESETS['kingdom-come']]))(
    'has fresh positions with one clearly best move @sized',
    async (rules) => {
      const { service } = newService();
      for (const seed of ['a', 'b', 'c', 'd']) {
        const { question } = await service.freshPuzzle(rules, seed);
        const advice = advise(question);
        const [best, second] = advice.moves;
        expect(best.value - second.value).toBeGreaterThan(advice.objective === 'win' ? 0.001 : 5);
      }
    },
  );

  it('has a fresh position in a game of one round, from seeds whose first few games give none', async () => {
    const { service } = newService();
    for (const seed of ['s151', 's227', 's246', 's430'])
      expect(await service.freshPuzzle(withEnding('zilch', { rounds: 1 }), seed)).not.toBeNull();
  });

  it("keeps a person's costly mistakes, to be asked again", async () => {
    const game = table(withEnding('zilch', { rounds: 1 }));
    play(game, '=1000 111523 23');
    const { service } = newService();
    const [, bo] = await service.digest(saveGame(game));
    // Bo had 1,050 against 1,000, and rolled two dice.
    expect(bo).toMatchObject({
      decisions: 1,
      mistakes: 1,
      turns: 1,
      puzzles: [{ names: ['Ann', 'Bo'] }],
    });
    expect(
      judge(await service.advise(bo.puzzles[0].question, 'play'), { keep: [1, 1, 1, 5], action: 'bank' }),
    ).toMatchObject({ cost: 0, severity: null });
  });
});
