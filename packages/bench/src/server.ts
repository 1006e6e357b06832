import { setTimeout } from 'node:timers/promises';
import { BusyTable } from './busy-table.js';
import { entryAmongWatchers, standingsOfManyGames, thousandthTurn } from './clubs.js';
import { median, printHeadings, printResult, scratchFolder } from './measure.js';
import { connectingAmongWatchers, opalWithManyDice, opalWithManyRules } from './neighbours.js';
import { withACrowd } from './server-crowd.js';
import { ServerProcess } from './server-process.js';
import { storeTables } from './stored-tables.js';

const TABLES = 1000;
const STEADY = { movesASecond: 200, seconds: 30 };
const FLAT_OUT = { atOnce: 25, movesATable: 30 };
const PING_MS = 10_000;
const STORED = { tables: 100_000, movesATable: 40, ofOnePerson: 50 };

const PARTS: Readonly<Record<string, readonly (() => Promise<void>)[]>> = {
  load: [underLoad],
  crowd: [withACrowd],
  stored: [withManyStored],
  neighbours: [connectingAmongWatchers],
  rules: [opalWithManyRules],
  dice: [opalWithManyDice],
  clubs: [standingsOfManyGames, entryAmongWatchers, thousandthTurn],
};

/** All the parts, unless one is named. */
export async function printServer(only?: string): Promise<void> {
  const measures = only === undefined ? Object.values(PARTS).flat() : PARTS[only];
  if (!measures) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  printHeadings();
  for (const measure of measures) await measure();
}

async function underLoad(): Promise<void> {
  const server = await ServerProcess.start(scratchFolder());
  const tables: BusyTable[] = [];
  const pingers: NodeJS.Timeout[] = [];
  while (tables.length < TABLES) {
    const table = await BusyTable.open(server);
    tables.push(table);
    pingers.push(setInterval(() => void table.ping().catch(() => undefined), PING_MS));
    // Real players' pings are spread evenly.
    await setTimeout(PING_MS / TABLES / 2);
  }

  const start = performance.now();
  const moves: Promise<number>[] = [];
  for (let move = 0; move < STEADY.movesASecond * STEADY.seconds; move++) {
    const early = start + (1000 * move) / STEADY.movesASecond - performance.now();
    if (early > 0) await setTimeout(early);
    moves.push((tables[move % TABLES] as BusyTable).move());
  }
  const delays = (await Promise.all(moves)).sort((a, b) => a - b);

  const cpuBefore = server.cpuSeconds;
  const drive = async (_: unknown, lane: number): Promise<void> => {
    for (let round = 0; round < FLAT_OUT.movesATable; round++) {
      for (let at = lane; at < TABLES; at += FLAT_OUT.atOnce) await tables[at]?.move();
    }
  };
  await Promise.all(Array.from({ length: FLAT_OUT.atOnce }, drive));
  const rate = (TABLES * FLAT_OUT.movesATable) / (server.cpuSeconds - cpuBefore);

  printResult({ name: '1,000 tables of two: peak memory', unit: 'MB', goal: 400 }, server.peakMegabytes);
  printResult(
    { name: 'The same, moving flat out', unit: 'actions a CPU-second', goal: 1000, higherIsBetter: true },
    rate,
  );
  printResult(
    { name: 'The same at 200 moves a second: 99% reach the other player in', unit: 'ms', goal: 100 },
    delays[Math.floor(0.99 * delays.length)] ?? Number.NaN,
  );
  for (const pinger of pingers) clearInterval(pinger);
  await server.stop();
}

async function withManyStored(): Promise<void> {
  const { data, tokens } = await storeTables(STORED);
  const start = performance.now();
  const server = await ServerProcess.start(data);
  await server.call('GET', '/tables/copy050000');
  printResult(
    { name: '100,000 stored tables: from start-up to the first answer', unit: 's', goal: 2 },
    (performance.now() - start) / 1000,
  );
  const times: number[] = [];
  while (times.length < 21) {
    const asked = performance.now();
    const { tables } = await server.call<{ tables: unknown[] }>('GET', '/me', tokens[0]);
    times.push(performance.now() - asked);
    if (tables.length !== STORED.ofOnePerson + 1) throw new Error(`GET /api/me gave ${tables.length} tables.`);
  }
  printResult(
    { name: `The same, \`GET /api/me\` for a person with ${STORED.ofOnePerson + 1} tables`, unit: 'ms', goal: 20 },
    median(times),
  );
  printResult({ name: 'The same, peak memory', unit: 'MB', goal: 150 }, server.peakMegabytes);
  await server.stop();
}
