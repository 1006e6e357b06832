// The part of the server that needs the database: tables, clubs and people.

import { apiError, RUN_HEADER } from '@zilch-dice/protocol';
import { Hono } from 'hono';
import { clubGameRoutes } from './api/club-game-routes.js';
import { clubReadRoutes } from './api/club-read-routes.js';
import { clubRoutes } from './api/club-routes.js';
import { handoverRoutes } from './api/handover-routes.js';
import { type LimitOptions, Limits } from './api/limits.js';
import { personRoutes } from './api/person-routes.js';
import { playRoutes } from './api/play-routes.js';
import type { Env } from './api/request.js';
import { seatRoutes } from './api/seat-routes.js';
import { Clubs } from './clubs/clubs.js';
import { Pusher, type PushOptions } from './push/pusher.js';
import { Rooms } from './rooms/rooms.js';
import { newSecret } from './secrets.js';
import { Codes } from './storage/codes.js';
import { Deeds } from './storage/deeds.js';
import { Keepers } from './storage/keepers.js';
import { People } from './storage/people.js';
import { Store } from './storage/store.js';
import { Tables } from './storage/tables.js';
import { CheckedRules } from './thinking/checked-rules.js';
import { Experts } from './thinking/experts.js';

export interface OnlineOptions extends LimitOptions, PushOptions {
  readonly data: string;
  readonly idleSeconds: number;
  readonly experts?: Experts;
}

export type Online = Readonly<{ store: Store; rooms: Rooms; clubs: Clubs; routes: Hono<Env> }>;

/** How many different sets of rules stay compiled for tables yet to be opened. An open table holds its own. */
const RULES_KEPT = 256;

export function openOnline(options: OnlineOptions): Online {
  const [store, run, limits] = [new Store(options.data), newSecret(), new Limits(options)];
  const { idleSeconds, experts = new Experts() } = options;
  const checkedRules = new CheckedRules(RULES_KEPT);
  const [tables, people, codes] = [new Tables(store), new People(store), new Codes(store)];
  const keepers = new Keepers(store);
  const clubs = new Clubs(store, keepers, experts, run);
  const pusher = new Pusher(store, people, options);
  const rooms = new Rooms({
    store,
    tables,
    people,
    codes,
    deeds: new Deeds(store),
    keepers,
    pusher,
    experts,
    checkedRules,
    idleSeconds,
    run,
    startedAt: Date.now(),
  });
  const routes = new Hono<Env>()
    .use((request, next) => {
      // A restart may have restored a backup, so a request that was meant for an earlier run is refused.
      if ((request.req.header(RUN_HEADER) ?? run) !== run) throw apiError('restarted');
      request.set('people', people);
      return next();
    })
    .route('/', personRoutes(rooms, limits))
    .route('/clubs', clubRoutes(clubs, limits))
    .route('/clubs', clubGameRoutes(clubs, limits))
    .route('/clubs', clubReadRoutes(clubs, limits))
    .route('/tables', seatRoutes(rooms, limits))
    .route('/tables', handoverRoutes(rooms, limits))
    .route('/tables', playRoutes(rooms, limits));
  return { store, rooms, clubs, routes };
}
