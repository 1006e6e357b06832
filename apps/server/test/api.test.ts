import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { actionsOf, createPlayer, loadGame, PRESETS, saveGame, ZilchError, ZilchGame } from '@zilch-dice/engine';
import { hint } from '@zilch-dice/engine/analysis';
import { isReason } from '@zilch-dice/engine/input';
import { fillSentence } from '@zilch-dice/engine/wording';
import { API_REFUSALS } from '@zilch-dice/protocol';
import Database from 'libsql';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { serveHere, stopClock } from './in-process.js';
import { BIN } from './process.js';
import { refusalOf, rounds, WAIT } from './server.js';

const ROLL = { type: 'roll' };

describe('a table', () => {
  it('is opened, joined, started and played, and its stream tells the game that it saves', async () => {
    const server = await serveHere();
    const table = await server.lobby({ extends: 'high-stakes', end: { target: 2000 } }, ['Ann', 'optimal']);
    expect(await table.info(1)).toMatchObject({
      ...{ status: 'lobby', index: 0, you: 1, host: 0, pending: null },
      players: [
        { name: 'Ann', kind: 'human', total: 0, connected: false },
        { name: 'Ann 2' },
        { name: 'Opal', kind: 'optimal' },
      ],
    });
    const stream = table.listen();
    expect((await table.call('POST', '/start', 0)).status).toBe(200);
    while (await table.step());

    const game = loadGame(await table.game());
    const actions = () => stream.messages.filter(({ id }) => id);
    await expect.poll(() => actions().length, WAIT).toBe(game.index);
    expect(actions()).toEqual(
      game.steps.map(({ action, events }, at) => ({
        id: String(at + 1),
        data: { index: at + 1, action, events, idleInSeconds: expect.any(Number) },
      })),
    );
    expect([game.seed, (await table.info()).players.map(({ total }) => total)]).toEqual([
      null,
      game.events.at(-1).totals,
    ]);
    const late = table.listen(undefined, { 'Last-Event-ID': game.index - 2 });
    await expect
      .poll(() => late.messages.map(({ id, event }) => id ?? event), WAIT)
      .toEqual([`${game.index - 1}`, `${game.index}`, 'seats']);
  });

  it("takes a hint's move as it is, once, and answers with the index after all of it", async () => {
    const table = await (await serveHere()).table(rounds(4));
    const sizes = new Set();
    for (let game = loadGame(await table.game()); !game.isOver; ) {
      const { index, state } = game;
      const [move] = hint(game.rules, state, 'estimate').moves;
      const expected = actionsOf(state, move);
      const replies = [await table.act(state.seat, index, move), await table.act(state.seat, index, move)];
      game = loadGame(await table.game());
      expect(game.actions.slice(index)).toMatchObject(expected);
      expect([replies[0].body, refusalOf(replies[1])]).toEqual([{ index: game.index }, '409 STALE']);
      sizes.add(expected.length);
    }
    expect(sizes).toEqual(new Set([1, 2]));
  });

  it('acts once on an index that is sent from two tabs', async () => {
    const table = await (await serveHere()).table();
    const replies = await Promise.all([1, 2, 3].map(() => table.act(0, 0, ROLL)));
    expect([replies.map(({ status }) => status).sort(), (await table.info()).index]).toEqual([[200, 409, 409], 1]);
  });

  it('shows who is there, and takes a client that stops pinging for gone within 30 s', async () => {
    const pass = stopClock();
    const table = await (await serveHere()).table();
    const connected = async () => (await table.info()).players.map((player) => player.connected);
    const [ann, bo] = [table.listen(0), table.listen(1)];
    await expect.poll(connected, WAIT).toEqual([true, true]);
    bo.close();
    await expect
      .poll(() => ann.messages.at(-1), WAIT)
      .toMatchObject({ event: 'presence', data: { players: [{}, { connected: false }] } });
    table.listen(1, {}, '?pings=1');
    await expect.poll(connected, WAIT).toEqual([true, true]);
    pass(20_000);
    expect(await connected()).toEqual([true, true]);
    pass(8000);
    await expect.poll(connected, { ...WAIT, timeout: 2000 }).toEqual([true, false]);
    await expect.poll(() => ann.messages.map(({ event }) => event), WAIT).toContain('ping');
  });

  it("lets the others skip a player who is idle, and passes the host's part on", async () => {
    const pass = stopClock();
    const table = await (await serveHere('--idle-seconds 1')).table({ extends: 'basic', end: 'ask' }, ['Bo', 'Cy']);
    const skip = async (seat: number) => table.call('POST', '/skip', seat, { index: (await table.info()).index });
    expect([await skip(1), await table.call('DELETE', '/seats/0', 1)].map(refusalOf)).toEqual([
      '409 NOT_IDLE',
      '409 NOT_IDLE',
    ]);
    pass(1100);
    expect([await skip(0), await table.call('DELETE', '/seats/2', 1)].map(refusalOf)).toEqual([
      '403 OWN_TURN',
      '409 NOT_IDLE',
    ]);
    expect((await skip(1)).status).toBe(200);

    const skipped = loadGame(await table.game());
    const dice = skipped.actions.flatMap((action) => (action.type === 'roll' ? action.dice : []));
    const players = ['standard', 'human', 'human'].map((kind) => createPlayer({ kind, name: kind }));
    const stans = new ZilchGame({ players, rules: skipped.rules, random: { below: () => dice.shift() - 1 } });
    expect(skipped.events).toEqual(stans.playTurn().map((event) => ({ ...event, by: 1 })));

    expect((await table.call('DELETE', '/seats/0', 0)).status).toBe(200);
    while ((await table.info()).pending.type !== 'round') await table.step();
    expect(await table.info()).toMatchObject({ host: 1, waitsFor: 1 });
    expect(refusalOf(await table.act(2, (await table.info()).index, { type: 'stop' }))).toBe('403 NOT_YOUR_MOVE');
    pass(1100);
    expect(refusalOf(await table.call('DELETE', '/seats/1', 2))).toBe('409 NOT_IDLE');
    expect((await table.act(2, (await table.info()).index, { type: 'stop' })).status).toBe(200);
    expect((await table.info()).status).toBe('over');
  });

  it('ends when only computers are left, and in the lobby closes up its seats', async () => {
    const server = await serveHere();
    const table = await server.table(rounds(50), ['Bo', 'timid', 'standard']);
    for (const seat of [1, 0]) await table.call('DELETE', `/seats/${seat}`, seat);
    expect((await table.info()).status).toBe('over');
    const lobby = await server.lobby('basic', ['timid', 'Bo', 'Cy']);
    expect(refusalOf(await lobby.call('DELETE', '/seats/3', 2))).toBe('403 NOT_HOST');
    for (const seat of [3, 0]) await lobby.call('DELETE', `/seats/${seat}`, 0);
    expect([await lobby.info(2), await lobby.info(3)]).toMatchObject([
      { you: 1, host: 1, players: [{}, {}] },
      { you: null },
    ]);
  });

  it('has one rematch, where the next seat starts and every token still holds', async () => {
    const server = await serveHere();
    const table = await server.table(rounds(1), ['timid', 'Bo']);
    expect(refusalOf(await table.call('POST', '/rematch', 0))).toBe('409 NOT_OVER');
    while (await table.step());
    const stream = table.listen(2);
    await expect.poll(() => stream.status, WAIT).toBe(200);
    const [{ body }, again] = [await table.call('POST', '/rematch', 0), await table.call('POST', '/rematch', 2)];
    await expect
      .poll(() => stream.messages.at(-1), WAIT)
      .toMatchObject({ event: 'rematch', data: { rematch: again.body.id } });
    const next = server.tableAt(body.id, table.tokens);
    await expect
      .poll(() => next.info(2), WAIT)
      .toMatchObject({ you: 1, waitsFor: 1, players: [{ name: 'Tim' }, { name: 'Bo' }, { name: 'Ann' }] });
  });

  it('removes nobody when the seat that was meant has gone', async () => {
    const lobby = await (await serveHere()).lobby('basic', ['Bo', 'Cy']);
    const [ann, bo, cy] = (await lobby.info()).players;
    await lobby.call('DELETE', `/seats/1?id=${bo.id}`, 1);
    for (const path of [`/seats/1?id=${bo.id}`, `/seats/2?id=${cy.id}`])
      expect(refusalOf(await lobby.call('DELETE', path, 0))).toBe('409 SEAT_CHANGED');
    expect((await lobby.info()).players).toEqual([ann, cy]);
    await lobby.call('DELETE', `/seats/1?id=${cy.id}`, 0);
    expect((await lobby.info()).players).toEqual([ann]);
  });

  it('tells every one of many watchers all that happens, in order @slow', async () => {
    const table = await (await serveHere()).table(rounds(1));
    const watchers = Array.from({ length: 250 }, () => table.listen());
    await expect.poll(() => watchers.every(({ status }) => status === 200), WAIT).toBe(true);
    table.listen(1);
    await expect.poll(() => watchers.every(({ messages }) => messages.at(-1)?.event === 'presence'), WAIT).toBe(true);
    while (await table.step());
    const { actions } = loadGame(await table.game());
    const heard = () => watchers.map(({ messages }) => messages.flatMap(({ data }) => data.action ?? []));
    await expect.poll(heard, WAIT).toEqual(watchers.map(() => actions));
  });
});

