import { MessageChannel, Worker } from 'node:worker_threads';
import type { Progress, SolverService } from '@zilch-dice/engine/coach';
import { type Endpoint, type Remote, wrap } from 'comlink';
import { isRefusal } from '../errors.js';
import { ProgressBar } from '../terminal/progress.js';

type Call<T> = (solver: Remote<SolverService>) => Promise<T>;

export const JOB_LABELS: Readonly<Record<Progress['job'], string>> = {
  solve: 'Solving',
  review: 'Reviewing',
  simulate: 'Playing',
  search: 'Trying sets of dice',
};

const REDRAW_MS = 250;

let thread: { worker: Worker; solver: Remote<SolverService> } | undefined;

/** Started on first use. It keeps the program alive only while an answer is awaited. */
export function connect(): NonNullable<typeof thread> {
  if (thread) return thread;
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(new URL('./solver-worker.js', import.meta.url), {
    workerData: port2,
    transferList: [port2],
  });
  thread = { worker, solver: wrap<SolverService>(port1 as unknown as Endpoint) };
  port1.unref();
  worker.unref();
  return thread;
}

/**
 * Waits for an answer. On a terminal, anything slow shows a bar, after the `label` or the job's own. Some work
 * reports no progress, so the seconds are counted too.
 */
export async function askSolver<T>(call: Call<T>, { label = '' } = {}): Promise<T> {
  const { worker, solver } = connect();
  const bar = new ProgressBar();
  const started = performance.now();
  let latest: Progress = { job: 'solve', done: 0 };
  const note = (progress: Progress): void => {
    latest = progress;
  };
  const draw = (): void => {
    const seconds = Math.floor((performance.now() - started) / 1000);
    bar.show(`${label || JOB_LABELS[latest.job]}${seconds > 0 ? `, ${seconds} s` : ''}`, latest.done);
  };
  const timer = setInterval(draw, REDRAW_MS);
  worker.on('message', note);
  worker.ref();
  try {
    return await call(solver);
  } finally {
    clearInterval(timer);
    worker.off('message', note);
    worker.unref();
    bar.erase();
  }
}

/** Starts work that nobody waits for. It gives undefined if it fails: whoever needs its result asks again, and is told why. */
export function solveInBackground<T>(call: Call<T>): Promise<T | undefined> {
  return call(connect().solver).catch(() => undefined);
}

/** By seat, what a review of a saved game finds. There is nothing under rules that cannot be solved. */
export function digestOrNone(savedGame: string): ReturnType<SolverService['digest']> {
  return askSolver((solver) => solver.digest(savedGame)).catch((error: unknown) => {
    if (isRefusal(error)) return [];
    throw error;
  });
}
