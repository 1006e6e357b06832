// A person's past mistakes, and which of them they have put right.

import type { Judgement } from '@zilch-dice/engine/analysis';
import { missedAfter, type Puzzle } from '@zilch-dice/engine/coach';
import { looseKey } from '@zilch-dice/engine/input';
import { namePlayer } from '@zilch-dice/engine/wording';
import * as v from 'valibot';
import type { GameEntry, StoredPuzzle } from './database.js';
import { read } from './games.js';
import { preference } from './local.js';
import { youName } from './names.js';
import { ownName } from './own-name.js';

const MOST_REMEMBERED = 5000;
const MOST_READ = 300;

/** Kept apart from the puzzles, which are made again whenever a game is imported. */
const putRight = preference<readonly string[]>('put-right', v.array(v.string()), []);

/** By person, the lessons that they have got wrong. */
const missed = preference<Readonly<Record<string, readonly string[]>>>(
  'missed-lessons',
  v.record(v.string(), v.array(v.string())),
  {},
);

/** How many of a person's latest answers in practice are remembered. */
const ANSWERS_KEPT = 20;

/** By person, whether each was right. This device's own player is under '', which lasts when they take a name. */
const answers = preference<Readonly<Record<string, readonly boolean[]>>>(
  'practice-answers',
  v.record(v.string(), v.array(v.boolean())),
  {},
);

const keyOf = (person: string): string => (looseKey(person) === looseKey(ownName()) ? '' : looseKey(person));

export function answersOf(person: string): readonly boolean[] {
  return new Map(Object.entries(answers.value)).get(keyOf(person)) ?? [];
}

export function notePractice(person: string, isRight: boolean): void {
  answers.value = { ...answers.value, [keyOf(person)]: [...answersOf(person), isRight].slice(-ANSWERS_KEPT) };
}

export function missedBy(person: string): readonly string[] {
  const byPerson = new Map(Object.entries(missed.value));
  // Until now, this device's own player may have gone by a name that the app made up.
  const earlier =
    keyOf(person) === ''
      ? [...byPerson].find(([key]) => [youName(), namePlayer(0)].some((it) => looseKey(it) === key))
      : undefined;
  return byPerson.get(looseKey(person)) ?? earlier?.[1] ?? [];
}

export function noteAnswer(person: string, judgement: Judgement): void {
  missed.value = { ...missed.value, [looseKey(person)]: missedAfter(missedBy(person), judgement) };
}

export function markRight({ id }: Puzzle): void {
  putRight.value = [...putRight.value, id].slice(-MOST_REMEMBERED);
}

/** Sends a puzzle to the back of the queue, unless its game has been deleted since. */
export async function postpone(stored: StoredPuzzle): Promise<void> {
  await read(async (db) => {
    const { store } = db.transaction('puzzles', 'readwrite');
    if (await store.getKey(stored.puzzle.id)) await store.put({ ...stored, priority: -Date.now() });
  });
}

/** The mistakes that have not been put right, in the order that they are asked. */
export async function openMistakes(): Promise<StoredPuzzle[]> {
  const passedOver = new Set(putRight.value);
  const latest = await read(async (db) => {
    const found: StoredPuzzle[] = [];
    let cursor = await db.transaction('puzzles').store.index('priority').openCursor(null, 'prev');
    for (; cursor && found.length < MOST_READ; cursor = await cursor.continue()) {
      if (!passedOver.has(cursor.primaryKey)) found.push(cursor.value);
    }
    return found;
  });
  return latest ?? [];
}

/** Keeps what a review found, unless the game has changed since it was read. */
export async function storeReview(
  entry: GameEntry,
  reviewed: GameEntry['reviewed'],
  puzzles: readonly Puzzle[],
): Promise<void> {
  await read(async (db) => {
    const stores = db.transaction(['entries', 'puzzles'], 'readwrite');
    const [entries, stored] = [stores.objectStore('entries'), stores.objectStore('puzzles')];
    const current = await entries.get(entry.key);
    if (current?.revision !== entry.revision) return;
    const outdated = await stored.index('gameKey').getAllKeys(entry.key);
    await Promise.all([
      ...outdated.map((id) => stored.delete(id)),
      ...puzzles.map((puzzle) => stored.put({ puzzle, gameKey: entry.key, priority: entry.startedAt })),
      entries.put({ ...current, reviewed }),
      stores.done,
    ]);
  });
}
