// Players that programmers have written, as modules.
import { existsSync } from 'node:fs';
import { register } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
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

async function loadPlayer(path: string, name: string): Promise<engine.Player> {
  if (!existsSync(path)) throw new UsageError(`--players: There is no file "${path}".`);
  lendEngine();
  try {
    const { default: Own } = await import(pathToFileURL(resolve(path)).href);
    if (Own?.prototype instanceof engine.Player) return new Own(name);
  } catch (error) {
    throw new UsageError(`${path}: ${error}`);
  }
  throw new UsageError(
    `${path}: Its default export must be a class that extends Computer or Player, from @zilch-dice/engine.`,
  );
}

/** By seat, a player for each that names a module. */
export function loadPlayers(seats: readonly TypedSeat[]): Promise<(engine.Player | undefined)[]> {
  return Promise.all(seats.map(({ module, name }) => (module ? loadPlayer(module, name) : undefined)));
}
