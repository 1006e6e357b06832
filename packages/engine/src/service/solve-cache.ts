import { likenessOf } from '../dice/own-die.js';
import { fnv1a } from '../dice/seeded-random.js';
import type { Solver } from '../solver/solver.js';

/** Raise this with any change to what a solve stores or finds, so that older values are not used. */
const SOLVER_VERSION = 4;

/** Where an app keeps solved values. It may lose or damage anything, and bounds its own size. */
export interface SolveCache {
  read(key: string): Promise<Uint8Array | undefined>;
  write(key: string, bytes: Uint8Array): Promise<void>;
}

/** Rules that differ only in name share their values, and so do sets of dice that differ only in names or order. */
export function cacheKey({ rules, dice }: Pick<Solver, 'rules' | 'dice'>): string {
  const sets = dice.some(Boolean) ? dice.map((set) => set?.map(likenessOf).sort()) : undefined;
  return JSON.stringify({ solver: SOLVER_VERSION, ...rules, name: undefined, sets });
}

/** Covers the key too, so that one game's values are never taken for another's. */
function checksum(key: string, numbers: Float64Array): number {
  let hash = fnv1a(key);
  const bytes = new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength);
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at]!, 0x01000193);
  return hash;
}

/** A checksum, and then the values. */
export function pack(key: string, values: Float64Array): Uint8Array {
  const numbers = new Float64Array(values.length + 1);
  numbers.set(values, 1);
  numbers[0] = checksum(key, numbers.subarray(1));
  return new Uint8Array(numbers.buffer);
}

/** Null for bytes that are damaged. */
export function unpack(key: string, bytes: Uint8Array): Float64Array | null {
  if (!(bytes instanceof Uint8Array) || bytes.length % Float64Array.BYTES_PER_ELEMENT !== 0) return null;
  const numbers = new Float64Array(new Uint8Array(bytes).buffer);
  const values = numbers.subarray(1);
  return numbers[0] === checksum(key, values) ? values : null;
}
