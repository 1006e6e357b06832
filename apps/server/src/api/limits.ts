import { apiError } from '@zilch-dice/protocol';
import type { MiddlewareHandler } from 'hono';
import { rateLimiter } from 'hono-rate-limiter';
import { clientAt } from './client-address.js';
import type { Env, Request } from './request.js';

const HOUR_MS = 60 * 60 * 1000;

/** Each limit on an address, as a multiple of the tables that it may open in an hour. */
const SHARES = { tables: 1, joins: 8, changes: 8, entries: 200, streamsOpened: 200, streamsAtOnce: 2 };
const LEAST_STREAMS_AT_ONCE = 16;
/** A code for another device is short, so this limit is never lifted. */
const WRONG_CODES = { windowMs: 10 * 60 * 1000, limit: 10 };

export interface LimitOptions {
  /** 0 lifts every limit but the one on wrong codes. */
  readonly tablesPerHour: number;
  readonly trustProxy: boolean;
}

/** What one client address may do. */
export class Limits {
  readonly tables: MiddlewareHandler<Env>;
  readonly joins: MiddlewareHandler<Env>;
  /** Limits the other requests that store something: people, codes, subscriptions and seats changing hands. */
  readonly changes: MiddlewareHandler<Env>;
  /** Limits what keepers send to their clubs, which is a game at each turn. */
  readonly entries: MiddlewareHandler<Env>;
  readonly wrongCodes: MiddlewareHandler<Env>;
  readonly streams: MiddlewareHandler<Env>;
  readonly #options: LimitOptions;
  readonly #openStreams = new Map<string, number>();

  constructor(options: LimitOptions) {
    this.#options = options;
    this.tables = this.#hourly(SHARES.tables, 'tooManyTables');
    this.joins = this.#hourly(SHARES.joins, 'tooManySeats');
    this.changes = this.#hourly(SHARES.changes, 'tooManyChanges');
    this.entries = this.#hourly(SHARES.entries, 'tooManyChanges');
    this.wrongCodes = rateLimiter<Env>({
      ...WRONG_CODES,
      keyGenerator: (request) => this.#clientOf(request),
      skipSuccessfulRequests: true,
      requestWasSuccessful: (request) => request.res.status !== 401,
      handler: () => {
        throw apiError('tooManyTries');
      },
    });
    this.streams = this.#hourly(SHARES.streamsOpened, 'tooManyStreams');
  }

  /** Counts a stream for as long as it is open. */
  holdStream(request: Request): void {
    const { tablesPerHour } = this.#options;
    if (tablesPerHour === 0) return;
    const client = this.#clientOf(request);
    const count = (change: number): void => {
      const open = (this.#openStreams.get(client) ?? 0) + change;
      if (open === 0) this.#openStreams.delete(client);
      else this.#openStreams.set(client, open);
    };
    if ((this.#openStreams.get(client) ?? 0) >= Math.max(SHARES.streamsAtOnce * tablesPerHour, LEAST_STREAMS_AT_ONCE)) {
      throw apiError('tooManyOpen');
    }
    count(1);
    request.env.outgoing.on('close', () => count(-1));
  }

  #hourly(
    share: number,
    reason: 'tooManyTables' | 'tooManySeats' | 'tooManyChanges' | 'tooManyStreams',
  ): MiddlewareHandler<Env> {
    const limit = share * this.#options.tablesPerHour;
    if (limit === 0) return (_, next) => next();
    return rateLimiter<Env>({
      windowMs: HOUR_MS,
      limit,
      keyGenerator: (request) => this.#clientOf(request),
      handler: () => {
        throw apiError(reason);
      },
    });
  }

  /** Who a request is counted against. Behind a proxy it is the last forwarded address, since a client can forge others. */
  #clientOf({ req, env }: Request): string {
    const forwarded = this.#options.trustProxy ? req.header('X-Forwarded-For')?.split(',').at(-1)?.trim() : undefined;
    return clientAt(forwarded ?? '') ?? clientAt(env.incoming.socket.remoteAddress ?? '') ?? '';
  }
}
