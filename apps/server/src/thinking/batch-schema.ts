// The form of a part of a club's file, as it is imported.
import { LIMITS } from '@zilch-dice/engine';
import { cleanName } from '@zilch-dice/engine/play';
import { CLUB_ID, CLUB_LIMITS } from '@zilch-dice/protocol';
import * as v from 'valibot';

export const ID = v.pipe(v.string(), v.regex(CLUB_ID));
export const SEATING = v.pipe(v.array(v.nullable(ID)), v.maxLength(LIMITS.seats));
/** Milliseconds since 1970, up to the last that a `Date` can hold. */
export const INSTANT = v.pipe(v.number(), v.safeInteger(), v.minValue(0), v.maxValue(8.64e15));

const NAME = v.pipe(v.string(), v.transform(cleanName));
const SIGNED = { at: INSTANT, by: v.object({ number: v.pipe(v.number(), v.safeInteger()), name: v.nullable(NAME) }) };
const VERSION = { game: v.looseObject({}), members: SEATING };
const TOTALS = v.pipe(v.array(v.pipe(v.number(), v.safeInteger())), v.maxLength(LIMITS.seats));

const MEND = v.variant('type', [
  v.object({ type: v.literal('renamed'), member: ID, from: NAME, to: NAME }),
  v.object({ type: v.literal('merged'), member: ID, into: ID, from: NAME, to: NAME }),
  v.object({
    type: v.picklist(['setAside', 'counted', 'corrected', 'reseated', 'chosen']),
    game: ID,
    names: v.pipe(v.array(NAME), v.maxLength(LIMITS.seats)),
    totals: v.optional(v.object({ from: TOTALS, to: TOTALS })),
  }),
]);

const listOf = <Item>(item: v.GenericSchema<unknown, Item>, most: number): v.GenericSchema<unknown, Item[]> =>
  v.optional(v.pipe(v.array(item), v.maxLength(most)), []);

export const BATCH = v.object({
  members: listOf(v.object({ id: ID, name: NAME }), CLUB_LIMITS.members),
  merged: listOf(v.object({ id: ID, name: NAME, into: ID }), CLUB_LIMITS.merged),
  games: listOf(v.object({ ...VERSION, counts: v.boolean(), startedAt: INSTANT }), CLUB_LIMITS.batchGames),
  log: listOf(
    v.object({
      id: ID,
      ...SIGNED,
      mend: MEND,
      undone: v.nullable(v.object(SIGNED)),
      version: v.nullable(v.object(VERSION)),
    }),
    CLUB_LIMITS.batchGames,
  ),
});
