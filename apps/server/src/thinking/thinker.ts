import { MessageChannel, Worker } from 'node:worker_threads';
import { apiError } from '@zilch-dice/protocol';
import { type Endpoint, type Remote, wrap } from 'comlink';
import type { CpuMeter } from './cpu-meter.js';
import type { Thinking } from './worker.js';

export const MB: number = 2 ** 20;
/** Left alone, the young generation would take 48 MB of each thread. */
const HEAP = { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 6 };
/** What a thread takes beside its objects and arrays: its stack, its compiler, and the solver's kernel. */
const OVERHEAD = 20 * MB;
/** A thread that has had no job for this long gives its memory back. */
const UNUSED_MS = 15 * 60 * 1000;

export interface Job<T> {
  /** A key for the job's rules, or its club. Jobs with the same key run one at a time. */
  readonly rules: string;
  /** Names the solve that the job needs, and that the thread then keeps. */
  readonly solve?: string;
  /** The processor time that the job may take. */
  readonly limitMs: number;
  work(remote: Remote<Thinking>): Promise<T>;
}

/** A thread for work whose cost depends on the rules. It takes one job at a time, and ends if one overruns. */
export class Thinker {
  current: { readonly rules: string; readonly since: number } | null = null;
  hasEnded = false;
  /** Its size when its last job ended. */
  bytes: number = OVERHEAD;
  readonly #meter: CpuMeter;
  readonly #worker: Worker;
  readonly #remote: Remote<Thinking>;
  readonly #solves = new Set<string>();
  #fail: (error: Error) => void = () => {};
  #unused: NodeJS.Timeout | undefined;

  constructor(meter: CpuMeter) {
    const { port1, port2 } = new MessageChannel();
    const options = { workerData: port2, transferList: [port2], resourceLimits: HEAP };
    this.#meter = meter;
    this.#remote = wrap<Thinking>(port1 as unknown as Endpoint);
    this.#worker = new Worker(new URL('./worker.js', import.meta.url), options).on('error', (error) => {
      console.error(`A worker thread failed: ${error.message}`);
      this.end();
    });
  }

  keeps(solve: string | undefined): boolean {
    return solve !== undefined && this.#solves.has(solve);
  }

  async run<T>({ rules, solve, limitMs, work }: Job<T>): Promise<T> {
    clearTimeout(this.#unused);
    this.current = { rules, since: performance.now() };
    if (solve) this.#solves.add(solve);
    const stopMeter = this.#meter.allow(limitMs, () => this.end());
    try {
      return await new Promise<T>((resolve, reject) => {
        this.#fail = reject;
        work(this.#remote)
          .finally(async () => {
            this.bytes = OVERHEAD + (await this.#remote.bytes());
          })
          .then(resolve, reject);
      });
    } finally {
      stopMeter();
      this.current = null;
      if (!this.hasEnded) this.#unused = setTimeout(() => this.end(), UNUSED_MS);
    }
  }

  /** Ends the thread, which frees its memory and fails any job that it has. */
  end(): void {
    clearTimeout(this.#unused);
    this.hasEnded = true;
    void this.#worker.terminate();
    this.#fail(apiError('costlyRules'));
  }
}
