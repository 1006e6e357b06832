// Finds what earlier versions stored, so that migrate.ts is loaded only if it has work to do.
import { findPresetName } from '@zilch-dice/engine/rules';
import * as v from 'valibot';
import { hasDailyNotes } from './daily-notes.js';
import type { GameEntry } from './database.js';
import { allEntries } from './games.js';
import { SET_UP_KEYS } from './last-played.js';
import { listKeys, preference } from './local.js';

/** Version 0.3 had a die's own fields beside its count, and no `die`. */
const oldDie = v.looseObject({ weights: v.array(v.number()), die: v.optional(v.never()) });

/** Version 0.3 held copies of dice, and had no `end` beside its rules. */
const oldSetUp = v.pipe(
  v.looseObject({
    seats: v.array(v.looseObject({ dice: v.optional(v.array(v.unknown())) })),
    rules: v.looseObject({}),
  }),
  v.check(
    ({ seats, end }) => end === undefined || seats.some(({ dice }) => dice?.some((it) => typeof it !== 'string')),
  ),
);

function matching<T>(keys: readonly string[], schema: v.GenericSchema<unknown, T>): [key: string, stored: T][] {
  return keys.flatMap((key) => {
    const { value } = preference<T | null>(key, schema, null);
    return value ? [[key, value]] : [];
  });
}

export function oldDice(): [key: string, stored: v.InferOutput<typeof oldDie>][] {
  const keys = listKeys('die:').map((name) => `die:${name}`);
  return matching(keys, oldDie);
}

export function oldSetUps(): [key: string, stored: v.InferOutput<typeof oldSetUp>][] {
  return matching(Object.values(SET_UP_KEYS), oldSetUp);
}

/** A summary of version 0.2 has no `realDice`, and neither it nor one of 0.3 has `hasDecision`. */
export function isOldEntry({ summary }: GameEntry): boolean {
  return summary !== null && (summary.realDice === undefined || summary.hasDecision === undefined);
}

export function hasOldDiceOrSetUps(): boolean {
  return oldDice().length + oldSetUps().length > 0;
}

/** Games and seats that were kept in local storage, and rule sets that are named like a later preset. */
export function hasOldKeys(): boolean {
  const hasMoved = ['game:', 'seats'].some((kind) => listKeys(kind).length > 0);
  return hasMoved || hasOldDiceOrSetUps() || listKeys('rules:').some((name) => findPresetName(name));
}

export async function hasOldGames(): Promise<boolean> {
  const entries = await allEntries();
  return entries.some(isOldEntry) || (!hasDailyNotes() && entries.some(({ summary }) => summary?.daily));
}
