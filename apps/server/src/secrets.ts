import { createHash, randomBytes, randomInt } from 'node:crypto';
import type { Random } from '@zilch-dice/engine';

/** Each die comes from the system's secure generator when it is rolled. */
export const secureDice: Random = { below: (count) => randomInt(count) };

/** 128 bits in letters and digits, which no chat program takes for the end of a link. */
function spell(bits: Buffer): string {
  return BigInt(`0x${bits.toString('hex', 0, 16)}`)
    .toString(36)
    .padStart(25, '0');
}

export function newSecret(): string {
  return spell(randomBytes(16));
}

/** The id of the club that this key makes. Knowing the id is no help in finding the key. */
export function idOfKey(key: string): string {
  return spell(createHash('sha256').update(key).digest());
}

/** Crockford's base 32, which has no two signs that look alike. */
const CODE_SIGNS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** A code for people to type, in groups of five signs. Each group is 25 random bits. */
export function newCode(groups: number): string {
  const group = (): string => Array.from({ length: 5 }, () => CODE_SIGNS[randomInt(CODE_SIGNS.length)]).join('');
  return Array.from({ length: groups }, group).join('-');
}

/** The same however a code was typed, in full-width characters too. */
export function hashOfCode(typed: string): string {
  return hashOf(
    typed
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[^\dA-Z]/g, '')
      .replace(/O/g, '0')
      .replace(/[IL]/g, '1'),
  );
}

/** Tells a table's seats, or its requests, apart. It is no secret. */
export function newId(): string {
  return randomBytes(6).toString('hex');
}

export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
