import {
  createPlayer,
  type GameOptions,
  loadGame,
  type Rules,
  randomSeed,
  type Seat,
  saveGame,
  ZilchGame,
} from '@zilch-dice/engine';
import { type Attempt, attempt } from '../attempt.js';
import { lastTable } from './last-table.js';
import { listKeys, readText, remove, writeText } from './storage.js';

const KIND = 'game:';
const LAST = 'last-game';

export function gameText(id: string): string | null {
  return readText(KIND + id);
}

export function openGame(id: string): Attempt<ZilchGame> {
  const text = gameText(id);
  return text === null
    ? { error: 'This game is not in this browser. It may have been deleted.' }
    : attempt(() => loadGame(text));
}

/** Returns the text that was stored. */
export function storeGame(id: string, game: ZilchGame): string {
  const text = saveGame(game);
  writeText(KIND + id, text);
  if (lastGameId() !== id) writeText(LAST, id);
  return text;
}

/** Returns the game's id, which begins with the time. */
export function addGame(game: ZilchGame): string {
  const id = `${Date.now()}-${randomSeed().slice(0, 4)}`;
  storeGame(id, game);
  return id;
}

export function startGame(seats: readonly Seat[], options: Omit<GameOptions, 'players'>): string {
  return addGame(new ZilchGame({ ...options, players: seats.map(createPlayer) }));
}

export function deleteGame(id: string): void {
  remove(KIND + id);
  if (lastGameId() === id) writeText(LAST, gameIds()[0] ?? '');
}

/** Newest first. */
export function gameIds(): string[] {
  return listKeys(KIND).reverse();
}

export function startedAt(id: string): Date {
  return new Date(Number.parseInt(id, 10) || 0);
}

export function lastGameId(): string | null {
  return readText(LAST);
}

/** The rules of a game, or with no game those of the table that is set up. */
export function rulesInForce(gameId: string): Rules {
  return openGame(gameId).value?.rules ?? lastTable.value.rules;
}
