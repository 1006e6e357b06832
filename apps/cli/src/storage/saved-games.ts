import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { LIMITS, openGame, randomSeed, type ZilchGame } from '@zilch-dice/engine';
import { localDate, saysFinished } from '@zilch-dice/engine/library';
import { about, isRefusal, UsageError } from '../errors.js';
import { warn } from '../terminal/output.js';
import { STATE_FOLDER } from './folders.js';
import { readBytes, readUpTo, reasonOf, textOf } from './read-text.js';
import { clearAbandoned, DRAFT_ENDING } from './replace-file.js';

export interface SavedGame {
  readonly path: string;
  readonly game: ZilchGame;
  /** The file as it was read. */
  readonly bytes: Buffer;
}

export interface GameFile {
  readonly path: string;
  /** Changes whenever the file does. */
  readonly stamp: string;
  /** When it last did. */
  readonly changed: number;
}

const HEAD_BYTES = 128;

export function newGamePath(prefix: string = localDate()): string {
  return join(STATE_FOLDER, `${prefix}-${randomSeed()}.json`);
}

export function openGameFile(path: string): SavedGame {
  const bytes = readBytes(path, LIMITS.savedGameBytes);
  const text = textOf(bytes, path);
  const game = about(path, () => openGame(text));
  // Version 0.2 kept an online game's seat only in the name of its file.
  const [, seat] = /^online-[\w-]+-seat(\d)-/.exec(basename(path)) ?? [];
  if (seat) game.ownSeats ??= [Number(seat)];
  return { path, bytes, game };
}

/** The games in the state folder, the last played first. An entry that is no file is named and passed over. */
export function gameFiles(prefix = ''): GameFile[] {
  const files: GameFile[] = [];
  for (const name of namesInFolder()) {
    const path = join(STATE_FOLDER, name);
    try {
      if (name.endsWith(DRAFT_ENDING)) clearAbandoned(path);
      if (!name.endsWith('.json') || !name.startsWith(prefix)) continue;
      const stats = statSync(path);
      if (!stats.isFile()) throw new Error('it is not a file');
      files.push({ path, changed: stats.mtimeMs, stamp: `${name} ${stats.size} ${stats.mtimeMs}` });
    } catch (error) {
      warn(`Passing over ${path}: ${reasonOf(error)}.`);
    }
  }
  return files.sort((a, b) => b.changed - a.changed);
}

/** Opens each file as it is asked for. One that will not open is named and passed over. */
export function* openEach(files: readonly GameFile[]): Generator<SavedGame> {
  for (const { path } of files) {
    try {
      yield openGameFile(path);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      warn(`Passing over a game. ${error.message}`);
    }
  }
}

export function latestUnfinished(): SavedGame | undefined {
  for (const file of gameFiles()) {
    const [saved] = headSaysFinished(file.path) ? [] : openEach([file]);
    if (saved && !saved.game.isOver) return saved;
  }
  return undefined;
}

function headSaysFinished(path: string): boolean {
  try {
    return saysFinished(readUpTo(path, HEAD_BYTES).toString());
  } catch {
    // Opening it in full says why it cannot be read.
    return false;
  }
}

function namesInFolder(): string[] {
  try {
    return existsSync(STATE_FOLDER) ? readdirSync(STATE_FOLDER) : [];
  } catch (error) {
    throw new UsageError(`Cannot read ${STATE_FOLDER}: ${reasonOf(error)}.`);
  }
}
