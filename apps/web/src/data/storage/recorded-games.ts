// The games on this device, as records and standings read them.
import {
  type GameSummary,
  isSamePerson,
  mainName,
  type Outing,
  type PersonRecord,
  recordsOf,
  withOwnName,
} from '@zilch-dice/engine/library';
import { aliases } from './aliases.js';
import { dailyNotes } from './daily-notes.js';
import type { GameEntry } from './database.js';
import { allEntries } from './games.js';
import { isStandIn } from './names.js';
import { ownName } from './own-name.js';

export type RecordedGame = GameSummary & { readonly entry: GameEntry };

/** The games that can be opened, the oldest first. */
export async function recordedGames(): Promise<RecordedGame[]> {
  const [entries, name] = [await allEntries(), ownName()];
  return entries
    .flatMap((entry) => (entry.summary ? [{ ...withOwnName(entry.summary, name, isStandIn), entry }] : []))
    .reverse();
}

export function recordsHere(games: readonly RecordedGame[]): PersonRecord<RecordedGame>[] {
  return recordsOf(games, dailyNotes.value, ownName(), aliases.value);
}

/** The name under which the record and practice know somebody. */
export function personCalled(name: string): string {
  return mainName(aliases.value, isStandIn(name) ? ownName() : name);
}

export function ownRecord(records: readonly PersonRecord<RecordedGame>[]): PersonRecord<RecordedGame> | undefined {
  return records.find(({ name }) => isSamePerson(name, personCalled(ownName())));
}

/** A person's games under all rules, the oldest first. */
export function outingsOf(record: PersonRecord<RecordedGame> | undefined): Outing[] {
  return (record?.byRules ?? [])
    .flatMap(({ appearances }) => appearances)
    .sort((a, b) => a.game.entry.startedAt - b.game.entry.startedAt)
    .map((it) => ({ ...it, reviewed: it.game.entry.reviewed }));
}
