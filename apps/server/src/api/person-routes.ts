// A person: their tables, their devices, and their notifications.

import { cleanName } from '@zilch-dice/engine/play';
import { apiError, LINK_MINUTES, RECENT_TABLES } from '@zilch-dice/protocol';
import { Hono } from 'hono';
import * as v from 'valibot';
import { parseBody } from '../parse-body.js';
import { readBrowserKeys } from '../push/push-keys.js';
import { mergePeople } from '../rooms/merging.js';
import { myTables } from '../rooms/my-tables.js';
import type { Rooms } from '../rooms/rooms.js';
import { hashOf } from '../secrets.js';
import { newCaller } from '../storage/people.js';
import type { Limits } from './limits.js';
import { callerIfAny, callerOf, type Env } from './request.js';

const LINK = v.object({ recovery: v.optional(v.boolean()) });
const BAD_LINK = apiError('badBody', { shape: '{"recovery": true}' });
const MERGE = v.object({ token: v.string() });
const BAD_MERGE = apiError('badBody', { shape: '{"token": "…"}' });
const PUSH = v.object({
  endpoint: v.pipe(v.string(), v.maxLength(2048)),
  keys: v.object({ p256dh: v.string(), auth: v.string() }),
});
const BAD_PUSH = apiError('badBody', { shape: '{"endpoint": "https://…", "keys": {"p256dh": "…", "auth": "…"}}' });
const NAME = v.object({ name: v.string(), at: v.optional(v.pipe(v.number(), v.safeInteger()), Date.now) });
const BAD_NAME = apiError('badBody', { shape: '{"name": "Ann"}' });
const CODE = v.object({ code: v.string() });
const BAD_CODE = apiError('badBody', { shape: '{"code": "…"}' });

export function personRoutes(rooms: Rooms, limits: Limits): Hono<Env> {
  const { store, people, codes, pusher } = rooms.services;

  return new Hono<Env>()
    .post('/people', limits.changes, (request) => {
      const caller = newCaller();
      store.write(() => people.add(caller));
      return request.json({ token: caller.token }, 201);
    })

    .get('/me', async (request) => {
      const { req } = request;
      const { person } = callerOf(request);
      const recent = await myTables(rooms, person, RECENT_TABLES);
      // A finished table that changes becomes a recent one, so a hash of the recent list is an ETag for the whole list.
      const tag = `"${hashOf(JSON.stringify(recent))}"`;
      request.header('ETag', `W/${tag}`);
      if (req.header('If-None-Match')?.includes(tag)) return request.body(null, 304);
      return request.json(req.query('recent') === '1' ? recent : await myTables(rooms, person));
    })

    .post('/me/links', limits.changes, async (request) => {
      const text = await request.req.text();
      const { person } = callerOf(request);
      const { recovery } = parseBody(text.trim() || '{}', LINK, BAD_LINK);
      return request.json({ code: store.write(() => codes.make(person, recovery ? 'recovery' : 'link')) }, 201);
    })

    .post('/me/claims', limits.changes, limits.wrongCodes, async (request) => {
      const text = await request.req.text();
      const known = callerIfAny(request);
      const code = codes.find(parseBody(text, CODE, BAD_CODE).code);
      // The device that used a code may send it again, as after a lost reply.
      if (!code || (code.usedBy && code.usedBy !== known?.device))
        throw apiError('unknownLink', { minutes: LINK_MINUTES });
      const caller = known ?? newCaller(code.person);
      const use = (): void => codes.use(code, caller.device);
      if (known) mergePeople(rooms, known, code.person, use);
      else
        store.write(() => {
          people.add(caller);
          use();
        });
      return request.json({ token: caller.token }, 201);
    })

    .post('/me/merges', limits.changes, async (request) => {
      const other = people.find(parseBody(await request.req.text(), MERGE, BAD_MERGE).token);
      const caller = callerOf(request);
      if (!other) throw apiError('unknownPerson');
      mergePeople(rooms, caller, other.person);
      return request.json({});
    })

    .get('/me/name', (request) => request.json({ name: people.nameOf(callerOf(request).person) }))
    .put('/me/name', limits.changes, async (request) => {
      const given = parseBody(await request.req.text(), NAME, BAD_NAME);
      const [{ device }, name] = [callerOf(request), cleanName(given.name)];
      store.write(() => people.setName(device, { name, at: given.at }));
      return request.json({});
    })
    .get('/me/devices', (request) => request.json({ count: people.countDevices(callerOf(request).person) }))

    .delete('/me/devices', limits.changes, (request) => {
      const caller = callerOf(request);
      store.write(() => {
        people.forgetOthers(caller);
        codes.dropAll(caller.person);
      });
      for (const stream of rooms.streamsOf(caller.person)) if (stream.device !== caller.device) stream.drop();
      return request.json({});
    })

    .put('/me/push', limits.changes, async (request) => {
      const text = await request.req.text();
      const { device } = callerOf(request);
      const given = parseBody(text, PUSH, BAD_PUSH);
      if (!pusher.takes(given.endpoint)) throw apiError('badPushService');
      const keys = readBrowserKeys(given.keys);
      if (!keys) throw apiError('badPushKeys');
      const site = /^https:\/\/[\w.:-]{1,255}$/.exec(request.req.header('Origin') ?? '')?.[0] ?? null;
      store.write(() => people.setPush(device, { endpoint: new URL(given.endpoint).href, keys, site }));
      return request.json({});
    })

    .delete('/me/push', limits.changes, (request) => {
      const { device } = callerOf(request);
      store.write(() => people.setPush(device, null));
      return request.json({});
    });
}
