import { setImmediate } from 'node:timers/promises';
import { apiError } from '@zilch-dice/protocol';

/** Runs each club's jobs one at a time, with other requests in between, so that a busy club slows only itself. */
export class Queues {
  readonly #capacity: number;
  readonly #queues = new Map<string, { last: Promise<unknown>; weight: number }>();

  /** `capacity` is the most that one club's waiting jobs may weigh. */
  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  async run<T>(clubId: string, weight: number, job: () => T | Promise<T>): Promise<T> {
    const queue = this.#queues.get(clubId) ?? { last: Promise.resolve(), weight: 0 };
    if (queue.weight + weight > this.#capacity) throw apiError('clubBusy');
    const result = queue.last.then(job);
    queue.last = result.catch(() => undefined).then(() => setImmediate());
    queue.weight += weight;
    this.#queues.set(clubId, queue);
    void queue.last.then(() => {
      queue.weight -= weight;
      if (queue.weight === 0) this.#queues.delete(clubId);
    });
    return result;
  }
}
