// Local storage, for the small things: settings, tables, rule sets and Dice War's match.
import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { markSaved, markUnsaved } from '../../platform/unsaved.js';

const PREFIX = 'zilch:';

/** What the browser refused to store, kept so that play can go on. */
const unsaved = new Map<string, string>();

/** What some stored texts are read as, where a tab of an earlier version still needs them as they are. */
const readings = new Map<string | null, string>();

/** Rises whenever this tab or another changes what is stored, so that whatever read it reads it again. */
const changes = signal(0);

function changed(): void {
  changes.value = changes.peek() + 1;
}

export function followOtherTabs(): void {
  addEventListener('storage', changed);
}

/** Blocked storage throws on any use. */
function ifAllowed<T>(use: (storage: Storage) => T): T | undefined {
  void changes.value;
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function storedText(key: string): string | null {
  return ifAllowed((storage) => storage.getItem(PREFIX + key)) ?? null;
}

export function readText(key: string): string | null {
  const stored = storedText(key);
  const text = unsaved.get(key) ?? stored;
  return readings.get(text) ?? text;
}

/** In this tab, the key reads as `text` until it is next written. */
export function readAs(key: string, text: string): void {
  readings.set(readText(key), text);
  changed();
}

/** Whether the browser has taken the key's latest text, which is otherwise only in this tab. */
export function isStored(key: string): boolean {
  return storedText(key) !== null && !unsaved.has(key);
}

export function writeText(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    markSaved(key);
  } catch {
    const replaces = storedText(key);
    unsaved.set(key, text);
    markUnsaved(key, () => (storedText(key) === replaces ? writeText(key, text) : giveWay(key)));
  }
  changed();
}

/** Gives up a write that is waiting, as when another tab has stored something since. */
function giveWay(key: string): void {
  unsaved.delete(key);
  markSaved(key);
  changed();
}

export function remove(key: string): void {
  ifAllowed((storage) => storage.removeItem(PREFIX + key));
  giveWay(key);
}

/** What follows `kind` in every key that starts with it, in order. */
export function listKeys(kind: string): string[] {
  const stored = (ifAllowed(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])]
    .filter((key) => key.startsWith(kind))
    .map((key) => key.slice(kind.length))
    .sort();
}

export interface Preference<T> {
  value: T;
}

/** A remembered choice, which follows other tabs. One that is missing or damaged is its default. */
export function preference<T>(key: string, schema: v.GenericSchema<unknown, T>, fallback: T): Preference<T> {
  const text = computed(() => readText(key));
  const state = computed(() => {
    const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text.value);
    return stored.success ? stored.output : fallback;
  });
  return {
    get value(): T {
      return state.value;
    },
    set value(value: T) {
      writeText(key, JSON.stringify(value));
    },
  };
}
