import {
  closeSync,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';

export const DRAFT_ENDING = '.saving';
/** A draft this old was left by a process that died. */
const ABANDONED_MS = 1500;
const POLL_MS = 10;

export interface Replacement {
  /** Asked while nobody else can write. False leaves the file alone. */
  readonly mayReplace?: () => boolean;
  readonly mode?: number;
}

function draftOf(path: string): string {
  return join(dirname(path), `.${basename(path)}${DRAFT_ENDING}`);
}

/** Removes a draft that its writer has abandoned. */
export function clearAbandoned(draft: string): void {
  const written = statSync(draft, { throwIfNoEntry: false })?.mtimeMs;
  if (written !== undefined && Math.abs(Date.now() - written) > ABANDONED_MS) rmSync(draft, { force: true });
}

/** Only one process can create the draft, so it is also the lock on its file. */
function openDraft(draft: string): number {
  for (;;) {
    try {
      return openSync(draft, 'wx');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      clearAbandoned(draft);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
    }
  }
}

/**
 * Writes a draft beside a file, and renames it over the file only once all of it is on the disk. If anything fails, the
 * file is as it was. Returns whether it was replaced.
 */
export function replaceFile(
  path: string,
  content: string | Uint8Array,
  { mayReplace, mode }: Replacement = {},
): boolean {
  mkdirSync(dirname(path), { recursive: true });
  const draft = draftOf(path);
  const file = openDraft(draft);
  try {
    try {
      if (mode !== undefined) fchmodSync(file, mode);
      writeFileSync(file, content);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    if (mayReplace?.() !== false) {
      renameSync(draft, path);
      return true;
    }
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
  rmSync(draft);
  return false;
}
