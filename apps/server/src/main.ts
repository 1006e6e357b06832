#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { counted } from '@zilch-dice/engine/wording';
import { type ApiError, apiError } from '@zilch-dice/protocol';
import { renderUnicodeCompact } from 'uqr';
import { Failure, orFail } from './failure.js';
import { type Options, readCommand, type Task } from './options.js';
import type { Contents } from './storage/backups.js';

/** Why there can be no database here, or null if there can. Nothing that needs libsql is imported before this. */
async function databaseProblem(): Promise<ApiError | null> {
  try {
    await import('libsql');
    return null;
  } catch (error) {
    console.error(`libsql did not load: ${(error as Error).message.split('\n')[0]}`);
    const cause = apiError('noLibsql');
    return process.platform === 'win32' ? apiError('onWindows', { cause }) : cause;
  }
}

async function serveUntilSignal(options: Options, problem: ApiError | null): Promise<void> {
  // Left to itself, V8 lets the heap grow to as much as four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  const { serve } = await import('./serve.js');
  const { addresses, stop } = await serve(options, problem);
  // The listeners stay, because under npm one Ctrl-C arrives twice.
  const signal = new Promise((resolve) => ['SIGINT', 'SIGTERM', 'SIGHUP'].map((name) => process.on(name, resolve)));
  const { own, shared } = addresses;
  console.log(`Zilch is at ${own}`);
  if (shared)
    console.log(`\nOn other devices, open ${shared} or scan this:\n\n${renderUnicodeCompact(shared, { border: 2 })}`);
  else console.log('Only this machine can reach it. To let others on your network in, add --host.');
  if (problem) console.error(problem.message);
  await signal;
  await stop();
  process.exit(0);
}

function describe({ tables, clubs }: Contents): string {
  return counted(tables, 'table') + (clubs > 0 ? ` and ${counted(clubs, 'club')}` : '');
}

async function runTask({ data }: Options, { name, file }: Task): Promise<void> {
  const { backUp, restore } = await import('./storage/backups.js');
  if (name === 'backup') {
    const contents = orFail(`Cannot back up to ${file}.`, () => backUp(data, file));
    console.log(`Backed up ${describe(contents)} from ${data} to ${file}.`);
  } else {
    const { kept, ...contents } = orFail(`Cannot restore ${file} to ${data}.`, () => restore(data, file));
    console.log(`Restored ${describe(contents)} to ${data}.`);
    if (kept) console.log(`The database that was there is kept as ${kept}.`);
  }
}

try {
  const { options, task } = readCommand(process.argv.slice(2));
  const problem = await databaseProblem();
  if (task && problem) throw new Failure(problem.message);
  await (task ? runTask(options, task) : serveUntilSignal(options, problem));
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`zilch-server: ${error.message}`);
  process.exit(2);
}
