import { signal } from '@preact/signals';
import { t } from '@zilch-dice/engine/wording';
import type { IDBPDatabase } from 'idb';
import { showNotice } from '../../platform/messages.js';
import { markSaved, markUnsaved } from '../../platform/unsaved.js';
import { database, type GameEntry, type Schema } from './database.js';
import { readText, writeText } from './local.js';

export interface StoredGame {
  readonly entry: GameEntry;
  readonly text: string;
}

export interface GameWrite extends StoredGame {
  /** The revision that this one follows, or 0 for a new game. */
  readonly replaces: number;
}

/** Games that are only in this tab, because the database would not take them. Each `replaces` what the database has. */
const held = new Map<string, GameWrite>();
const channel = new BroadcastChannel('zilch-games');

/** Rises whenever any tab changes a game. */
export const gameChanges = signal(0);
channel.addEventListener('message', () => gameChanges.value++);

function gamesChanged(): void {
  gameChanges.value++;
  channel.postMessage(null);
}

/** A blocked database reads as an empty one. */
export async function read<T>(query: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T | undefined> {
  try {
    return await query(await database());
  } catch {
    return undefined;
  }
}

export async function storedGame(key: string): Promise<StoredGame | undefined> {
  const [entry, text] =
    (await read((db) => {
      const stores = db.transaction(['entries', 'games']);
      return Promise.all([stores.objectStore('entries').get(key), stores.objectStore('games').get(key)]);
    })) ?? [];
  return held.get(key) ?? (entry && text !== undefined ? { entry, text } : undefined);
}

/** Undefined for a game that is not there. */
export async function revisionsOf(keys: readonly string[]): Promise<(number | undefined)[]> {
  const entries = await read((db) => {
    const { store } = db.transaction('entries');
    return Promise.all(keys.map((key) => store.get(key)));
  });
  return keys.map((key, at) => (held.get(key)?.entry ?? entries?.[at])?.revision);
}

/** Newest first. `belongs` picks, from the games held only in this tab, those that the query would have found. */
async function findEntries(
  query: (db: IDBPDatabase<Schema>) => Promise<GameEntry[]>,
  belongs: (entry: GameEntry) => boolean = () => true,
): Promise<GameEntry[]> {
  const stored = ((await read(query)) ?? []).filter(({ key }) => !held.has(key));
  return [...stored, ...[...held.values()].map(({ entry }) => entry).filter(belongs)].sort(
    (a, b) => b.startedAt - a.startedAt,
  );
}

export function allEntries(): Promise<GameEntry[]> {
  return findEntries((db) => db.getAll('entries'));
}

export function latestEntries(count: number): Promise<GameEntry[]> {
  return findEntries(async (db) => {
    const entries: GameEntry[] = [];
    let cursor = await db.transaction('entries').store.index('startedAt').openCursor(null, 'prev');
    for (; cursor && entries.length < count; cursor = await cursor.continue()) entries.push(cursor.value);
    return entries;
  });
}

/** Every game, in one read. */
export async function allGames(): Promise<StoredGame[]> {
  const stored = await read(async (db) => {
    const stores = db.transaction(['entries', 'games']);
    const entries = await stores.objectStore('entries').getAll();
    const texts = await Promise.all(entries.map(({ key }) => stores.objectStore('games').get(key)));
    return entries.flatMap((entry, at) =>
      held.has(entry.key) || texts[at] === undefined ? [] : { entry, text: texts[at] },
    );
  });
  return [...(stored ?? []), ...held.values()].sort((a, b) => b.entry.startedAt - a.entry.startedAt);
}

export function entriesWithId(id: string): Promise<GameEntry[]> {
  return findEntries(
    (db) => db.getAllFromIndex('entries', 'id', id),
    ({ summary }) => summary?.id === id,
  );
}

/**
 * Stores games together. Returns false, and stores none, if another tab has changed or deleted one. If the database
 * fails, they are held in this tab, and tried again until it does not.
 */
export async function putGames(games: readonly GameWrite[]): Promise<boolean> {
  const asHeld = (game: GameWrite): GameWrite => ({ ...game, replaces: (held.get(game.entry.key) ?? game).replaces });
  try {
    const stores = (await database()).transaction(['entries', 'games'], 'readwrite');
    const [entries, texts] = [stores.objectStore('entries'), stores.objectStore('games')];
    const write = async (): Promise<GameWrite[]> => {
      const earlier = await Promise.all(games.map(({ entry }) => entries.get(entry.key)));
      const outdated = games.filter((game, at) => (earlier[at]?.revision ?? 0) !== asHeld(game).replaces);
      if (outdated.length > 0) return outdated;
      await Promise.all(games.flatMap(({ entry, text }) => [texts.put(text, entry.key), entries.put(entry)]));
      return [];
    };
    const [outdated] = await Promise.all([write(), stores.done]);
    for (const game of outdated) await keepBeside(game);
    if (outdated.length > 0) return false;
    for (const { entry } of games) {
      const later = held.get(entry.key);
      if (later && later.entry.revision > entry.revision) held.set(entry.key, { ...later, replaces: entry.revision });
      else release(entry.key);
    }
  } catch {
    for (const game of games) {
      if ((held.get(game.entry.key)?.entry.revision ?? 0) > game.entry.revision) continue;
      held.set(game.entry.key, asHeld(game));
      markUnsaved(`game:${game.entry.key}`, () => putGames([game]));
    }
  }
  gamesChanged();
  return true;
}

/** If another tab has played on a game that was held here, both ways are kept. If it has deleted it, neither is. */
async function keepBeside({ entry, text }: GameWrite): Promise<void> {
  if (!held.has(entry.key)) return;
  release(entry.key);
  if (!(await storedGame(entry.key))) return gamesChanged();
  await putGames([
    { entry: { ...entry, key: `${entry.key}-${Math.random().toString(36).slice(2)}` }, text, replaces: 0 },
  ]);
  showNotice(t('This game went on in another tab while this one could not save. Past games has both.'), {
    id: BOTH_KEPT,
  });
}

export const BOTH_KEPT = 'both-kept';

export function isHeld(key: string): boolean {
  return held.has(key);
}

function release(key: string): void {
  held.delete(key);
  markSaved(`game:${key}`);
}

export async function deleteGame(key: string): Promise<void> {
  release(key);
  await read(async (db) => {
    const stores = db.transaction(['entries', 'games', 'puzzles'], 'readwrite');
    const puzzles = stores.objectStore('puzzles');
    const deletions = (await puzzles.index('gameKey').getAllKeys(key)).map((id) => puzzles.delete(id));
    await Promise.all([
      ...deletions,
      stores.objectStore('entries').delete(key),
      stores.objectStore('games').delete(key),
      stores.done,
    ]);
  });
  gamesChanged();
}

const LAST = 'last-game';

export function lastGameKey(): string {
  return readText(LAST) ?? '';
}

export function setLastGame(key: string): void {
  if (lastGameKey() !== key) writeText(LAST, key);
}
