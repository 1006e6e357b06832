import type { GameSummary } from '@zilch-dice/engine/library';
import type { GameEntry } from '../../data/storage/database.js';

export type RecordedGame = GameSummary & { readonly entry: GameEntry };

/** The games that can be opened, oldest first, from entries that are newest first. */
export function recordedGames(entries: readonly GameEntry[]): RecordedGame[] {
  return entries.flatMap((entry) => (entry.summary ? [{ ...entry.summary, entry }] : [])).reverse();
}