describe('a refusal', () => {
  it('has the stated status, a code, a message and a reason that gives that message, and changes nothing', async () => {
    const server = await serveHere();
    const [table, lobby, alone] = [
      await server.table(),
      await server.lobby('basic', Array(7).fill('Bo')),
      await server.lobby('basic', []),
    ];
    const create = (body, headers?) => server.call('POST', '', { body, headers });
    const huge = await server.lobby({ scoring: { faces: { 1: [1_000_000, 0, 0, 0, 0, 0] } } });
    const cases = [
      ['400 BAD_BODY', create('{"name"')],
      ['400 BAD_BODY', create({ name: 7 })],
      ['400 BAD_BODY', create('['.repeat(60_000) + ']'.repeat(60_000))],
      ['400 BAD_PLAYERS', create({ name: 'x'.repeat(41) })],
      ['400 BAD_RULES', create({ name: 'A', rules: 'yahtzee' })],
      ['400 BAD_RULES', create({ name: 'A', rules: null })],
      ['400 BAD_RULES', create({ name: 'A', rules: { mold: 1 } })],
      ['400 BAD_RULES', create({ name: 'A', rules: { meld: 1_000_000 } })],
      ['400 BAD_RULES', create({ name: 'A', rules: { extends: 'basic', end: { target: 2025, finish: 'exact' } } })],
      ['400 BAD_RULES', huge.call('POST', '/seats', 0, { kind: 'optimal' })],
      ['413 TOO_LARGE', create({ name: 'x'.repeat(140_000) })],
      ['403 CROSS_ORIGIN', create({ name: 'A' }, { Origin: 'http://other.test' })],
      ['403 CROSS_ORIGIN', create({ name: 'A' }, { 'Sec-Fetch-Site': 'cross-site' })],
      ['404 NO_TABLE', server.call('GET', "/' OR 1=1 --")],
      ['404 NO_ROUTE', table.call('PUT', '/actions')],
      ['401 NO_TOKEN', table.act(undefined, 0, ROLL)],
      ['401 UNKNOWN_TOKEN', server.tableAt(table.id, lobby.tokens).act(0, 0, ROLL)],
      ['400 BAD_BODY', table.act(0, '0', ROLL)],
      ['400 BAD_BODY', table.act(0, 0, 'roll')],
      ['400 BAD_BODY', table.act(0, 0, { action: 'roll' })],
      ['400 BAD_BODY', table.act(0, 0, { keep: [{}], action: 'roll' })],
      ['409 STALE', table.act(1, 5, ROLL)],
      ['403 NOT_YOUR_MOVE', table.act(1, 0, ROLL)],
      ...[
        { ...ROLL, dice: [1, 1, 1, 1, 1, 1] },
        { ...ROLL, dice: null },
        { keep: [], action: 'roll', dice: [1, 1, 1, 1, 1, 1] },
        { keep: [], action: 'roll', dice: null },
        { keep: [], action: 'bank' },
        { keep: [], action: 'end' },
        { keep: [1], action: 'roll' },
        { type: 'bank' },
        { type: 'keep' },
        { type: 'result', points: 500 },
      ]
        .concat(
          ['instantWin', 'fix', 'join', 'leave', 'rename', 'end', 'undo'].map((type) => ({ type, seat: 1, name: 'X' })),
        )
        .map((action) => ['422 ILLEGAL_ACTION', table.act(0, 0, action)]),
      ['409 STARTED', table.call('POST', '/seats', undefined, { name: 'Cy' })],
      ['409 STARTED', table.call('POST', '/start', 0)],
      ['409 FULL', lobby.call('POST', '/seats', undefined, { name: 'Cy' })],
      ['409 NOT_STARTED', lobby.act(0, 0, ROLL)],
      ['403 NOT_HOST', lobby.call('POST', '/start', 1)],
      ['403 NOT_HOST', lobby.call('POST', '/seats', 1, { kind: 'timid' })],
      ['400 BAD_BODY', alone.call('POST', '/seats', 0, { kind: 'wizard' })],
      ['409 TOO_FEW', alone.call('POST', '/start', 0)],
    ];
    const replies = await Promise.all(cases.map(([, reply]) => reply));
    expect(replies.map(refusalOf)).toEqual(cases.map(([expected]) => expected));
    expect(replies.filter(({ body }) => !/^[A-Z].*\.$/.test(body.message))).toEqual([]);
    const reword = ({ body }) =>
      isReason(body.reason) ? new ZilchError(body).message : fillSentence(body, (reason) => API_REFUSALS[reason][2]);
    expect(replies.map(reword)).toEqual(replies.map(({ body }) => body.message));
    expect(replies.map(({ body }) => body)).toEqual(
      expect.arrayContaining([
        {
          code: 'NOT_YOUR_MOVE',
          message: 'The game is waiting for Ann.',
          reason: 'notYourMove',
          params: { name: 'Ann' },
        },
        expect.objectContaining({
          code: 'BAD_RULES',
          reason: 'hopelessMeld',
          params: { turns: 1000, least: 1_000_000 },
        }),
        expect.objectContaining({ code: 'BAD_RULES', reason: 'tooLargeToSolve' }),
      ]),
    );
    expect([(await table.info()).index, server.sql('SELECT id FROM tables').length]).toEqual([0, 4]);
  });

  it("has no reason of the server's that is also the engine's", () => {
    expect(Object.keys(API_REFUSALS).filter(isReason)).toEqual([]);
  });

  it('meets a body that is too large even when its length is not stated', async () => {
    const { url } = await serveHere();
    const body = new Blob(['x'.repeat(200_000)]).stream();
    expect((await fetch(`${url}api/tables`, { method: 'POST', body, duplex: 'half' })).status).toBe(413);
  });

  it('meets a flood from one address, and no other', async () => {
    const server = await serveHere('--tables-per-hour 2 --trust-proxy');
    const from = (address: string) => ({ 'X-Forwarded-For': `203.0.113.9, ${address}` });
    const create = (address: string) => server.call('POST', '', { body: { name: 'A' }, headers: from(address) });
    const replies = [
      await create('2001:db8::1'),
      await create('2001:db8::2'),
      await create('2001:db8:0:0:1::3'),
      await create('192.0.2.1'),
    ];
    expect(replies.map(({ status }) => status)).toEqual([201, 201, 429, 201]);
    expect(Number(replies[2].headers.get('Retry-After'))).toBeGreaterThan(0);

    const table = server.tableAt(replies[0].body.id, []);
    const joins = await Promise.all(
      Array.from({ length: 20 }, () => table.call('POST', '/seats', undefined, { name: 'B' })),
    );
    const streams = Array.from({ length: 20 }, () => table.listen());
    await expect.poll(() => streams.filter(({ status }) => status === 429).length, WAIT).toBe(4);
    expect(joins.filter(({ status }) => status === 429)).toHaveLength(4);
  });

  it('counts a client as one, however its proxy writes its address', async () => {
    const server = await serveHere('--tables-per-hour 1 --trust-proxy');
    const clients = [
      ['192.0.2.1:5001', '192.0.2.1:5002', '192.0.2.1', '::ffff:192.0.2.1', '[::ffff:c000:201]:5003'],
      ['[2001:db8::1]:5001', '[2001:DB8::2]:5002', '[2001:0db8::3]', '2001:db8::4', '2001:db8::5:50003'],
      ['192.0.2.2:5001', '192.0.2.2:5002'],
      ['unknown', 'unknown:5001', ''],
    ];
    for (const forms of clients) {
      const statuses = [];
      for (const form of forms)
        statuses.push(
          (await server.call('POST', '', { body: { name: 'A' }, headers: { 'X-Forwarded-For': form } })).status,
        );
      expect(statuses).toEqual(forms.map((_, at) => (at === 0 ? 201 : 429)));
    }
  });

  it("ignores a proxy's header unless told to trust it", async () => {
    const server = await serveHere('--tables-per-hour 1');
    const create = (address: string) =>
      server.call('POST', '', { body: { name: 'A' }, headers: { 'X-Forwarded-For': address } });
    expect([(await create('192.0.2.1')).status, (await create('192.0.2.2')).status]).toEqual([201, 429]);
  });
});

