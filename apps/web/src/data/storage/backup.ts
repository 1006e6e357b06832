// Everything in this browser as one file.

import { parseRules } from '@zilch-dice/engine';
import { localDate, notesFromOldSaves, readDailyNotes } from '@zilch-dice/engine/library';
import { playAlike } from '@zilch-dice/engine/rules';
import { t } from '@zilch-dice/engine/wording';
import * as v from 'valibot';
import { attempt } from '../../platform/attempt.js';
import { download } from '../../platform/download.js';
import { Problem } from '../../platform/problem.js';
import { type Fate, restoreGames } from './add-games.js';
import { ALIASES, addAliases } from './aliases.js';
import { DAILY_NOTES, dailyNotes } from './daily-notes.js';
import { noteExport, REMINDER } from './export-reminder.js';
import { allGames } from './games.js';
import { listKeys, readText, writeText } from './local.js';
import { migrateDiceAndSetUps, migrateGames, seatsMeantBy, withOwnSeats } from './migrate.js';
import { withNamesakesRenamed } from './namesakes.js';
import { ONLINE_PREFIX } from './online-notes.js';
import { freeName, ownRuleSets, storeRuleSet } from './rule-sets.js';

const HEADER = { format: 'zilch-backup', version: 1 } as const;
export const MOST_BACKUP_BYTES = 200 * 1024 * 1024;

const key = v.pipe(v.string(), v.regex(/^[\w-]{1,200}$/));
const BACKUP = v.object({
  games: v.array(
    v.object({ key, startedAt: v.number(), playedAt: v.number(), ownSeat: v.nullish(v.number()), text: v.string() }),
  ),
  local: v.record(v.string(), v.string()),
});

/** A token stays on its device, and a game that has yet to move to the database is listed with the others. */
function isCarried(localKey: string): boolean {
  return !['seats', ONLINE_PREFIX, 'game:', REMINDER].some((start) => localKey.startsWith(start));
}

export async function exportEverything(): Promise<void> {
  // A tab of an earlier version may have stored a game since this one started.
  await migrateGames();
  const games = (await allGames()).map(({ entry: { key, startedAt, playedAt }, text }) => ({
    key,
    startedAt,
    playedAt,
    text,
  }));
  const local = Object.fromEntries(
    listKeys('')
      .filter(isCarried)
      .map((key) => [key, readText(key)]),
  );
  download(`zilch-backup-${localDate()}.json`, JSON.stringify({ ...HEADER, games, local }));
  noteExport();
}

export function isBackup(text: string): boolean {
  return /"format":\s*"zilch-backup"/.test(text.slice(0, 100));
}

/** Adds what this browser lacks, and replaces only a game of which the backup has a later state. */
export async function importEverything(text: string, onProgress: (share: number) => void): Promise<Fate[]> {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() })), text.trim());
  if (json.success && json.output.version > HEADER.version)
    throw new Problem(t('It was made by a newer version of Zilch.'));
  const backup = v.safeParse(BACKUP, json.output);
  if (!backup.success) throw new Problem(t('It is damaged, or has been cut short.'));
  const local = withNamesakesRenamed(backup.output.local);
  const games = backup.output.games.map(({ ownSeat, ...game }) => ({
    ...game,
    text: withOwnSeats(game.text, seatsMeantBy(ownSeat)),
  }));
  addDailyNotes(local[DAILY_NOTES], games);
  addAliases(local[ALIASES]);
  for (const [key, value] of Object.entries(local)) {
    if (key === ALIASES) continue;
    if (isCarried(key) && readText(key) === null) writeText(key, value);
    else if (key.startsWith('rules:')) keepBoth(value);
  }
  migrateDiceAndSetUps();
  return restoreGames(games, onProgress);
}

/** Fills in the days that have no note here. A backup from version 0.2 has none, so they come from its games. */
function addDailyNotes(stored: string | undefined, games: readonly { text: string }[]): void {
  const dailies = games.map(({ text }) => text).filter((text) => text.includes('"seed":"daily-'));
  const theirs =
    stored === undefined
      ? notesFromOldSaves(dailies)
      : readDailyNotes(v.safeParse(v.pipe(v.string(), v.parseJson()), stored).output);
  if (dailies.length + Object.keys(theirs).length > 0) dailyNotes.value = { ...theirs, ...dailyNotes.value };
}

/** A set with the name of one that is here, but other rules, comes in under a new name. */
function keepBoth(rulesFile: string): void {
  const rules = attempt(() => parseRules(rulesFile)).value;
  if (rules && !ownRuleSets().some((own) => playAlike(own, rules)))
    storeRuleSet({ ...rules, name: freeName(rules.name) });
}
