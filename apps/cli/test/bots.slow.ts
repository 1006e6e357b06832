import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { hostOnline, playOnline, waitForRematch } from '@zilch-dice/client';
import {
  Computer,
  Human,
  loadGame,
  SeededRandom,
  StandardComputer,
  TimidComputer,
  ZilchGame,
} from '@zilch-dice/engine';
import { expect, it } from 'vitest';
import { rounds, startServer } from '../../server/test/server.js';
import { WAIT } from './cli.js';

class Careful extends Computer {
  rollsOn({ points, dice }) {
    return points < 300 || dice >= 4;
  }
}

const linkOf = (server, table) => `${server.url}#/table/${table.id}`;

async function startWithGuest(table) {
  await expect.poll(async () => (await table.info()).players.length, WAIT).toBe(2);
  expect((await table.info()).players.map(({ bot }) => bot)).toEqual([undefined, true]);
  await table.call('POST', '/start', 0);
}

it("plays the README's bot against a person", async () => {
  const server = await startServer();
  const table = await server.lobby(rounds(2), []);
  const readme = readFileSync(new URL('../../../packages/client/README.md', import.meta.url), 'utf8');
  const [, example] = /```js\n(.*?)```/s.exec(readme);
  const args = ['--input-type=module', '-e', example, 'bot.mjs', linkOf(server, table)];
  const bot = promisify(execFile)(process.execPath, args, { cwd: import.meta.dirname });
  await startWithGuest(table);
  while (await table.step());
  const totals = (await table.info()).players.map(({ total }) => total.toLocaleString('en'));
  expect((await bot).stdout).toBe(`Ann: ${totals[0]}\nCara: ${totals[1]}\n`);
});

it('makes the moves online that the same classes make at home, and stops after ten rounds if asked', async () => {
  const server = await startServer();
  const [cara, heard] = [new Careful('Cara'), []];
  let guest: Promise<ZilchGame>;
  const game = await hostOnline(server.url, cara, {
    rules: { extends: 'farkle', end: 'ask', piggyback: true },
    onSeated({ link }) {
      guest = playOnline(link, new TimidComputer());
    },
    onEvent: (event) => heard.push(event),
  });
  expect([game.ownSeats, (await guest).ownSeats, heard]).toEqual([[0], [1], game.events]);
  expect(cara.total).toBe(game.state.players[0].total);
  expect(heard.filter(({ type }) => type === 'round')).toHaveLength(10);

  const atHome = new ZilchGame({
    players: [new Careful('Cara'), new TimidComputer()],
    rules: game.rules,
    random: new SeededRandom('unused'),
  });
  for (const action of game.actions) {
    if (atHome.state.phase === 'turn') expect(action).toMatchObject(atHome.nextAction());
    atHome.replay(action);
  }
});

it('goes back to its seat with its token, and plays on through a restart', async () => {
  const server = await startServer();
  const table = await server.lobby(rounds(2), []);
  let token: string;
  const first = playOnline(linkOf(server, table), new Careful('Cara'), {
    onSeated(seated) {
      ({ token } = seated);
      throw new Error('Crashed');
    },
  });
  await expect(first).rejects.toThrow('Crashed');
  await startWithGuest(table);
  await expect(playOnline(linkOf(server, table), new Careful('Cara'))).rejects.toMatchObject({ code: 'STARTED' });
  const second = playOnline(linkOf(server, table), new Careful('Cara'), { token });
  await expect.poll(async () => (await table.info()).players[1].connected, WAIT).toBe(true);
  await server.restart();
  while (await table.step());
  expect((await second).events).toEqual(loadGame(await table.game()).events);
});

it('follows a rematch, hears of a lost connection, and stops at its signal', async () => {
  const server = await startServer();
  const table = await server.lobby(rounds(1), []);
  let token: string;
  const onSeated = (seated) => {
    ({ token } = seated);
  };
  const first = playOnline(linkOf(server, table), new Careful('Cara'), { onSeated });
  await startWithGuest(table);
  while (await table.step());
  await first;
  const waiting = waitForRematch(linkOf(server, table));
  const rematch = (await table.call('POST', '/rematch', 0)).body;
  expect(await waiting).toBe(linkOf(server, rematch));

  const [stop, heard] = [new AbortController(), []];
  const second = playOnline(await waiting, new Careful('Cara'), {
    token,
    signal: stop.signal,
    onEvent: ({ type }) => heard.push(type),
    onConnection: (state) => stop.abort(new Error(state)),
  });
  const stopped = expect(second).rejects.toThrow('down');
  await expect.poll(() => heard, WAIT).toContain('roll');
  await server.kill();
  await stopped;
});

it('says what is wrong with a link, a player, a table or a seat', async () => {
  const server = await startServer();
  const stan = new StandardComputer();
  await expect(playOnline('nothing', stan)).rejects.toThrow("not a table's link");
  await expect(hostOnline(server.url, { name: 'Stan' })).rejects.toThrow("the engine's Player");
  await expect(hostOnline(server.url, stan, { guests: 0 })).rejects.toThrow('computers and guests');
  await expect(hostOnline(server.url, new Human('Ann'), { computers: ['timid'] })).rejects.toThrow('nobody to ask');
  const table = await server.lobby('basic', []);
  const removed = expect(playOnline(linkOf(server, table), stan)).rejects.toMatchObject({ code: 'SEAT_GONE' });
  await expect.poll(async () => (await table.info()).players[1]?.connected, WAIT).toBe(true);
  await table.call('DELETE', '/seats/1', 0);
  await removed;
});
