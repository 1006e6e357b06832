import { setImmediate } from 'node:timers/promises';

/** Work that is done in slices, each of which returns the share that is done. */
export interface Work {
  work(): number;
}

const SLICE_MS = 30;
const QUIET_MS = 250;
const BAR = 30;

function workAWhile(task: Work): number {
  const until = performance.now() + SLICE_MS;
  let done = task.work();
  while (done < 1 && performance.now() < until) done = task.work();
  return done;
}

/** Finishes the work, staying open to Ctrl-C. On a terminal, anything slow shows a bar. */
export async function withProgress(label: string, task: Work): Promise<void> {
  const started = performance.now();
  let isShown = false;
  const erase = (): void => {
    if (isShown) process.stderr.write('\r\x1b[K');
  };
  process.prependListener('SIGINT', erase);
  for (let done = workAWhile(task); done < 1; done = workAWhile(task)) {
    if (process.stderr.isTTY && performance.now() - started > QUIET_MS) {
      const bar = '█'.repeat(Math.floor(done * BAR)).padEnd(BAR, '░');
      process.stderr.write(`\r${label} ${bar} ${Math.floor(done * 100)}% `);
      isShown = true;
    }
    await setImmediate();
  }
  process.off('SIGINT', erase);
  erase();
}

/** Works whenever the program is waiting for something else, until the work is done or the signal aborts. */
export async function inBackground(task: Work, signal: AbortSignal): Promise<void> {
  do await setImmediate();
  while (!signal.aborted && workAWhile(task) < 1);
}
