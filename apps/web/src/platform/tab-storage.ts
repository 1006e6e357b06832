// What one tab remembers across a reload. Where the browser refuses, it lasts until then.

const PREFIX = 'zilch:';
const inMemory = new Map<string, unknown>();

export function readSession<T>(key: string): T | undefined {
  if (inMemory.has(key)) return inMemory.get(key) as T;
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? '');
  } catch {
    return undefined;
  }
}

/** Undefined forgets the key. Returns whether a reload will find it. */
export function writeSession(key: string, value: unknown): boolean {
  try {
    if (value === undefined) sessionStorage.removeItem(PREFIX + key);
    else sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
    inMemory.delete(key);
    return true;
  } catch {
    inMemory.set(key, value);
    return false;
  }
}
