import { type ErrorCode, ZilchError } from './errors.js';
import { plainText } from './plain-text.js';

/** Parses a stored document. A byte-order mark is white space to `trim`, so it goes too. */
export function readJson(text: string, maxBytes: number, code: ErrorCode, what: string): unknown {
  if (text.length > maxBytes) throw new ZilchError(code, `${what} is over the limit of ${formatBytes(maxBytes)}.`);
  const json = text.trim();
  if (json === '') throw new ZilchError(code, `${what} is empty.`);
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new ZilchError(code, `${what} is not valid JSON: ${plainText((error as Error).message)}.`);
  }
}

export function formatBytes(bytes: number): string {
  return bytes < 1024 ** 2 ? `${bytes / 1024} KB` : `${bytes / 1024 ** 2} MB`;
}
