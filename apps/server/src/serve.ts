import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { type ApiError, isLoopback } from '@zilch-dice/protocol';
import { Hono } from 'hono';
import { type Addresses, addressesOf } from './addresses.js';
import { createApi } from './api/api.js';
import { API_HEADERS } from './api/headers.js';
import { loopbackNamesOnly } from './api/host-check.js';
import type { Env } from './api/request.js';
import { Failure, orFail } from './failure.js';
import type { Online } from './online.js';
import type { Options } from './options.js';
import { createSite } from './site.js';

/** A client has this long to send its whole request. */
const REQUEST_MS = 20_000;
/** Longer than a client waits between pings, so that each keeps to one connection. */
const IDLE_CONNECTION_MS = 30_000;
/** Requests that are under way have this long to be answered when the server stops. */
const STOPPING_MS = 200;

export interface Serving {
  readonly addresses: Addresses;
  readonly online: Online | null;
  /** Stops listening, ends the streams, and leaves the database whole in its one file. */
  stop(graceMs?: number): Promise<void>;
}

/** Serves the app. Unless there is a `problem` with the database, it serves tables too. */
export async function serve(options: Options, problem: ApiError | null): Promise<Serving> {
  const tables = problem === null ? await import('./online.js') : null;
  const server = await listen(options);
  const online = tables && orFail(`Cannot open the database in ${options.data}.`, () => tables.openOnline(options));
  const address = server.address() as AddressInfo;
  const addresses = addressesOf(address);

  const app = new Hono<Env>();
  const isPrivate = isLoopback(addresses.own) && !['0.0.0.0', '::'].includes(address.address);
  if (isPrivate && !options.trustProxy) app.use(loopbackNamesOnly(options.allowHost));
  app
    .get('/healthz', (request) => {
      const ok = online?.store.isHealthy() ?? false;
      return request.json({ ok }, ok ? 200 : 503, API_HEADERS);
    })
    .route(
      '/api',
      createApi(
        { sharedAddress: addresses.shared, pushKey: online?.rooms.services.pusher.publicKey ?? null },
        online?.routes ?? (problem as ApiError),
      ),
    )
    .route('/', createSite());
  server.on('request', getRequestListener(app.fetch));
  void online?.rooms.run();
  online?.clubs.run();
  return { addresses, online, stop: (graceMs = STOPPING_MS) => stop(server, online, graceMs) };
}

async function listen({ host, port }: Options): Promise<Server> {
  const server = createServer({
    requestTimeout: REQUEST_MS,
    headersTimeout: REQUEST_MS,
    keepAliveTimeout: IDLE_CONNECTION_MS,
  });
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw new Failure(`Cannot listen on ${host}, port ${port}: ${error.message}`);
    throw new Failure(
      `Port ${port} is in use. Zilch may be running already. A browser keeps its games by port, so stop the other program rather than choose another --port.`,
    );
  });
  return server.on('error', (error) => console.error(`The server could not take a connection: ${error.message}`));
}

async function stop(server: Server, online: Online | null, graceMs: number): Promise<void> {
  server.close();
  online?.rooms.stop();
  online?.clubs.stop();
  await Promise.race([once(server, 'close'), setTimeout(graceMs)]);
  server.closeAllConnections();
  orFail('Keep zilch.db-wal with zilch.db, which is not whole without it.', () => online?.store.checkpoint());
}