describe('the server', () => {
  it('serves the app with safe headers, and tells it that there is a server', async () => {
    const server = await serveHere();
    const table = await server.table();
    const page = await fetch(server.url);
    expect(await page.text()).toContain('name="zilch-server"');
    for (const { headers } of [page, await table.call('GET', ''), await server.call('GET', '/none')]) {
      expect(Object.fromEntries(headers)).toMatchObject({
        'content-security-policy': expect.stringMatching(/^default-src 'self';/),
        'referrer-policy': 'no-referrer',
      });
      expect(headers.has('access-control-allow-origin')).toBe(false);
    }
    expect([server.url, (await fetch(`${server.url}..%2fpackage.json`)).status]).toEqual([
      expect.stringContaining('127.0.0.1'),
      404,
    ]);
  });

  it('stores, logs and sends no token', async () => {
    const logs = (['log', 'warn', 'error'] as const).map((level) => vi.spyOn(console, level));
    onTestFinished(() => void vi.restoreAllMocks());
    const server = await serveHere();
    const table = await server.table(rounds(1));
    const stream = table.listen(0);
    while (await table.step());
    const stored = readdirSync(server.data)
      .map((name) => readFileSync(join(server.data, name), 'latin1'))
      .join();
    expect(stored).toContain(table.id);
    const everything =
      stored +
      inspect(
        logs.map(({ mock }) => mock.calls),
        { depth: null },
      ) +
      JSON.stringify([stream.messages, await table.info(0), await table.game()]);
    for (const token of table.tokens) expect([token.length, everything.includes(token)]).toEqual([25, false]);
  });

  it('says that a port is in use, and does not move to another @slow', async () => {
    const { port, data } = await serveHere();
    const second = spawnSync(process.execPath, [BIN, '--port', String(port), '--data', data], {
      encoding: 'utf8',
      timeout: 20_000,
    });
    expect([second.status, second.stderr]).toEqual([2, expect.stringContaining(`Port ${port} is in use`)]);
  });

  it('forgets a table 90 days after its last action, or after a day if it never started', async () => {
    const server = await serveHere();
    const tables = [await server.lobby(), await server.table()];
    const statusesAfter = async (days: number) => {
      await server.stop();
      server.sql('UPDATE clocks SET expires_at = expires_at - ?', days * 86_400_000);
      await server.start();
      return Promise.all(tables.map(async (table) => (await table.call('GET', '')).status));
    };
    expect([await statusesAfter(0.5), await statusesAfter(89), await statusesAfter(1)]).toEqual([
      [200, 200],
      [404, 200],
      [404, 404],
    ]);
    await expect.poll(() => server.sql('SELECT id FROM tables'), WAIT).toEqual([]);
  });

  it.each([1, 2, 3, 4])('opens a database in schema version %i', async (version) => {
    const server = await serveHere();
    await server.stop();
    const data = mkdtempSync(join(server.data, 'old-'));
    const fixture = readFileSync(new URL(`fixtures/schema-v${version}.sql`, import.meta.url), 'utf8');
    const database = new Database(join(data, 'zilch.db'));
    database.exec(fixture);
    database.close();
    await server.start(data);
    const table = server.tableAt('fixture', ['anns-token', 'bos-token']);
    expect(await table.info(1)).toMatchObject({
      you: 1,
      index: 3,
      players: [{ name: 'Ann', total: 1000 }, { name: 'Bo' }],
    });
    expect((await table.act(1, 3, { type: 'piggyback' })).status).toBe(200);

    const seatIds = async () => (await table.info()).players.map(({ id }) => id);
    const ids = await seatIds();
    expect((await table.call('POST', '/seats/0/requests')).status).toBe(201);
    await server.restart();
    expect([new Set(ids).size, await seatIds()]).toEqual([2, ids]);
  });

  it('refuses a database from a newer release @slow', async () => {
    const server = await serveHere();
    await server.stop();
    server.sql('PRAGMA user_version = 99');
    expect(server.run('--port', '0')).toMatchObject({ status: 2, stderr: expect.stringContaining('newer release') });
  });

  it("follows the engine's migrations for a stored game", async () => {
    const server = await serveHere();
    const table = await server.table('farkle');
    await server.stop();
    const { dice, hotDice, piggyback, instantWin, ...rules } = PRESETS.farkle;
    const players = ['Ann', 'Bo'].map((name) => ({ kind: 'human', name }));
    server.sql(
      'UPDATE tables SET set_up = ?',
      JSON.stringify({ format: 'zilch-game', version: 1, seed: 'v1', realDice: false, players, rules, actions: [] }),
    );
    server.sql('INSERT INTO actions VALUES (?, 0, ?)', table.id, '{"type":"roll","dice":[2,2,5,5,3,6]}');
    await server.start();
    expect((await table.act(0, 1, { type: 'keep', dice: [5] })).status).toBe(200);
    await server.restart();
    const { version } = JSON.parse(saveGame(new ZilchGame({ players: players.map((seat) => createPlayer(seat)) })));
    const stored = JSON.parse(server.sql('SELECT set_up FROM tables')[0].set_up);
    expect([(await table.info()).index, stored.version]).toEqual([2, version]);
  });

  it('runs the bot that the released manual gave @slow', async () => {
    const server = await serveHere();
    const table = await server.lobby(rounds(2), []);
    const bot = readFileSync(new URL('fixtures/released-bot.txt', import.meta.url), 'utf8');
    const child = spawn(process.execPath, ['--input-type=module', '-', `${server.url}#/table/${table.id}`]);
    child.stdin.end(bot);
    const exit = once(child, 'exit');
    await expect.poll(async () => (await table.call('POST', '/start', 0)).status, WAIT).toBe(200);
    while (await table.step());
    expect([await exit, loadGame(await table.game()).events.at(-2).round]).toEqual([[0, null], 2]);
  });
});

it('gives its games in the format that a client of 0.3.0 asks for, and to one that does not ask', async () => {
  const table = await (await serveHere()).table();
  await table.step();
  const keys = ['format', 'version', 'finished', 'id', 'started', 'seed', 'realDice', 'players', 'rules', 'actions'];
  const game = JSON.parse(await table.game());
  expect([game.version, Object.keys(game)]).toEqual([3, keys]);
  expect((await table.call('GET', '/game?version=3')).body).toEqual(game);
});
