import { setImmediate } from 'node:timers/promises';
import type { SimulationResult } from '@zilch-dice/engine/analysis';
import { SolverService } from '@zilch-dice/engine/coach';
import { solveFiles } from '../solver/solve-files.js';
import { JOB_LABELS } from '../solver/solver.js';
import { ProgressBar } from '../terminal/progress.js';
import { loadPlayers } from './load.js';

/** Simulates on this thread, where a module's players are, and what they print or throw comes out as usual. */
export async function simulateHere(job: Parameters<SolverService['simulate']>[0]): Promise<SimulationResult> {
  const [players, bar] = [await loadPlayers(job.seats), new ProgressBar()];
  const service = new SolverService({
    cache: solveFiles,
    pause: () => setImmediate(),
    report: (progress) => bar.show(JOB_LABELS[progress.job], progress.done),
  });
  return service.simulate(job, players).finally(() => bar.erase());
}
