import { LIMITS } from '@zilch-dice/engine';
import { namePlayer, tAs } from '@zilch-dice/engine/wording';
import * as v from 'valibot';
import { preference } from './local.js';

const REMEMBERED = 30;

export const usedNames = preference<readonly string[]>('names', v.array(v.string()), []);

/** What this device's own player has been called for want of a name, in each language that they have played in. */
export const standInNames = preference<readonly string[]>('unnamed', v.array(v.string()), []);

/** What a lone player is called until they give a name. */
export function youName(): string {
  return tAs('used as a name', 'You');
}

/** Whether a name is "You", in any language that has been played in here. */
export function isYou(name: unknown): boolean {
  return name === youName() || standInNames.value.some((it) => it === name);
}

/** Whether the app made this name up for a person. */
export function isStandIn(name: string): boolean {
  const numbered = Array.from({ length: LIMITS.seats }, (_, seat) => namePlayer(seat));
  return isYou(name) || ['Player 1', ...numbered].includes(name);
}

export function rememberNames(names: readonly string[]): void {
  const fresh = names.filter((name) => !isStandIn(name));
  if (fresh.length > 0) usedNames.value = [...new Set([...fresh, ...usedNames.value])].slice(0, REMEMBERED);
}

/** The seat of the one person at a table, or -1 if there are more or none. */
export function lonePersonAt(seats: readonly { readonly kind: string }[]): number {
  const people = seats.flatMap(({ kind }, seat) => (kind === 'human' ? seat : []));
  return people.length === 1 ? (people[0] as number) : -1;
}
