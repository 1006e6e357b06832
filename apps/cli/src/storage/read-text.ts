import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { formatBytes } from '@zilch-dice/engine/text';
import { UsageError } from '../errors.js';

/** What the system said, without its code and call. */
export function reasonOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** Reads UTF-8 text, and never more than one byte past the limit. */
export async function readText(path: string, maxBytes: number): Promise<string> {
  const bytes = await buffer(createReadStream(path, { end: maxBytes })).catch((error: unknown) => {
    throw new UsageError(`Cannot read ${path}: ${reasonOf(error)}.`);
  });
  if (bytes.length > maxBytes) throw new UsageError(`${path} is over the limit of ${formatBytes(maxBytes)}.`);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError(`${path} is not UTF-8 text. Save it as UTF-8.`);
  }
}
