import { MessageChannel, Worker } from 'node:worker_threads';
import { type Endpoint, type Remote, wrap } from 'comlink';
import { Refusal } from '../refusal.js';
import type { Thinking } from './worker.js';

const HEAP_MB = 256;

/** A thread for work whose cost depends on the rules. It takes one job at a time, and stops any that overruns. */
export class Thinker {
  readonly #limitMs: number;
  readonly #mostWaiting: number;
  #thread: { worker: Worker; remote: Remote<Thinking> } | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(limitMs: number, mostWaiting: number) {
    this.#limitMs = limitMs;
    this.#mostWaiting = mostWaiting;
  }

  ask<T>(job: (remote: Remote<Thinking>) => Promise<T>): Promise<T> {
    if (this.#waiting >= this.#mostWaiting)
      throw new Refusal(429, 'BUSY', 'The server is busy checking rules. Try again.', 5);
    this.#waiting++;
    const answer = this.#queue.then(() => this.#run(job)).finally(() => this.#waiting--);
    this.#queue = answer.catch(() => undefined);
    return answer;
  }

  async #run<T>(job: (remote: Remote<Thinking>) => Promise<T>): Promise<T> {
    this.#thread ??= this.#start();
    const { worker, remote } = this.#thread;
    let timer: NodeJS.Timeout | undefined;
    const overrun = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        this.#thread = null;
        void worker.terminate();
        reject(new Refusal(400, 'BAD_RULES', 'These rules take too long to work out for an online table.'));
      }, this.#limitMs);
    });
    try {
      return await Promise.race([job(remote), overrun]);
    } catch (error) {
      // The engine's errors cross from the thread as plain ones, with their name and message.
      throw (error as Error).name === 'ZilchError' ? new Refusal(400, 'BAD_RULES', (error as Error).message) : error;
    } finally {
      clearTimeout(timer);
    }
  }

  #start(): { worker: Worker; remote: Remote<Thinking> } {
    const { port1, port2 } = new MessageChannel();
    const options = { workerData: port2, transferList: [port2], resourceLimits: { maxOldGenerationSizeMb: HEAP_MB } };
    const worker = new Worker(new URL('./worker.js', import.meta.url), options);
    // A thread that dies never answers, so its job overruns and the next one gets a new thread.
    worker.on('error', (error) => console.error(`A worker thread failed: ${error.message}`));
    return { worker, remote: wrap<Thinking>(port1 as unknown as Endpoint) };
  }
}
