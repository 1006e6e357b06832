// Trials that are long by nature. The quick tests run each at a small size, and the slow ones at its full size.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Api, ClubApi } from '@zilch-dice/client/internal';
import { loadGame, SeededRandom } from '@zilch-dice/engine';
import { expect, onTestFinished } from 'vitest';
import { Experts } from '../dist/thinking/experts.js';
import { foundClub, joinClub, kept, openClub, saved } from './club.js';
import { serveHere } from './in-process.js';
import { deviceAt, refusalOf, rounds, sleep, startServer } from './server.js';

/** A real client that plays its seat to the end, and notes what the server answered with 200. Ann sends whole moves. */
async function playSeat(url: string, played, seat: number, thinkMs: number) {
  const { table: online, answered } = played;
  class NotingApi extends Api {
    async act(index, given) {
      await super.act(index, given);
      expect(answered.has(index)).toBe(false);
      answered.set(index, 'keep' in given ? ['keep', given.action] : [given.type]);
    }
  }
  let table = null;
  while (!table) {
    const opening = online.follow(seat, new NotingApi(url, online.id, online.tokens[seat]));
    table = (await opening.catch(() => sleep(10)))?.table;
  }
  const shown = [...table.view.events];
  table.subscribe(({ events }) => shown.push(...events));
  for (let { view } = table; view.waitsFor !== 'nobody'; { view } = table) {
    if (view.waitsFor === 'here') {
      const { type, actions } = view.pending;
      const action = actions.at(type === 'keep' ? 0 : -1);
      const isMove = seat === 0 && type === 'keep';
      await table.send(isMove ? { keep: action.dice, action: 'bank' } : action, view.index);
      expect(table.view.index).toBeGreaterThanOrEqual(view.index + (isMove ? 2 : 1));
    }
    await sleep(thinkMs);
  }
  return shown;
}

/** Plays both people's seats at some tables. `check` holds each client and each answer against the stored game. */
function play(url: string, tables, thinkMs: number) {
  const games = tables.map((table) => ({ table, answered: new Map() }));
  const seen = Promise.all(games.map((game) => Promise.all([0, 1].map((seat) => playSeat(url, game, seat, thinkMs)))));
  return {
    seen,
    answers: () => games.reduce((sum, { answered }) => sum + answered.size, 0),
    async check() {
      for (const [at, shown] of (await seen).entries()) {
        const { table, answered } = games[at];
        const { events, actions } = loadGame(await table.game());
        expect([answered.size > 10, shown]).toEqual([true, [events, events]]);
        for (const [index, types] of answered)
          expect(actions.slice(index, index + types.length).map(({ type }) => type)).toEqual(types);
      }
    },
  };
}

/** Tries a call until a server answers it. */
async function insist(call) {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (error.reason !== 'unreachable') throw error;
      await sleep(10);
    }
  }
}

/** Newcomers link two devices and sit down from both, one after another until `until` settles. Each must have one seat. */
async function comeAndLink(server, url: string, lobbies, until: Promise<unknown>) {
  let isDone = false;
  void until.finally(() => {
    isDone = true;
  });
  const seated = [];
  for (const lobby of lobbies) {
    while (lobby.tokens.length < 8 && (!isDone || seated.length === 0)) {
      const [phone, laptop] = [deviceAt(url), deviceAt(url)];
      const code = await insist(() => phone.linkCode());
      await insist(() => laptop.claim(code));
      await Promise.all([phone, laptop].map((device) => insist(() => device.join(lobby.id, 'Cy'))));
      seated.push({ lobby, you: lobby.tokens.push(phone.token) - 1, tokens: [phone.token, laptop.token] });
    }
  }
  return async () => {
    for (const lobby of lobbies) expect((await lobby.info()).players).toHaveLength(lobby.tokens.length);
    for (const { lobby, you, tokens } of seated)
      for (const token of tokens) expect(await server.device(token).tables()).toMatchObject([{ id: lobby.id, you }]);
  };
}

