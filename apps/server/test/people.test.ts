import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deviceLink, readDeviceLink } from '@zilch-dice/protocol';
import Database from 'libsql';
import { describe, expect, it, vi } from 'vitest';
import { hashOf, hashOfCode } from '../dist/secrets.js';
import { serveHere, stopClock } from './in-process.js';
import { refusalOf, rounds, WAIT } from './server.js';

const DAY_MS = 86_400_000;
const jump = (milliseconds: number) => vi.setSystemTime(Date.now() + milliseconds);
const idsOf = async (device) => (await device.tables()).map(({ id }) => id).sort();
const claim = (server, code: string, token?: string) => server.api('POST', '/me/claims', { token, body: { code } });

describe('a person', () => {
  it('takes one seat however often they ask, and lists only their own tables, the latest move first', async () => {
    stopClock();
    const server = await serveHere();
    const [ann, bo] = [server.device(), server.device()];
    const { id } = await ann.host('Ann', rounds(1), { pace: 'relaxed' });
    await Promise.all([bo.join(id, 'Bo'), bo.join(id, 'Bo'), ann.join(id, 'Ann')]);
    const table = server.tableAt(id, [ann.token, bo.token]);
    await table.call('POST', '/start', 0);
    expect([bo.tokens.length, (await table.call('POST', '/seats', 1, { name: 'B' })).body]).toEqual([
      1,
      { seat: 1, token: bo.token },
    ]);
    while (await table.step());
    jump(1000);
    const [other, left] = [await ann.host('Ann', 'basic'), await server.table()];
    await left.call('DELETE', '/seats/1', 1);
    const { players, winners, rules, movedAt, pending } = await table.info();
    await server.restart();

    const over = {
      id,
      status: 'over',
      waitsFor: null,
      players,
      winners,
      rules,
      movedAt,
      pace: 'relaxed',
      rematch: null,
      askedSeats: [],
      series: [0, 1].map((seat) => Number(winners.includes(seat))),
      reaction: null,
    };
    const wins = players.some(({ total }) => total > 0) ? pending.winners : [];
    expect([players.length, winners, await bo.tables()]).toEqual([2, wins, [{ ...over, you: 1 }]]);
    expect(await ann.tables()).toMatchObject([
      { id: other.id, status: 'lobby' },
      { id, you: 0 },
    ]);
    expect(await server.device(left.tokens[1]).tables()).toEqual([]);
    expect((await server.tableAt(other.id, [bo.token]).info(0)).you).toBe(null);
    expect([await server.api('GET', '/me'), await server.api('GET', '/me', { token: id })].map(refusalOf)).toEqual([
      '401 NO_TOKEN',
      '401 UNKNOWN_TOKEN',
    ]);
  });

  it('links one device by a code, typed in any way, for 10 minutes and across a restart', async () => {
    stopClock();
    const server = await serveHere();
    const table = await server.table();
    const ann = server.device(table.tokens[0]);
    const [code, late] = [await ann.linkCode(), await ann.linkCode()];
    expect([code, readDeviceLink(deviceLink(server.url, code))]).toEqual([
      expect.stringMatching(/^\w{5}-\w{5}$/),
      { server: server.url, code },
    ]);
    await server.restart();
    jump(599_000);
    await ann.claim(code);
    const fullWidth = (text: string) =>
      text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));
    expect(readDeviceLink(fullWidth(deviceLink(server.url, code)))).toEqual({ server: server.url, code });
    const { status, body } = await claim(server, ` ${code.slice(0, 5).toLowerCase()}ー ${fullWidth(code.slice(6))}.`);
    expect([status, await idsOf(server.device(body.token)), await idsOf(ann)]).toEqual([201, [table.id], [table.id]]);
    expect(refusalOf(await claim(server, code))).toBe('401 UNKNOWN_CODE');
    jump(2000);
    expect(refusalOf(await claim(server, late))).toBe('401 UNKNOWN_CODE');
  });

  it('has the name that was given last on any of their devices, and nobody else has it', async () => {
    const server = await serveHere();
    const [phone, stranger] = (await server.table()).tokens.map((token) => server.device(token));
    const laptop = server.device((await claim(server, await phone.linkCode())).body.token);
    const [ann, annie] = [
      { name: 'Ann', at: 1000 },
      { name: 'Annie', at: 2000 },
    ];
    await phone.shareName(ann);
    expect([await laptop.shareName(null), await stranger.shareName(null)]).toEqual([ann, null]);
    await laptop.shareName(annie);
    await server.restart();
    expect(await phone.shareName(ann)).toEqual(annie);
  });

  it('is marked as a bot if they say so, beside Pia who is a computer', async () => {
    const server = await serveHere();
    const table = await server.lobby(rounds(1), []);
    await server.device().join(table.id, 'Cara', undefined, true);
    await table.call('POST', '/seats', 0, { kind: 'points' });
    await server.restart();
    expect((await table.info()).players.map(({ name, bot }) => [name, bot])).toEqual([
      ['Ann', undefined],
      ['Cara', true],
      ['Pia', undefined],
    ]);
  });

  it('becomes one with another, whose open streams follow, unless they share a table', async () => {
    const server = await serveHere();
    const [first, second] = [await server.table(), await server.table()];
    const [phone, laptop, bo] = [first.tokens[0], second.tokens[0], first.tokens[1]].map((token) =>
      server.device(token),
    );
    const streams = [
      server.tableAt(first.id, laptop.tokens).listen(0),
      server.tableAt(second.id, phone.tokens).listen(0),
    ];
    await expect.poll(() => streams.map(({ messages }) => messages.at(-1)?.data.you), WAIT).toEqual([null, null]);
    const code = await phone.linkCode();
    expect(refusalOf(await claim(server, code, bo.token))).toBe('409 SHARE_TABLE');
    // The second is a retry after a lost reply.
    for (const _ of [1, 2]) await laptop.claim(code);
    const both = [first.id, second.id].sort();
    expect(await Promise.all([phone, laptop, bo].map(idsOf))).toEqual([both, both, [first.id]]);
    const seated = { you: 0, players: [{ connected: true }, {}] };
    await expect.poll(() => streams.map(({ messages }) => messages.at(-1).data), WAIT).toMatchObject([seated, seated]);
  });

  it('is told at which table a link is refused, and can link once a seat is left or the game is over', async () => {
    const server = await serveHere();
    const [going, ending] = [await server.table('basic', ['Bo', 'Cy']), await server.table(rounds(1))];
    const [ann, bo] = going.tokens.map((token) => server.device(token));
    const code = await ann.linkCode();
    expect((await claim(server, code, bo.token)).body).toMatchObject({
      message: expect.stringContaining('as Bo and Ann'),
      params: { tableId: going.id },
    });
    await going.call('DELETE', '/seats/0', 0);
    await bo.claim(code);
    expect([(await going.info(0)).you, await ann.tables()]).toMatchObject([1, [{ id: going.id, you: 1 }]]);

    while (await ending.step());
    await server.device(ending.tokens[1]).claim(await server.device(ending.tokens[0]).linkCode());
    expect((await ending.call('POST', '/rematch', 1)).body.reason).toBe('aloneForRematch');
  });

  it('hears that nothing has changed until anything has, and can ask for only the recent tables', async () => {
    stopClock();
    const server = await serveHere();
    const [ann, bo, played] = [server.device(), server.device(), []];
    for (let count = 0; count < 13; count++) {
      const { id } = await ann.host('Ann', 'basic');
      const table = server.tableAt(id, [ann.token, (await bo.join(id, 'Bo')).token]);
      await table.call('POST', '/start', 0);
      if (count < 12) await table.call('DELETE', '/seats/1', 1);
      played.push(table);
      jump(1000);
    }
    const { tables, finished } = await ann.recent();
    expect([tables.map(({ id }) => id), finished]).toEqual([
      played
        .slice(2)
        .map(({ id }) => id)
        .reverse(),
      12,
    ]);
    expect([await ann.recent(), (await ann.tables()).length]).toEqual([{ tables, finished, deeds: [] }, 13]);

    let tag = '';
    const poll = async () => {
      const headers = { Authorization: `Bearer ${ann.token}`, 'If-None-Match': tag };
      const reply = await fetch(`${server.url}api/me`, { headers });
      await reply.text();
      tag = reply.headers.get('ETag');
      return reply.status;
    };
    const read = vi.spyOn(server.serving.online.rooms.services.tables, 'read');
    await poll();
    read.mockClear();
    expect([await poll(), read.mock.calls.length]).toEqual([304, 11]);
    const changes = [
      () => played[12].step(),
      () => played[12].call('POST', '/reactions', 1, { reaction: 'nice' }),
      () => played[0].call('POST', '/seats/0/requests'),
    ];
    for (const change of changes) {
      await change();
      expect([await poll(), await poll()]).toEqual([200, 304]);
    }
  });

  it("gathers a device's old seats, and keeps those that cannot be merged", async () => {
    const server = await serveHere();
    const [first, second] = [await server.table(), await server.table()];
    const device = server.device('unknown', first.tokens[0], second.tokens[1], first.tokens[1]);
    expect((await device.at(second.id)).token).toBe(second.tokens[1]);
    for (const _ of [1, 2]) await device.gather();
    expect(device.tokens.slice(1)).toEqual(['unknown', first.tokens[1]]);
    expect(await idsOf(server.device(device.token))).toEqual([first.id, second.id].sort());
  });

  it('is recovered by their latest recovery code, until they forget their other devices', async () => {
    stopClock();
    const server = await serveHere();
    const table = await server.table();
    const [ann, phone, tablet] = [server.device(table.tokens[0]), server.device(), server.device()];
    const [replaced, code] = [await ann.recoveryCode(), await ann.recoveryCode()];
    jump(80 * DAY_MS);
    for (const device of [phone, tablet]) await device.claim(code);
    const [link, stream] = [await phone.linkCode(), server.tableAt(table.id, phone.tokens).listen(0)];
    await expect.poll(() => stream.messages[0]?.data.you, WAIT).toBe(0);
    expect(refusalOf(await claim(server, replaced))).toBe('401 UNKNOWN_CODE');

    const stored = readdirSync(server.data)
      .map((name) => readFileSync(join(server.data, name), 'latin1'))
      .join();
    const secrets = [code, link].flatMap((it) => [it, it.replaceAll('-', '')]).concat(phone.token, ann.token);
    expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);

    await tablet.forgetOtherDevices();
    await expect.poll(() => stream.isClosed, WAIT).toBe(true);
    expect(await Promise.all([ann, phone, tablet, server.device(table.tokens[1])].map(idsOf))).toEqual([
      [],
      [],
      [table.id],
      [table.id],
    ]);
    expect([await claim(server, code), await claim(server, link)].map(({ status }) => status)).toEqual([401, 401]);
  });

  it('cannot be had by trying codes, even with the limits lifted', async () => {
    const server = await serveHere('--tables-per-hour 0 --trust-proxy');
    const table = await server.table();
    const code = await server.device(table.tokens[0]).linkCode();
    const tries = await Promise.all(Array.from({ length: 14 }, () => claim(server, 'WRONG-GUESS')));
    expect(tries.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), ...Array(4).fill(429)]);
    const elsewhere = { body: { code }, headers: { 'X-Forwarded-For': '192.0.2.1' } };
    expect([(await claim(server, code)).status, (await server.api('POST', '/me/claims', elsewhere)).status]).toEqual([
      429, 201,
    ]);
  });

  it('cannot be made in a flood', async () => {
    const server = await serveHere('--tables-per-hour 1');
    const replies = await Promise.all(Array.from({ length: 10 }, () => server.api('POST', '/people')));
    const { token } = replies.find(({ status }) => status === 201).body;
    expect(replies.filter(({ status }) => status === 429)).toHaveLength(2);
    for (const route of ['POST /me/links', 'POST /me/merges', 'PUT /me/push', 'POST /tables/id/seats/0/reclaim'])
      expect(refusalOf(await server.api(...route.split(' '), { token }))).toBe('429 TOO_MANY');
  });

  it('is swept once they have no table and are long unseen, as are dead codes', async () => {
    stopClock();
    const server = await serveHere();
    const [bare, saved, seated] = [server.device(), server.device(), server.device()];
    await bare.ensure();
    await saved.recoveryCode();
    await seated.host('Ann', 'basic', { pace: 'relaxed' });
    await seated.linkCode();
    const countsAfter = async (days: number) => {
      jump(days * DAY_MS);
      await server.restart();
      await server.api('GET', '/server');
      const { store } = server.serving.online;
      return ['tables', 'places', 'devices', 'codes'].map((name) => store.row(`SELECT count(*) AS n FROM ${name}`).n);
    };
    expect([await countsAfter(29), await countsAfter(2), await countsAfter(700)]).toEqual([
      [1, 1, 3, 1],
      [0, 0, 1, 1],
      [0, 0, 0, 0],
    ]);
  });

  it('is made of each token of a released database, with its rematches and their tally', async () => {
    const server = await serveHere();
    const data = mkdtempSync(join(server.data, 'old-'));
    const database = new Database(join(data, 'zilch.db'));
    database.exec(`${readFileSync(new URL('fixtures/schema-v1.sql', import.meta.url), 'utf8')}
      INSERT INTO tables SELECT 'before', rules, seats, set_up, id FROM tables;
      INSERT INTO clocks VALUES ('before', 1, 99999999999999, 0);
      INSERT INTO actions SELECT 'before', number, action FROM actions;
      INSERT INTO actions VALUES ('before', 3, '{"type":"leave","seat":0}');
      INSERT INTO tables SELECT 'lobby', rules, seats, NULL, NULL FROM tables WHERE id = 'before';
      INSERT INTO clocks VALUES ('lobby', 2, 99999999999999, 0);`);
    database.close();
    for (const _ of ['migrated', 'opened again']) {
      await server.restart(data);
      expect((await server.tableAt('fixture', []).info()).series).toEqual([0, 1]);
      expect(await server.device('bos-token').tables()).toMatchObject([
        { id: 'fixture', status: 'playing', you: 1, waitsFor: 1, pace: 'live', players: [{ total: 1000 }, {}] },
        { id: 'lobby', status: 'lobby' },
        { id: 'before', status: 'over', winners: [1], rematch: 'fixture' },
      ]);
    }
  });
});

