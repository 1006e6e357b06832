import { loadWar, saveWar, WarGame } from '@zilch-dice/engine';
import { describe, expect, it } from 'vitest';
import { errorOf, fixture } from '../../test/helpers.js';

const fair = (sides: number) => ({ kind: 'fair', sides });
const loaded = (sides: number) => ({ kind: 'loaded', sides });

/** The odds by listing every throw of a round, and following the lead from round to round. */
function plainOdds(dice, rounds: number) {
  const [first, second] = dice.map(({ kind, sides }) => {
    const all = Array.from({ length: sides }, (_, index) => index + 1);
    return kind === 'fair' ? all : all.flatMap((a) => all.map((b) => Math.max(a, b)));
  });
  const step = [0, 0, 0];
  for (const a of first) for (const b of second) step[Math.sign(a - b) + 1] += 1 / first.length / second.length;
  let leads = [1];
  for (let round = 0; round < rounds; round++) {
    const before = leads;
    leads = [...before, 0, 0].map((_, at) =>
      step.reduce((sum, chance, move) => sum + chance * (before[at - move] ?? 0), 0),
    );
  }
  const sum = (chances) => chances.reduce((a, b) => a + b);
  return { first: sum(leads.slice(rounds + 1)), second: sum(leads.slice(0, rounds)), draw: leads[rounds] };
}

describe('Dice War', () => {
  it.each([
    [fair(6), fair(6), 1],
    [fair(6), loaded(6), 10],
    [loaded(2), fair(2), 7],
    [fair(1000), loaded(2), 50],
    [fair(20), loaded(15), 1500],
  ])('knows the exact odds of %j against %j over %i rounds', (first, second, rounds) => {
    const { odds } = new WarGame({ rounds, dice: [first, second] });
    for (const [key, chance] of Object.entries(plainOdds([first, second], rounds)))
      expect(odds[key]).toBeCloseTo(chance, 10);
  });

  it('has sound odds at 10,000 rounds', () => {
    const { odds } = new WarGame({ rounds: 10_000, dice: [fair(6), fair(6)] });
    expect(odds.first).toBeCloseTo(odds.second, 12);
    expect(odds.draw).toBeCloseTo(1 / Math.sqrt(2 * Math.PI * 10_000 * (5 / 6)), 6);
  });

  it('gives a point to the higher roll and none for a tie, and can be drawn', () => {
    const results = new Set();
    for (let seed = 0; seed < 40; seed++) {
      const game = new WarGame({ rounds: 4, dice: [fair(3), loaded(2)], seed: String(seed) });
      const rolls = game.play().map((round) => round.rolls);
      const scores = [rolls.filter(([a, b]) => a > b).length, rolls.filter(([a, b]) => a < b).length];
      expect([rolls.length, game.scores]).toEqual([4, scores]);
      expect(game.leader).toBe(scores[0] === scores[1] ? null : Number(scores[1] > scores[0]));
      expect(errorOf(() => game.playRound())).toMatch(/^ILLEGAL_ACTION/);
      results.add(game.leader);
    }
    expect(results).toEqual(new Set([0, 1, null]));
  });

  it('refuses rounds and dice past the limits', () => {
    const dice = [fair(6), fair(6)];
    for (const rounds of [0, 10_001, 1.5]) expect(errorOf(() => new WarGame({ rounds, dice }))).toMatch(/^BAD_NUMBER/);
    expect(errorOf(() => new WarGame({ rounds: 1, dice: [fair(6), { kind: 'odd', sides: 6 }] }))).toMatch(/^BAD_DICE/);
  });

  it('resumes format version 1 with the dice of an unbroken match', () => {
    const text = fixture('war-v1.json');
    const resumed = loadWar(text);
    expect(JSON.parse(saveWar(resumed))).toEqual(JSON.parse(text));
    expect(resumed.play()).toEqual(new WarGame({ rounds: 5, dice: [fair(6), loaded(20)], seed: 'v1' }).play().slice(2));
    expect(errorOf(() => loadWar(text.replace('"played":2', '"played":6')))).toMatch(/^BAD_SAVE/);
  });
});
