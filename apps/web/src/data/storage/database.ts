// IndexedDB, for the large things. The solver's worker opens it too, so nothing here may touch the page.

import type { Puzzle } from '@zilch-dice/engine/coach';
import type { GameSummary, SeatFigures } from '@zilch-dice/engine/library';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** What lists and records need of a game, so that they never have to replay one. */
export interface GameEntry {
  /** Names the game in this browser's addresses. It is the game's id, unless that is taken or the game is older than ids. */
  readonly key: string;
  readonly startedAt: number;
  readonly playedAt: number;
  /** Rises with every write, and never comes out the same in two tabs, so each can tell that another has written. */
  readonly revision: number;
  /** Null for a game that cannot be opened, which is kept as it is. */
  readonly summary: GameSummary | null;
  /** By seat, once the finished game has been reviewed. Empty if it cannot be. */
  readonly reviewed?: readonly SeatFigures[];
}

export interface StoredPuzzle {
  readonly puzzle: Puzzle;
  readonly gameKey: string;
  /** Puzzles are asked from the highest down. */
  readonly priority: number;
}

export interface Schema extends DBSchema {
  /** Each saved game's text, by its entry's key. */
  games: { key: string; value: string };
  entries: { key: string; value: GameEntry; indexes: { startedAt: number; id: string; daily: string } };
  puzzles: { key: string; value: StoredPuzzle; indexes: { priority: number; gameKey: string } };
  tables: { key: string; value: { bytes: Uint8Array; usedAt: number }; indexes: { usedAt: number } };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** Rejects where the browser blocks it. A connection that the browser has closed is opened again. */
export async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    opening = undefined;
  };
  opening ??= openDB<Schema>('zilch', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('games');
      const entries = fresh.createObjectStore('entries', { keyPath: 'key' });
      entries.createIndex('startedAt', 'startedAt');
      entries.createIndex('id', 'summary.id');
      entries.createIndex('daily', 'summary.daily');
      const puzzles = fresh.createObjectStore('puzzles', { keyPath: 'puzzle.id' });
      puzzles.createIndex('priority', 'priority');
      puzzles.createIndex('gameKey', 'gameKey');
      fresh.createObjectStore('tables').createIndex('usedAt', 'usedAt');
    },
    blocking(_, __, { target }) {
      (target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}