it("keeps a released database's earlier holders, and drops its seat codes and its winners of a game in which nobody scored", async () => {
  const server = await serveHere();
  const data = mkdtempSync(join(server.data, 'old-'));
  const database = new Database(join(data, 'zilch.db'));
  database.exec(`${readFileSync(new URL('fixtures/schema-v2.sql', import.meta.url), 'utf8')}
    INSERT INTO tables SELECT 'blank', rules, seats, set_up, NULL, pace, requests, notes, own_dice FROM tables;
    INSERT INTO places SELECT person, 'blank' FROM places;
    INSERT INTO actions VALUES ('blank', 0, '{"type":"end"}');
    INSERT INTO clocks VALUES ('blank', 1, 99999999999999, 0,
      '{"status":"over","waitsFor":null,"winners":[0,1],"totals":[0,0],"skips":[0,0],"left":[]}');
    INSERT INTO devices VALUES ('${hashOf('former')}', 'former', 99999999999999, NULL);
    INSERT INTO codes VALUES ('${hashOfCode('seat')}', 'former', 'seat fixture', 99999999999999, NULL);
    UPDATE tables SET seats = json_set(seats, '$[1].formers', json('["former"]')) WHERE id = 'fixture';`);
  database.close();
  await server.restart(data);
  expect(await server.device('bos-token').recent()).toMatchObject({
    finished: 1,
    tables: [{ id: 'fixture' }, { id: 'blank', status: 'over', winners: [], series: [0, 0] }],
  });
  expect((await server.tableAt('fixture', ['former']).info(0)).formerSeat).toBe(1);
  expect(refusalOf(await claim(server, 'seat'))).toBe('401 UNKNOWN_CODE');
});

