// What is noted about each daily game, and the streak. An app keeps these notes apart from its saved games.
import * as v from 'valibot';
import { dayBefore } from './dates.js';

/** The first attempt that was begun here at one day's game. It is enough to make that game again. */
export interface DailyNote {
  readonly id: string;
  readonly name: string;
  /** With spaces between them: `r` for a roll, `b` for a bank, and a keep's faces. */
  readonly moves: string;
  /** The player's own dates. */
  readonly begunOn: string;
  readonly finishedOn: string | null;
  readonly points: number;
}

/** By the date of the game. */
export type DailyNotes = Readonly<Record<string, DailyNote>>;

/** The notes in something that was stored. Any that is damaged is left out. */
export function readDailyNotes(stored: unknown): DailyNotes {
  const [text, date] = [v.string(), v.pipe(v.string(), v.isoDate())];
  const note = v.object({
    ...{ id: text, name: text, moves: text },
    ...{ begunOn: date, finishedOn: v.nullable(date), points: v.number() },
  });
  const entries = v.is(v.record(text, v.unknown()), stored) ? Object.entries(stored) : [];
  return Object.fromEntries(
    entries.filter((entry): entry is [string, DailyNote] => v.is(date, entry[0]) && v.is(note, entry[1])),
  );
}

/** Whether a day's game was begun on its day, and finished by the end of the next. */
export function keepsStreak(notes: DailyNotes, date: string): boolean {
  const note = notes[date];
  return note?.begunOn === date && note.finishedOn !== null && dayBefore(note.finishedOn) <= date;
}

/** The days in a row that keep up the streak: up to today or, while today's is still to be finished, yesterday. */
export function streakOn(notes: DailyNotes, today: string): number {
  let streak = 0;
  let day = keepsStreak(notes, today) ? today : dayBefore(today);
  for (; keepsStreak(notes, day); day = dayBefore(day)) streak++;
  return streak;
}

/** The longest streak that there has been. */
export function bestStreak(notes: DailyNotes): number {
  let [best, streak, last] = [0, 0, ''];
  for (const day of Object.keys(notes)
    .filter((it) => keepsStreak(notes, it))
    .sort()) {
    [streak, last] = [dayBefore(day) === last ? streak + 1 : 1, day];
    best = Math.max(best, streak);
  }
  return best;
}
