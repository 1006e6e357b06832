import { once } from 'node:events';
import { get } from 'node:http';
import { chromium } from '@playwright/test';
import { Human, SeededRandom, saveGame, ZilchGame } from '@zilch-dice/engine';
import { launchOptions } from './browser.js';
import { median, printResult, scratchFolder } from './measure.js';
import { ServerProcess } from './server-process.js';

const [GAMES, BATCH, MEMBERS, WATCHERS, RUNS] = [10_000, 200, 20, 50, 21];
/** How many of the watchers are pages in Chromium. The rest do what a page does, but draw nothing. */
const PAGES = 3;

const memberId = (number: number): string => `member${String(number).padStart(6, '0')}`;
const SEATED = [0, 1, 2, 3].map(memberId);

function keptGame(id: string, rounds: number, started?: string): ZilchGame {
  const players = ['Ann', 'Bo', 'Cy', 'Di'].map((name) => new Human(name));
  return new ZilchGame({ id, started, players, rules: { extends: 'basic', end: { rounds } }, realDice: true });
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A club of twenty on a server of its own. */
class BenchClub {
  readonly server: ServerProcess;
  readonly id: string;
  readonly #token: string;

  private constructor(server: ServerProcess, id: string, token: string) {
    [this.server, this.id, this.#token] = [server, id, token];
  }

  static async open(): Promise<BenchClub> {
    const server = await ServerProcess.start(scratchFolder());
    const { token } = await server.call<{ token: string }>('POST', '/people');
    const club = new BenchClub(
      server,
      (await server.call<{ id: string }>('POST', '/clubs', token, { name: 'Club' })).id,
      token,
    );
    const members = Array.from({ length: MEMBERS }, (_, at) => ({ id: memberId(at), name: `Member ${at}` }));
    await club.call('POST', '/imports', { members });
    return club;
  }

  call<T>(method: string, path: string, body?: object): Promise<T> {
    return this.server.call(method, `/clubs/${this.id}${path}`, this.#token, body);
  }

  /** Banks 50 for whoever is to play, and sends the game as a phone does. */
  enter(game: ZilchGame): Promise<unknown> {
    game.apply({ type: 'result', points: 50 });
    return this.call('PUT', `/games/${game.id}`, { game: JSON.parse(saveGame(game)), members: SEATED });
  }
}

export async function standingsOfManyGames(): Promise<void> {
  const [club, random] = [await BenchClub.open(), new SeededRandom('club')];
  const finished = (number: number): object => {
    const [startedAt, first] = [1.7e12 + 3.6e6 * number, random.below(MEMBERS)];
    const game = keptGame(`game${number}`, 10, new Date(startedAt).toISOString());
    while (!game.isOver) game.apply({ type: 'result', points: 50 * random.below(20) });
    const members = SEATED.map((_, seat) => memberId((first + 3 * seat) % MEMBERS));
    return { game: JSON.parse(saveGame(game)), members, counts: true, startedAt };
  };
  for (let sent = 0; sent < GAMES; sent += BATCH)
    await club.call('POST', '/imports', { games: Array.from({ length: BATCH }, (_, at) => finished(sent + at)) });
  const times: number[] = [];
  const read = async (): Promise<void> => {
    const { standings } = await club.call<{ standings: { games: number }[] }>('GET', '/standings');
    if (standings.reduce((sum, { games }) => sum + games, 0) !== SEATED.length * (GAMES + times.length))
      throw new Error('Games are missing.');
  };
  while (times.length < RUNS) {
    times.push(await timed(read));
    const game = keptGame(`late${times.length}`, 1);
    while (!game.isOver) await club.enter(game);
  }
  printResult(
    { name: "A club's standings over 10,000 games, after each new game", unit: 'ms', goal: 50 },
    median(times),
  );
  printResult({ name: 'The same, read from the disk', unit: 'ms', goal: 50 }, times[0] as number);
  await club.server.stop();
}

export async function entryAmongWatchers(): Promise<void> {
  const [club, game, browser] = [
    await BenchClub.open(),
    keptGame('watched', 100),
    await chromium.launch(launchOptions()),
  ];
  while (game.index < 60) await club.enter(game);
  const pages = await Promise.all(
    Array.from({ length: PAGES }, () => browser.newPage({ serviceWorkers: 'block', bypassCSP: true })),
  );
  for (const page of pages) await page.goto(`${club.server.url}#/club/${club.id}/game/${game.id}`);
  const streams = await Promise.all(
    Array.from({ length: WATCHERS - PAGES }, async () => {
      const [stream] = await once(get(`${club.server.url}api/clubs/${club.id}/events`, { agent: false }), 'response');
      await once(stream, 'data');
      return stream;
    }),
  );
  const hasSheet = async (stream: NodeJS.ReadableStream): Promise<unknown> => {
    while (!String(await once(stream, 'data')).includes('event: game'));
    return club.call('GET', `/games/${game.id}`);
  };
  const showsTurn = (seat: number): Promise<unknown>[] =>
    pages.map((page) =>
      page.waitForFunction(`document.querySelector('.game-card li:nth-child(${seat + 1})[aria-current=true]')`),
    );
  await Promise.all(showsTurn(game.state.seat));
  const times: number[] = [];
  while (times.length < RUNS)
    times.push(
      await timed(() => Promise.all([...streams.map(hasSheet), club.enter(game), ...showsTurn(game.state.seat)])),
    );
  printResult({ name: 'An entry reaches the last of 50 watchers', unit: 'ms', goal: 200 }, median(times));
  await browser.close();
  for (const stream of streams) stream.destroy();
  await club.server.stop();
}

export async function thousandthTurn(): Promise<void> {
  const club = await BenchClub.open();
  // The first game warms the server up.
  const [times, bytes]: [number[], number[]] = [[], []];
  for (const game of [keptGame('first', 300), keptGame('second', 300)]) {
    for (let turn = 1; turn <= 1010; turn++) {
      times[turn] = await timed(() => club.enter(game));
      bytes[turn] = saveGame(game).length;
    }
  }
  const around = (values: number[], turn: number): number => median(values.slice(turn - 10, turn + 11));
  for (const [what, values] of [
    ['time', times],
    ['bytes', bytes],
  ] as const)
    printResult(
      { name: `A game's thousandth turn against its hundredth, in ${what}`, unit: '×', goal: 10 },
      around(values, 1000) / around(values, 100),
    );
  await club.server.stop();
}
