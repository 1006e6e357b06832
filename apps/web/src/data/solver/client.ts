import { signal } from '@preact/signals';
import type { Progress, SolverService } from '@zilch-dice/engine/coach';
import { t } from '@zilch-dice/engine/wording';
import { type Remote, wrap } from 'comlink';
import { Problem } from '../../platform/problem.js';
import { cannotLoad, reloadForUpdate } from '../../platform/update.js';

/** The share of the current work that is done, or 0 while there is none. */
export const solverProgress = signal(0);

/** Started when first wanted and then kept, so that leaving a screen never restarts a solve. */
let thread: { readonly worker: Worker; readonly solver: Remote<SolverService> } | null = null;
const waiting = new Set<(error: Error) => void>();

function hasFailed(): string {
  return t('The solver has stopped with an error. Try again, or reload the page.');
}

/** Tells all who wait. The next question gets a new worker, since this one may hold half a solve. */
function stop(reason: string): void {
  thread?.worker.terminate();
  thread = null;
  solverProgress.value = 0;
  for (const reject of waiting) reject(new Problem(reason));
  waiting.clear();
}

function connect(): NonNullable<typeof thread> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data: { progress } }: MessageEvent<{ progress?: Progress }>) => {
    if (progress) solverProgress.value = progress.done % 1;
  });
  worker.addEventListener('messageerror', () => stop(hasFailed()));
  worker.addEventListener('error', (event) => {
    // A script that could not be fetched gives a plain event.
    if (event instanceof ErrorEvent) stop(hasFailed());
    else if (!reloadForUpdate()) stop(cannotLoad());
  });
  return { worker, solver: wrap<SolverService>(worker) };
}

/** Whatever goes wrong, it rejects with something that a player can be told: a refusal, or a `Problem`. */
export function askSolver<T>(call: (solver: Remote<SolverService>) => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const ask = async (): Promise<void> => {
      waiting.add(reject);
      try {
        thread ??= connect();
        resolve(await call(thread.solver));
      } catch (error) {
        if (error instanceof Error && ['ZilchError', 'Problem'].includes(error.name)) return reject(error);
        reportError(error);
        stop(hasFailed());
      } finally {
        waiting.delete(reject);
      }
    };
    void ask();
  });
}
