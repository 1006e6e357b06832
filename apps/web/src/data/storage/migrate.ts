// Brings what earlier versions stored up to date. It is safe to run twice, and in two tabs.

import { openGame } from '@zilch-dice/engine';
import { type GameSummary, notesFromOldSaves, type SeatSummary } from '@zilch-dice/engine/library';
import { completeRules, formatDie, readStoredDie } from '@zilch-dice/engine/rules';
import * as v from 'valibot';
import { attempt } from '../../platform/attempt.js';
import { isUnsaved } from '../../platform/unsaved.js';
import { restoreGames } from './add-games.js';
import { dailyNotes, hasDailyNotes } from './daily-notes.js';
import type { GameEntry } from './database.js';
import { allGames, type GameWrite, putGames, type StoredGame } from './games.js';
import { listKeys, preference, readAs, readText, remove, writeText } from './local.js';
import { referToDie } from './my-dice.js';
import { renameNamesakes } from './namesakes.js';
import { isOldEntry, oldDice, oldSetUps } from './old-shapes.js';
import { keptTables, listedTables, tokens } from './online-notes.js';

const GAME = 'game:';

export async function migrateKeys(): Promise<void> {
  await moveGames();
  renameNamesakes();
  migrateDiceAndSetUps();
  moveSeats();
}

export function migrateDiceAndSetUps(): void {
  // The old fields stay beside the new one, for a tab of the old version.
  for (const [key, old] of oldDice()) {
    const die = attempt(() => readStoredDie(old)).value;
    if (die) writeText(key, JSON.stringify({ ...old, die: formatDie(die) }));
  }
  for (const [key, old] of oldSetUps()) {
    const setUp = { end: old.rules.end ?? null, ...old };
    if (old.end === undefined) writeText(key, JSON.stringify(setUp));
    // A tab of version 0.3 would drop dice that are given by name, so its copies stay until the set-up next changes.
    const seats = old.seats.map((seat) => ({ ...seat, dice: seat.dice?.flatMap(referToCopy) }));
    readAs(key, JSON.stringify({ ...setUp, seats }));
  }
}

/** A copy stands for the stock's die of its name. A damaged one stands for none. */
function referToCopy(copy: unknown): string | [] {
  if (typeof copy === 'string') return copy;
  const die = attempt(() => readStoredDie(copy)).value;
  if (!die) return [];
  return readText(`die:${die.name}`) === null ? referToDie(die) : die.name;
}

export async function migrateGames(): Promise<void> {
  const games = await allGames();
  const old = games.filter(({ entry }) => isOldEntry(entry));
  // It is refused if another tab has changed one of them meanwhile.
  if (old.length > 0 && !(await putGames(old.map(currentGame)))) return migrateGames();
  const dailies = games.flatMap(({ entry, text }) => (entry.summary?.daily ? text : []));
  if (!hasDailyNotes() && dailies.length > 0) dailyNotes.value = notesFromOldSaves(dailies);
}

/** The revision stays, so that another tab that has the game open can play on. */
function currentGame(old: StoredGame): GameWrite {
  const { ownSeat, ...entry } = old.entry as GameEntry & { summary: GameSummary; ownSeat?: number | null };
  const { summary } = entry;
  const ownSeats = summary.ownSeats ?? seatsMeantBy(ownSeat);
  const { realDice = !ownSeats && old.text.includes('"realDice":true'), hasDecision = !summary.realDice } = summary;
  const [rules, players] = [completeRules(summary.rules), withLeavers(summary.players, old.text)];
  return {
    entry: { ...entry, summary: { ...summary, rules, players, realDice, hasDecision, ownSeats } },
    text: withOwnSeats(old.text, ownSeats),
    replaces: entry.revision,
  };
}

/** Version 0.3's summaries do not say who left. A game is replayed only if its text says that somebody may have. */
function withLeavers(players: readonly SeatSummary[], text: string): readonly SeatSummary[] {
  if (!/"leave"|"hasLeft":true/.test(text)) return players;
  const seats = attempt(() => openGame(text)).value?.state.players;
  return players.map((player, seat) => (seats?.[seat]?.hasLeft ? { ...player, hasLeft: true } : player));
}

/** The seats that version 0.2 meant by an online game's `ownSeat`, which is null for someone who watched. */
export function seatsMeantBy(ownSeat: number | null | undefined): number[] | undefined {
  if (ownSeat === undefined) return undefined;
  return ownSeat === null ? [] : [ownSeat];
}

/** Writes the seats that were played here into a saved game that lacks them, as those of version 0.2 do. */
export function withOwnSeats(text: string, ownSeats: readonly number[] | undefined): string {
  if (!ownSeats || text.includes('"ownSeats":')) return text;
  return text.replace('"actions":', `"ownSeats":[${ownSeats}],"actions":`);
}

/** A game leaves local storage only once the database has taken it. Its key began with its start time. */
async function moveGames(): Promise<void> {
  const games = listKeys(GAME).map((key) => {
    const startedAt = Number.parseInt(key, 10) || 0;
    return { key, startedAt, playedAt: startedAt, text: readText(GAME + key) ?? '' };
  });
  await restoreGames(games);
  if (isUnsaved.peek()) return;
  for (const { key, text } of games) if (readText(GAME + key) === text) remove(GAME + key);
}

/** Version 0.2 kept a token for each table. They become this person's, and the server is asked to make them one. */
function moveSeats(): void {
  const seat = v.object({ token: v.string(), endedAt: v.nullable(v.number()) });
  const seats = Object.entries(preference('seats', v.record(v.string(), seat), {}).value).reverse();
  if (seats.length === 0) return;
  const [open, ended] = [seats.filter(([, it]) => it.endedAt === null), seats.filter(([, it]) => it.endedAt !== null)];
  tokens.value = [...new Set([...tokens.value, ...[...open, ...ended].map(([, { token }]) => token)])];
  listedTables.value = [...new Set([...listedTables.value, ...open.map(([id]) => id)])];
  keptTables.value = { ...Object.fromEntries(ended.map(([id]) => [id, null])), ...keptTables.value };
  if (!isUnsaved.peek()) remove('seats');
}
