import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS, loadGame, randomSeed, type ZilchGame } from '@zilch-dice/engine';
import envPaths from 'env-paths';
import { about, isRefusal, UsageError } from '../errors.js';
import { warn } from '../terminal/output.js';
import { readText, reasonOf } from './read-text.js';

export interface SavedGame {
  readonly path: string;
  readonly game: ZilchGame;
  /** The file's `stampOf` when it was read. */
  readonly stamp: string | null;
}

export function gamesFolder(): string {
  const paths = envPaths('zilch', { suffix: '' });
  // `log` is XDG_STATE_HOME on Linux. Elsewhere it is a folder that may be cleaned out.
  return process.platform === 'linux' ? paths.log : paths.data;
}

export function newGamePath(): string {
  return join(gamesFolder(), `${new Date().toISOString().slice(0, 10)}-${randomSeed()}.json`);
}

/** Changes whenever anybody writes to the file or replaces it. Null if there is no file. */
export function stampOf(path: string): string | null {
  if (!existsSync(path)) return null;
  const { ino, size, mtimeNs } = statSync(path, { bigint: true });
  return `${ino} ${size} ${mtimeNs}`;
}

export async function openGame(path: string): Promise<SavedGame> {
  const stamp = stampOf(path);
  const text = await readText(path, LIMITS.savedGameBytes);
  return { path, stamp, game: about(path, () => loadGame(text)) };
}

/** The game played last, among those that are wanted. A file that will not open is reported and left. */
export async function latestGame(isWanted: (game: ZilchGame) => boolean): Promise<SavedGame | undefined> {
  for (const path of newestFirst(gamesFolder())) {
    try {
      const saved = await openGame(path);
      if (isWanted(saved.game)) return saved;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      warn(`Passing over ${error.message}`);
    }
  }
  return undefined;
}

function newestFirst(folder: string): string[] {
  if (!existsSync(folder)) return [];
  try {
    return readdirSync(folder)
      .filter((name) => name.endsWith('.json'))
      .map((name) => join(folder, name))
      .map((path) => ({ path, changed: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => b.changed - a.changed)
      .map(({ path }) => path);
  } catch (error) {
    throw new UsageError(`Cannot read ${folder}: ${reasonOf(error)}.`);
  }
}
