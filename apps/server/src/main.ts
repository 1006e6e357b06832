#!/usr/bin/env node
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { Hono } from 'hono';
import { renderUnicodeCompact } from 'uqr';
import { type Addresses, addressesOf } from './addresses.js';
import { createApi } from './api/api.js';
import type { Env } from './api/request.js';
import { readOptions } from './options.js';
import { createSite } from './site.js';
import { Store } from './storage/store.js';
import { Rooms } from './tables/rooms.js';
import { Experts } from './thinking/experts.js';

/** A client has this long to send its whole request. */
const REQUEST_MS = 20_000;
/** Longer than a client waits between pings, so that each keeps to one connection. */
const IDLE_CONNECTION_MS = 30_000;

function fail(message: string): never {
  console.error(`zilch-server: ${message}`);
  process.exit(2);
}

function openStore(folder: string): Store {
  try {
    return new Store(folder);
  } catch (error) {
    return fail(`Cannot open the database in ${folder}: ${(error as Error).message}`);
  }
}

const options = readOptions();
const rooms = new Rooms({ store: openStore(options.data), experts: new Experts(), idleSeconds: options.idleSeconds });
let addresses: Addresses | undefined;

const app = new Hono<Env>().route('/api', createApi(rooms, options)).route(
  '/',
  createSite(() => addresses?.shared ?? null),
);
const serverOptions = { requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS, keepAliveTimeout: IDLE_CONNECTION_MS };
const server = createAdaptorServer({ fetch: app.fetch, serverOptions }) as Server;

server.on('error', (error: NodeJS.ErrnoException) => {
  if (addresses) return console.error(`The server could not take a connection: ${error.message}`);
  if (error.code !== 'EADDRINUSE') fail(`Cannot listen on ${options.host}, port ${options.port}: ${error.message}`);
  fail(
    `Port ${options.port} is in use. Zilch may be running already. A browser keeps its games by port, so stop the other program rather than choose another --port.`,
  );
});

server.listen(options.port, options.host, () => {
  addresses = addressesOf(server.address() as AddressInfo);
  const { own, shared } = addresses;
  console.log(`Zilch is at ${own}`);
  if (shared)
    console.log(`\nOn other devices, open ${shared} or scan this:\n\n${renderUnicodeCompact(shared, { border: 2 })}`);
  else console.log('Only this machine can reach it. To let others on your network in, add --host.');
  void rooms.run();
});
