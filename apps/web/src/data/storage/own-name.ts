// The one name of this device's own player.
import { cleanName, isPerson } from '@zilch-dice/engine/play';
import type { OwnName } from '@zilch-dice/protocol';
import * as v from 'valibot';
import { attempt } from '../../platform/attempt.js';
import { SET_UP_KEYS } from './last-played.js';
import { preference } from './local.js';
import { isStandIn, standInNames, youName } from './names.js';

const stored = preference<OwnName | null>('own-name', v.object({ name: v.string(), at: v.number() }), null);

const seats = v.object({ seats: v.array(v.object({ kind: v.string(), name: v.string() })) });
const setUps = [SET_UP_KEYS.play, SET_UP_KEYS.friends].map((key) => preference(key, seats, { seats: [] }));

/** Until a name is stored, it is the one typed for the first person of a set-up, which is all that version 0.3 had. */
export function givenName(): OwnName | null {
  const typed = setUps.flatMap(
    ({ value }) => attempt(() => cleanName(value.seats.find(isPerson)?.name ?? '')).value ?? [],
  );
  const name = typed.find((it) => !isStandIn(it));
  return stored.value ?? (name ? { name, at: 1 } : null);
}

export function ownName(): string {
  return givenName()?.name ?? youName();
}

export function setOwnName(next: OwnName): void {
  if (stored.value?.name !== next.name || stored.value.at !== next.at) stored.value = next;
}

/** Call it when a game starts. A name that has been typed is then kept, and a made-up one is known in any language. */
export function settleOwnName(): void {
  const given = givenName();
  if (given) setOwnName(given);
  else if (!standInNames.value.includes(youName())) standInNames.value = [...standInNames.value, youName()];
}
