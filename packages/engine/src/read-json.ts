import { type ErrorCode, ZilchError } from './errors.js';
import { plainText } from './plain-text.js';

/** What people most often type into JSON by hand, which the parser's own message does not name. */
const SLIPS = [
  { pattern: /(?<!\S)(\/\/|\/\*)/, name: 'a comment' },
  { pattern: /,\s*[}\]]/, name: 'a comma before a closing bracket' },
  { pattern: /[“”]\s*:/, name: 'curly quotes' },
];

/** Parses a stored document. A byte-order mark is white space to `trim`, so it goes too. */
export function readJson(text: string, maxBytes: number, code: ErrorCode, what: string): unknown {
  if (text.length > maxBytes) throw new ZilchError(code, `${what} is over the limit of ${formatBytes(maxBytes)}.`);
  const json = text.trim();
  if (json === '') throw new ZilchError(code, `${what} is empty.`);
  try {
    return JSON.parse(json);
  } catch (error) {
    const slip = SLIPS.find(({ pattern }) => pattern.test(json));
    const line = slip && text.slice(0, text.search(slip.pattern)).split('\n').length;
    const cause = slip ? `line ${line} has ${slip.name}` : plainText((error as Error).message);
    throw new ZilchError(code, `${what} is not valid JSON: ${cause}.`);
  }
}

export function formatBytes(bytes: number): string {
  return bytes < 1024 ** 2 ? `${bytes / 1024} KB` : `${bytes / 1024 ** 2} MB`;
}
