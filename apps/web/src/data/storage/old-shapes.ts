// Finds what earlier versions stored, so that migrate.ts is loaded only if it has work to do.
import { PRESETS } from '@zilch-dice/engine';
import { findPresetName } from '@zilch-dice/engine/rules';
import { rulesTitle } from '@zilch-dice/engine/wording';
import * as v from 'valibot';
import { hasDailyNotes } from './daily-notes.js';
import type { GameEntry } from './database.js';
import { allEntries } from './games.js';
import { RULE_SET, SET_UP_KEYS } from './last-played.js';
import { listKeys, preference, readText } from './local.js';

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

/** The summaries of versions 0.2 and 0.3 lack some rules, and other fields besides. */
export function isOldEntry({ summary }: GameEntry): boolean {
  return summary !== null && Object.keys(PRESETS.zilch).some((key) => !(key in summary.rules));
}

export function hasOldDiceOrSetUps(): boolean {
  return oldDice().length + oldSetUps().length > 0;
}

/** No version has stored these presets whole in a set-up, so whole rules of such a name are somebody's own. */
const LATER_PRESETS: readonly unknown[] = ['zehntausend', 'cinq-mille', 'kostky', 'diez-mil'];
const wholeRules = v.pipe(v.string(), v.parseJson(), v.object({ rules: v.object({ name: v.string() }) }));

/** The names of someone's own rules that a preset has since taken: those of sets, and of rules that only a set-up holds. */
export function namesakesAmong(keys: readonly string[], textOf: (key: string) => unknown): string[] {
  const presetOf = (name: string): unknown =>
    name === rulesTitle(PRESETS['cinq-mille']) ? 'cinq-mille' : findPresetName(name);
  const sets = keys.filter((key) => key.startsWith(RULE_SET)).map((key) => key.slice(RULE_SET.length));
  const held = Object.values(SET_UP_KEYS).flatMap((key) => {
    const read = v.safeParse(wholeRules, textOf(key));
    return read.success ? read.output.rules.name : [];
  });
  return [...new Set([...sets.filter(presetOf), ...held.filter((name) => LATER_PRESETS.includes(presetOf(name)))])];
}

/** Games and seats that were kept in local storage, and rules that are named like a later preset. */
export function hasOldKeys(): boolean {
  const hasMoved = ['game:', 'seats'].some((kind) => listKeys(kind).length > 0);
  return hasMoved || hasOldDiceOrSetUps() || namesakesAmong(listKeys(''), readText).length > 0;
}

export async function hasOldGames(): Promise<boolean> {
  const entries = await allEntries();
  return entries.some(isOldEntry) || (!hasDailyNotes() && entries.some(({ summary }) => summary?.daily));
}
