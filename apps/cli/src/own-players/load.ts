// Players that programmers have written, as modules.

import { existsSync } from 'node:fs';
import { register } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import * as engine from '@zilch-dice/engine';
import * as analysis from '@zilch-dice/engine/analysis';
import * as text from '@zilch-dice/engine/text';
import { UsageError } from '../errors.js';
import type { TypedSeat } from '../options.js';

const ENTRIES = {
  '@zilch-dice/engine': engine,
  '@zilch-dice/engine/analysis': analysis,
  '@zilch-dice/engine/text': text,
};

const moduleOf = (source: string): string => `data:text/javascript,${encodeURIComponent(source)}`;

let isLent = false;

/** Makes the engine's entries, when a module imports them, be this program's own copy. So nothing has to be installed. */
function lendEngine(): void {
  if (isLent) return;
  isLent = true;
  Reflect.set(globalThis, Symbol.for('zilch'), ENTRIES);
  const urls = Object.entries(ENTRIES).map(([name, entry]) => [
    name,
    moduleOf(`export const { ${Object.keys(entry)} } = globalThis[Symbol.for('zilch')]['${name}'];`),
  ]);
  register(
    moduleOf(`const urls = new Map(${JSON.stringify(urls)});
      export const resolve = (name, context, next) =>
        urls.has(name) ? { url: urls.get(name), shortCircuit: true } : next(name, context);`),
  );
}

/** What a class may write, and what each must give. */
const ANSWERS: Readonly<Record<string, readonly [wanted: string, isRight: (answer: unknown) => boolean]>> = {
  rollsOn: ['true or false', (answer) => typeof answer === 'boolean'],
  takesOver: ['true or false', (answer) => typeof answer === 'boolean' || answer === 'ask'],
  decide: ["'roll' or 'bank'", (answer) => ['roll', 'bank', 'ask'].some((word) => word === answer)],
  chooseKeep: ['one of turn.keeps', (answer) => answer === 'ask' || Array.isArray(Object(answer).dice)],
};

/** One line, with the place in the module where that is known. */
function failureIn(path: string, error: unknown): UsageError {
  const [, after = ''] = String(Object(error).stack).split(pathToFileURL(resolve(path)).href);
  const advice = error instanceof SyntaxError ? '. It must be JavaScript, with no types.' : '';
  return error instanceof UsageError ? error : new UsageError(`${path}${/^:\d+/.exec(after) ?? ''}: ${error}${advice}`);
}

/** JavaScript checks no types, so a misspelt method or a missing `return` would pass for a strategy. */
function checkAnswers(player: engine.Player, path: string): engine.Player {
  for (const [name, [wanted, isRight]] of Object.entries(ANSWERS)) {
    if (name === 'rollsOn' && !(player instanceof engine.Computer)) continue;
    const method: unknown = Reflect.get(player, name);
    if (typeof method !== 'function') throw new UsageError(`${path}: Its class needs a method ${name}(turn).`);
    Reflect.set(player, name, (turn: engine.Turn) => {
      try {
        const answer: unknown = method.call(player, turn);
        if (isRight(answer)) return answer;
        throw new UsageError(`${path}: ${name} must return ${wanted}, not ${inspect(answer, { depth: 0 })}.`);
      } catch (error) {
        throw failureIn(path, error);
      }
    });
  }
  return player;
}

async function loadPlayer(path: string, name: string): Promise<engine.Player> {
  if (!existsSync(path)) throw new UsageError(`--players: There is no file "${path}".`);
  lendEngine();
  try {
    const { default: Own } = await import(pathToFileURL(resolve(path)).href);
    if (Own?.prototype instanceof engine.Player) return checkAnswers(new Own(name), path);
  } catch (error) {
    throw failureIn(path, error);
  }
  throw new UsageError(
    `${path}: Its default export must be a class that extends Computer or Player, from @zilch-dice/engine.`,
  );
}

/** By seat, a player for each that names a module. */
export function loadPlayers(seats: readonly TypedSeat[]): Promise<(engine.Player | undefined)[]> {
  return Promise.all(seats.map(({ module, name }) => (module ? loadPlayer(module, name) : undefined)));
}
