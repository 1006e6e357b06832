import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type RulesInput, StandardComputer, TimidComputer, withEnding } from '@zilch-dice/engine';
import { advise, OptimalComputer, positionOf, Solver, simulate, solverFor } from '@zilch-dice/engine/analysis';

export interface Measure {
  readonly name: string;
  readonly unit: string;
  /** The worst figure that meets the goal. */
  readonly goal: number;
  readonly higherIsBetter?: boolean;
  /** Runs in a process of its own, so that nothing is warm. */
  run(): number;
}

const CLI = join(import.meta.dirname, '../../../apps/cli/dist/zilch.js');
const RACE = withEnding('farkle', { target: 10_000, finish: 'immediately' });

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function solveSeconds(rules: RulesInput): number {
  return milliseconds(() => new Solver(rules).firstPlayerWins) / 1000;
}

function nodeMilliseconds(args: readonly string[], runs: number): number {
  const state = mkdtempSync(join(tmpdir(), 'zilch-bench-'));
  const run = (): void => {
    const { status } = spawnSync(process.execPath, args, {
      stdio: 'ignore',
      env: { ...process.env, XDG_STATE_HOME: state },
    });
    if (status !== 0) throw new Error(`node ${args.join(' ')} exited with ${status}`);
  };
  const time = median(Array.from({ length: runs }, () => milliseconds(run)));
  rmSync(state, { recursive: true });
  return time;
}

function eightComputers(rounds: number): number {
  return nodeMilliseconds(
    [CLI, 'play', '--players', 'stan,tim,alice,stan,tim,alice,stan,tim', '--rounds', String(rounds)],
    3,
  );
}

export const MEASURES: readonly Measure[] = [
  { name: 'Race to 10,000, farkle scoring', unit: 's', goal: 5, run: () => solveSeconds(RACE) },
  {
    name: 'The same, peak memory',
    unit: 'MB',
    goal: 150,
    run() {
      solveSeconds(RACE);
      return process.resourceUsage().maxRSS / 1024;
    },
  },
  { name: 'The farkle preset', unit: 's', goal: 10, run: () => solveSeconds('farkle') },
  { name: 'Zilch, 10 rounds', unit: 's', goal: 5, run: () => solveSeconds(withEnding('zilch', { rounds: 10 })) },
  { name: 'Points solve, zilch', unit: 'ms', goal: 50, run: () => milliseconds(() => new Solver('zilch', 1).points) },
  { name: 'Points solve, playr', unit: 'ms', goal: 50, run: () => milliseconds(() => new Solver('playr', 1).points) },
  {
    name: 'Points solve, playr, after one of farkle',
    unit: 'ms',
    goal: 50,
    run() {
      milliseconds(() => new Solver('farkle', 1).points);
      return milliseconds(() => new Solver('playr', 1).points);
    },
  },
  {
    name: 'Hint once solved, farkle, a new position',
    unit: 'ms',
    goal: 5,
    run() {
      while (solverFor('farkle', 2).work() < 1);
      const hintAt = (step: number): number => {
        const position = positionOf({ scores: [500 + 50 * step, 500] });
        return milliseconds(() => advise({ rules: 'farkle', position, dice: [1, 1, 1, 5, 2, 3] }));
      };
      return median(Array.from({ length: 51 }, (_, step) => hintAt(step)));
    },
  },
  {
    name: 'Stan against Tim, 1,000,000 games',
    unit: 'million turns/s',
    goal: 10,
    higherIsBetter: true,
    run() {
      const start = performance.now();
      const { turns } = simulate({
        players: [new StandardComputer(), new TimidComputer()],
        games: 1_000_000,
        seed: 'bench',
      });
      return turns / (performance.now() - start) / 1000;
    },
  },
  {
    name: 'Opal against Stan, 100,000 games and the solve',
    unit: 's',
    goal: 20,
    run: () =>
      milliseconds(() =>
        simulate({ players: [new OptimalComputer(), new StandardComputer()], games: 100_000, seed: 'bench' }),
      ) / 1000,
  },
  {
    name: 'CLI start-up, to the menu',
    unit: '× bare Node',
    goal: 2,
    run: () => nodeMilliseconds([CLI], 15) / nodeMilliseconds(['-e', '0'], 15),
  },
  {
    name: 'A saved game for eight, 1,000 rounds',
    unit: '× 100 rounds',
    goal: 12,
    run: () => eightComputers(1000) / eightComputers(100),
  },
];