/** A table for each of `computers`. Each kill comes a random number of answers after the last. */
export async function killAtRandom(size: { computers: string[]; rounds: number; kills: number }) {
  const server = await startServer();
  const tables = await Promise.all(size.computers.map((kind) => server.table(rounds(size.rounds), ['Bo', kind])));
  const random = new SeededRandom('kills');
  const lobbies = await Promise.all(tables.map(() => server.lobby()));
  const playing = play(server.url, tables, 5);
  const linking = comeAndLink(server, server.url, lobbies, playing.seen);
  let kills = 0;
  const isOver = async () => (await Promise.race([playing.seen, sleep(1)])) !== undefined;
  for (let due = 5; kills < size.kills && !(await isOver()); ) {
    if (playing.answers() < due) continue;
    await server.restart();
    due = playing.answers() + 1 + random.below(Math.floor((3 * tables.length * size.rounds) / size.kills));
    kills++;
  }
  await playing.check();
  await (await linking)();
  expect(kills).toBeGreaterThan(3);
}

/** A way to the server that drops, delays and repeats requests, and cuts replies short. It counts each fault. */
async function lossyWayTo(server) {
  const random = new SeededRandom('faults');
  const faults = { dropped: 0, repeated: 0, cut: 0 };
  const proxy = createServer((client) => {
    const upstream = connect(server.port, '127.0.0.1');
    const hangUp = () => [client, upstream].map((socket) => socket.destroy());
    for (const socket of [client, upstream]) socket.on('error', hangUp).on('close', hangUp);
    let queue = Promise.resolve();
    client.on('data', (request) => {
      const fault = random.below(14);
      if (fault === 0 && ++faults.dropped) return hangUp();
      if (fault === 1 && String(request).endsWith('}') && ++faults.repeated) {
        setTimeout(
          () =>
            connect(server.port, '127.0.0.1')
              .on('error', () => {})
              .resume()
              .end(request),
          random.below(40),
        );
      }
      queue = queue.then(() => sleep(fault < 5 ? 30 : 0)).then(() => void upstream.write(request));
    });
    upstream.on('data', (reply) => {
      if (random.below(20) === 0 && ++faults.cut) client.end(reply.subarray(0, random.below(reply.length)));
      else if (client.writable) client.write(reply);
    });
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void proxy.close());
  await once(proxy, 'listening');
  return { url: `http://127.0.0.1:${proxy.address().port}/`, faults };
}

/** Plays so many tables at a time, until each kind of fault has happened four times. */
export async function playThroughFaults(tablesAtOnce: number) {
  const server = await serveHere();
  const { url, faults } = await lossyWayTo(server);
  while (Object.values(faults).some((count) => count <= 3)) {
    const tables = Array.from({ length: tablesAtOnce }, () => server.table(rounds(6), ['Bo', 'standard']));
    const lobby = await server.lobby();
    const playing = play(url, await Promise.all(tables), 2);
    const checkPeople = await comeAndLink(server, url, [lobby], playing.seen);
    await playing.check();
    await checkPeople();
  }
}

/** `checkMs` is the processor time that the server allows for a check. */
export async function playDuringCheck(checkMs?: number) {
  const server = await serveHere(undefined, new Experts(checkMs));
  const table = await server.table(rounds(1000));
  const faces = Object.fromEntries(
    [1, 2, 3, 4, 5].map((face) => [face, [1, 2, 3, 4, 5, 6].map((count) => 1000 * face * count ** 2)]),
  );
  let isChecked = false;
  const check = server
    .call('POST', '', { body: { name: 'A', rules: { keep: 'choose', scoring: { faces }, meld: 1_000_000 } } })
    .finally(() => {
      isChecked = true;
    });
  await table.step();
  const cheap = await server.call('POST', '', { body: { name: 'A', rules: { meld: 750 } } });
  expect([cheap.status, isChecked]).toEqual([201, false]);
  let moves = 0;
  for (; !isChecked; moves++) await table.step();
  expect([(await check).status === 201 || refusalOf(await check) === '400 BAD_RULES', moves > 5]).toEqual([true, true]);
}

/** Two phones keep a game each, and one mends the club. `onSent` hears of each entry that the server has answered. */
async function keepAnEvening(url: string, server, onSent = async (_phone, _game: string) => {}) {
  const olga = await foundClub(url, insist);
  const phones = [olga, await joinClub(url, olga, insist)];
  const keep = async (phone, at: number) => {
    phone.queue({ type: 'add', member: 'xy'[at], name: ['Xi', 'Yu'][at] });
    phone.start(kept(`g${at}`, ['Ann Xi', 'Yu Bo'][at], [], { rules: rounds(5) }));
    for (let turn = 0; turn < 10; turn++) {
      phone.play(`g${at}`, turn % 2 ? 100 : 300);
      await insist(() => phone.send());
      await onSent(phone, `g${at}`);
    }
  };
  await Promise.all(phones.map(keep));
  await insist(() => olga.make({ type: 'merge', member: 'y', into: 'a' }));
  const api = new ClubApi(server.url, olga.id);
  const [standings, log] = [await insist(() => api.standings()), await insist(() => api.log())];
  expect(standings.map((it) => `${it.name} ${it.wins}/${it.games} ${it.pointsPerTurn}`)).toEqual([
    'Ann 2/2 300',
    'Bo 0/1 100',
    'Xi 0/1 100',
  ]);
  expect(log.map(({ mend }) => mend.type)).toEqual(['merged']);
  expect(await insist(() => ClubApi.keptBy(server.url, olga.me.token))).toEqual([olga.id]);
}

/** Plays evenings until each kind of fault has happened so many times. */
export async function clubsThroughFaults(times: number) {
  const server = await serveHere();
  const { url, faults } = await lossyWayTo(server);
  while (Object.values(faults).some((count) => count < times)) await keepAnEvening(url, server);
}

/** Each kill comes straight after an answer to one phone, and so at any moment of the other's request. */
export async function clubsThroughKills(kills: number) {
  const server = await startServer();
  const random = new SeededRandom('kills');
  let [done, isKilling] = [0, false];
  const killAndCheck = async (phone, game: string) => {
    if (isKilling || random.below(3) > 0) return;
    isKilling = true;
    await server.restart();
    expect((await insist(() => phone.api.game(game))).game).toEqual(saved(phone.game(game)));
    [done, isKilling] = [done + 1, false];
  };
  while (done < kills) await keepAnEvening(server.url, server, killAndCheck);
}

/** One club is sent games that are too slow to check, and more of them than it may have waiting. */
export async function floodAClub() {
  const server = await serveHere(undefined, new Experts(1500));
  const [flooded, quiet, table] = [await openClub(server), await openClub(server), await server.table(rounds(1000))];
  const game = saved(kept('slow', 'Ann Bo', [], { rules: rounds(1000) }));
  const faces = Object.fromEntries(
    [1, 2, 3, 4, 5, 6].map((face) => [
      face,
      [1, 2, 3, 4, 5, 6].map((count) => (face < 6 ? 1000 * face * count ** 2 : 0)),
    ]),
  );
  const rules = { ...game.rules, scoring: { ...game.rules.scoring, faces }, meld: 1_000_000 };
  let isChecked = false;
  const slow = flooded.call('PUT', '/games/slow', { game: { ...game, rules }, members: ['a', 'b'] }).finally(() => {
    isChecked = true;
  });
  await sleep(100);
  const large = JSON.stringify({ game: { seed: 'x'.repeat(1_000_000) }, members: [] });
  const flood = Array.from({ length: 20 }, () => flooded.call('PUT', '/games/large', large));
  const answers = [
    (await quiet.send(kept('g', 'Ann Bo', [300, 100]))).status,
    await quiet.table(),
    await table.step(),
    isChecked,
  ];
  expect(answers).toEqual([200, ['Ann 1/1', 'Bo 0/1'], true, false]);
  expect((await slow).body.reason).toBe('costlyGame');
  expect(new Set((await Promise.all(flood)).map(refusalOf))).toEqual(new Set(['400 BAD_GAME', '429 BUSY']));
  expect((await flooded.send(kept('g', 'Ann Bo', [300, 100]))).status).toBe(200);
}
