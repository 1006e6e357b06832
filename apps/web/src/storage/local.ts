import { signal } from '@preact/signals';
import * as v from 'valibot';
import { notice } from './messages.js';

const PREFIX = 'zilch:';

/** What the browser refused to store, kept so that play can go on. */
const unsaved = new Map<string, string>();

/** Rises whenever another tab changes what is stored. */
export const outsideChanges = signal(0);

export function followOtherTabs(): void {
  addEventListener('storage', () => outsideChanges.value++);
}

/** Blocked storage throws on any use. */
function ifAllowed<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function readText(key: string): string | null {
  return unsaved.get(key) ?? ifAllowed((storage) => storage.getItem(PREFIX + key)) ?? null;
}

export function writeText(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    if (unsaved.size === 0) {
      notice.value =
        "Not saved: this browser's storage is full or blocked. Play goes on, but only until this tab closes.";
    }
    unsaved.set(key, text);
  }
}

export function remove(key: string): void {
  unsaved.delete(key);
  ifAllowed((storage) => storage.removeItem(PREFIX + key));
}

/** What follows `kind` in every key that starts with it, in order. */
export function listKeys(kind: string): string[] {
  const stored = (ifAllowed(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  const keys = [...new Set([...stored, ...unsaved.keys()])];
  return keys
    .filter((key) => key.startsWith(kind))
    .map((key) => key.slice(kind.length))
    .sort();
}

export interface Preference<T> {
  value: T;
}

/** A remembered choice. One that is missing or damaged is its default. */
export function preference<T>(key: string, schema: v.GenericSchema<unknown, T>, fallback: T): Preference<T> {
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), readText(key));
  const state = signal(stored.success ? stored.output : fallback);
  return {
    get value(): T {
      return state.value;
    },
    set value(value: T) {
      state.value = value;
      writeText(key, JSON.stringify(value));
    },
  };
}
