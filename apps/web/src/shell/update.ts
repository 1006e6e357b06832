import { readSession, writeSession } from '../storage/session.js';
import { isUnsaved } from '../storage/unsaved.js';

const KEY = 'reloaded-at';
const LOOP_MS = 10_000;

export const CANNOT_LOAD = 'Part of the app could not be loaded. Check your connection, and reload the page.';

/**
 * An update removes the files that an open tab has yet to fetch, and a reload brings the same screen back on the new
 * ones. Returns false where a reload has just failed to help, or would lose something.
 */
export function reloadForUpdate(): boolean {
  if (isUnsaved.peek() || Date.now() - (readSession<number>(KEY) ?? 0) < LOOP_MS) return false;
  if (!writeSession(KEY, Date.now())) return false;
  location.reload();
  return true;
}
