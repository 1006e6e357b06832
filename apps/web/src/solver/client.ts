import { signal } from '@preact/signals';
import { type Remote, wrap } from 'comlink';
import type { ProgressMessage, SolverApi } from './worker.js';

export type SolverCall<T> = (solver: Remote<SolverApi>) => Promise<T>;

/** The share of the current work that is done. */
export const solverProgress = signal(0);

/** Started when first wanted and then kept, so that a rematch or a review finds its solve done. */
let link: { worker: Worker; solver: Remote<SolverApi> } | null = null;
const waiting = new Set<(error: Error) => void>();

function connect(): Remote<SolverApi> {
  if (link) return link.solver;
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<Partial<ProgressMessage>>) => {
    solverProgress.value = data.progress ?? 0;
  });
  worker.addEventListener('error', () => disconnect('The solver could not be loaded. Reload the page to try again.'));
  link = { worker, solver: wrap<SolverApi>(worker) };
  return link.solver;
}

function disconnect(reason: string): void {
  link?.worker.terminate();
  link = null;
  solverProgress.value = 0;
  for (const reject of waiting) reject(new Error(reason));
  waiting.clear();
}

/**
 * Asks the solver. After `signal` aborts, the promise may never settle; and once nobody waits for the work under way,
 * it is stopped.
 */
export function askSolver<T>(call: SolverCall<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abandon = (): void => {
      if (waiting.delete(reject) && waiting.size === 0 && solverProgress.peek() > 0) disconnect('Stopped.');
    };
    waiting.add(reject);
    signal.addEventListener('abort', abandon);
    void call(connect())
      .then(resolve, reject)
      .finally(() => {
        waiting.delete(reject);
        signal.removeEventListener('abort', abandon);
      });
  });
}
