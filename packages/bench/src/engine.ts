// The engine, called as a program that reuses it would.
import { StandardComputer, TimidComputer } from '@zilch-dice/engine';
import { advise, OptimalComputer, positionOf, Solver, simulate, solverFor } from '@zilch-dice/engine/analysis';
import { type Measure, median, milliseconds } from './measure.js';

export const ENGINE_MEASURES: readonly Measure[] = [
  { name: 'Points solve, zilch', unit: 'ms', goal: 50, run: () => milliseconds(() => new Solver('zilch', 1).points) },
  { name: 'Points solve, playr', unit: 'ms', goal: 50, run: () => milliseconds(() => new Solver('playr', 1).points) },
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
];