describe('a lost seat', () => {
  it('is given only by another player while it is away, and can be taken back from any later holder', async () => {
    const server = await serveHere();
    const table = await server.table();
    const ask = async () => {
      const { body } = await table.call('POST', '/seats/0/requests');
      table.tokens.push(body.token);
      return `/requests/${body.id}`;
    };
    const request = await ask();
    await server.restart();
    expect([await table.info(1), await table.info(2)]).toMatchObject([
      { requests: [{ seat: 0 }] },
      { you: null, asked: 0, requests: [] },
    ]);
    expect(await server.device(table.tokens[1]).tables()).toMatchObject([{ askedSeats: [0] }]);
    const ann = table.listen(0);
    await expect.poll(() => ann.status, WAIT).toBe(200);
    const refused = [
      await table.call('POST', request, 1),
      await table.call('POST', request, 2),
      await table.call('POST', '/seats/0/requests', 1),
      await table.call('POST', '/seats/0/reclaim', 2),
    ];
    expect(refused.map(refusalOf)).toEqual(['409 NOT_AWAY', '401 UNKNOWN_TOKEN', '409 SEATED', '403 NOT_YOURS']);
    ann.close();
    await expect.poll(async () => (await table.call('POST', request, 1)).status, WAIT).toBe(200);
    expect([await table.info(0), await table.info(2)]).toMatchObject([
      { you: null, formerSeat: 0 },
      { you: 0, asked: null },
    ]);

    await table.call('POST', await ask(), 1);
    const turnedDown = await ask();
    await table.call('DELETE', turnedDown, 1);
    expect(refusalOf(await table.call('POST', turnedDown, 1))).toBe('404 NO_REQUEST');
    for (const _ of [1, 2]) expect((await table.call('POST', '/seats/0/reclaim', 0)).status).toBe(200);
    for (const later of [2, 3])
      expect(refusalOf(await table.call('POST', '/seats/0/reclaim', later))).toBe('403 NOT_YOURS');
    const given = { index: 0, type: 'given', seat: 0, by: 1 };
    expect(await table.info(0)).toMatchObject({ you: 0, notes: [given, given, { type: 'reclaimed', seat: 0, by: 0 }] });
  });

  it('is not given at a finished table while its holder plays the rematch, and otherwise passes there too', async () => {
    const server = await serveHere();
    const table = await server.table(rounds(1));
    while (await table.step());
    const next = server.tableAt((await table.call('POST', '/rematch', 1)).body.id, table.tokens);
    const { id, token } = (await table.call('POST', '/seats/0/requests')).body;
    const ann = next.listen(0);
    await expect.poll(() => ann.status, WAIT).toBe(200);
    expect(refusalOf(await table.call('POST', `/requests/${id}`, 1))).toBe('409 NOT_AWAY');
    ann.close();
    await expect.poll(async () => (await table.call('POST', `/requests/${id}`, 1)).status, WAIT).toBe(200);
    expect(await idsOf(server.device(token))).toEqual([table.id, next.id].sort());
    await next.call('POST', '/seats/1/reclaim', 0);
    expect([await idsOf(server.device(token)), (await table.info(0)).you]).toEqual([[], 0]);
  });

  it('can be taken back by each earlier holder for seven days, however often it has moved', async () => {
    stopClock();
    const table = await (await serveHere()).table();
    const pass = async () => {
      const { id, token } = (await table.call('POST', '/seats/0/requests')).body;
      await table.call('POST', `/requests/${id}`, 1);
      table.tokens.push(token);
    };
    await pass();
    jump(DAY_MS);
    for (let count = 0; count < 12; count++) await pass();
    jump(6 * DAY_MS - 1);
    expect((await table.info(0)).formerSeat).toBe(0);
    jump(1);
    expect([(await table.info(0)).formerSeat, refusalOf(await table.call('POST', '/seats/0/reclaim', 0))]).toEqual([
      null,
      '403 NOT_YOURS',
    ]);
    for (const holder of [13, 2]) {
      await table.call('POST', '/seats/0/reclaim', holder);
      expect((await table.info(holder)).you).toBe(0);
    }
  });

  it('can be asked for between games, and the request follows the players to their rematch', async () => {
    const server = await serveHere();
    const table = await server.table(rounds(1));
    while (await table.step());
    const { id, token } = (await table.call('POST', '/seats/0/requests')).body;
    const bo = server.device(table.tokens[1]);
    expect(await bo.tables()).toMatchObject([{ status: 'over', askedSeats: [0] }]);
    const next = server.tableAt((await table.call('POST', '/rematch', 1)).body.id, [token, bo.token]);
    expect((await bo.tables()).flatMap((it) => it.askedSeats.map((seat) => [it.id, seat]))).toEqual([[next.id, 1]]);
    await next.call('POST', `/requests/${id}`, 1);
    expect((await next.info(0)).you).toBe(1);
  });
});
