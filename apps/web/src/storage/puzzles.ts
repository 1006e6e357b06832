// A person's past mistakes, and which of them they have put right.
import type { Puzzle } from '@zilch-dice/engine/analysis';
import * as v from 'valibot';
import type { GameEntry, StoredPuzzle } from './database.js';
import { read } from './games.js';
import { preference } from './local.js';

const MOST_REMEMBERED = 5000;

/** Kept apart from the puzzles, which are made again whenever a game is imported. */
const putRight = preference<readonly string[]>('put-right', v.array(v.string()), []);

export function markRight({ id }: Puzzle): void {
  putRight.value = [...putRight.value, id].slice(-MOST_REMEMBERED);
}

/** Sends a puzzle to the back of the queue. */
export async function postpone(stored: StoredPuzzle): Promise<void> {
  await read((db) => db.put('puzzles', { ...stored, priority: -Date.now() }));
}

/** The latest mistake that has not been put right, leaving out some. */
export function nextMistake(except: readonly string[]): Promise<StoredPuzzle | undefined> {
  const passedOver = new Set([...putRight.value, ...except]);
  return read(async (db) => {
    let cursor = await db.transaction('puzzles').store.index('priority').openCursor(null, 'prev');
    while (cursor && passedOver.has(cursor.primaryKey)) cursor = await cursor.continue();
    return cursor?.value;
  });
}

/** Keeps what a review found, unless the game has changed since it was read. Returns whether the database took it. */
export async function storeReview(
  entry: GameEntry,
  reviewed: GameEntry['reviewed'],
  puzzles: readonly Puzzle[],
): Promise<boolean> {
  const isStored = await read(async (db) => {
    const stores = db.transaction(['entries', 'puzzles'], 'readwrite');
    const [entries, stored] = [stores.objectStore('entries'), stores.objectStore('puzzles')];
    if ((await entries.get(entry.key))?.revision !== entry.revision) return true;
    const outdated = await stored.index('gameKey').getAllKeys(entry.key);
    await Promise.all([
      ...outdated.map((id) => stored.delete(id)),
      ...puzzles.map((puzzle) => stored.put({ puzzle, gameKey: entry.key, priority: entry.startedAt })),
      entries.put({ ...entry, reviewed }),
      stores.done,
    ]);
    return true;
  });
  return isStored === true;
}
