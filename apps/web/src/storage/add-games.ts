import {
  createPlayer,
  type GameOptions,
  loadGame,
  randomSeed,
  type Seat,
  saveGame,
  summarise,
  ZilchGame,
} from '@zilch-dice/engine';
import { attempt } from '../attempt.js';
import type { GameEntry } from './database.js';
import { findEntries, putGames, type StoredGame, setLastGame, storedGame } from './games.js';

/** The next revision of a game's entry. Any review was of the game as it was. */
export function revised({ reviewed: _, ...entry }: GameEntry, game: ZilchGame): StoredGame {
  return {
    entry: { ...entry, playedAt: Date.now(), revision: entry.revision + 1, summary: summarise(game) },
    text: saveGame(game),
  };
}

/** Returns the new game's key. */
export async function startGame(seats: readonly Seat[], options: Omit<GameOptions, 'players'>): Promise<string> {
  const game = new ZilchGame({ ...options, players: seats.map(createPlayer) });
  await putGames([revised({ key: game.id, startedAt: Date.now(), playedAt: 0, revision: 0, summary: null }, game)]);
  setLastGame(game.id);
  // Without this, a browser may clear the games of a site that has not been used for a while.
  void navigator.storage?.persist?.();
  return game.id;
}

/** A saved game from outside, with what is known about it. */
export interface Arrival extends Partial<Pick<GameEntry, 'key' | 'startedAt' | 'playedAt' | 'ownSeat'>> {
  readonly text: string;
}

export interface Placed {
  readonly key: string;
  /** Null where this browser has the game already, as far on or further. */
  readonly toStore: StoredGame | null;
}

function beginsWith(longer: ZilchGame, shorter: ZilchGame): boolean {
  return JSON.stringify(longer.actions.slice(0, shorter.index)) === JSON.stringify(shorter.actions);
}

/** Finds where a game belongs. Two copies of one game are one entry, unless they have gone different ways. */
export async function place({ text, ...known }: Arrival): Promise<Placed> {
  const game = attempt(() => loadGame(text)).value;
  const namesakes = game
    ? await findEntries(
        (db) => db.getAllFromIndex('entries', 'id', game.id),
        ({ summary }) => summary?.id === game.id,
      )
    : [];
  for (const { key } of namesakes) {
    const stored = await storedGame(key);
    const mine = stored && attempt(() => loadGame(stored.text)).value;
    if (!game || !mine) continue;
    if (beginsWith(mine, game)) return { key, toStore: null };
    if (beginsWith(game, mine)) return { key, toStore: revised(stored.entry, game) };
  }
  const wanted = known.key ?? game?.id ?? randomSeed();
  const holder = await storedGame(wanted);
  if (holder?.text === text) return { key: wanted, toStore: null };
  const key = holder ? `${wanted}-${randomSeed()}` : wanted;
  const startedAt = known.startedAt ?? (Date.parse(game?.started ?? '') || Date.now());
  const entry = {
    ...known,
    key,
    startedAt,
    playedAt: known.playedAt ?? Date.now(),
    revision: 1,
    summary: game ? summarise(game) : null,
  };
  return { key, toStore: { entry, text } };
}

/** Returns the game's key. Throws the reason if the text is no saved game. */
export async function importGame(arrival: Arrival): Promise<string> {
  loadGame(arrival.text);
  const { key, toStore } = await place(arrival);
  if (toStore) await putGames([toStore]);
  return key;
}

const BATCH = 100;

/** Takes in games that this app stored before, each under a key of its own. Damaged ones too. Returns how many were new. */
export async function restoreGames(
  arrivals: readonly (Arrival & { key: string })[],
  onProgress?: (share: number) => void,
): Promise<number> {
  let added = 0;
  for (let done = 0; done < arrivals.length; done += BATCH) {
    const placed = await Promise.all(arrivals.slice(done, done + BATCH).map(place));
    const batch = placed.flatMap(({ toStore }) => toStore ?? []);
    if (batch.length > 0 && (await putGames(batch))) added += batch.length;
    onProgress?.(done / arrivals.length);
  }
  return added;
}
