// The names that someone has said are one person's.
import { type Aliases, withAlias } from '@zilch-dice/engine/library';
import * as v from 'valibot';
import { preference } from './local.js';

export const ALIASES = 'aliases';

const name = v.pipe(v.string(), v.nonEmpty());
const pair = v.tuple([name, name]);

/** Adds each sound pair in turn, so that no list makes a chain or a ring. */
function foldInto(known: Aliases, pairs: unknown): Aliases {
  const sound = Array.isArray(pairs) ? pairs.filter((it) => v.is(pair, it)) : [];
  return sound.reduce((all, [other, main]) => withAlias(all, other, main), known);
}

export const aliases = preference<Aliases>(
  ALIASES,
  v.pipe(
    v.unknown(),
    v.transform((pairs) => foldInto([], pairs)),
  ),
  [],
);

/** Takes in what another browser stored. */
export function addAliases(stored: string | undefined): void {
  const all = foldInto(aliases.value, v.safeParse(v.pipe(v.string(), v.parseJson()), stored).output);
  if (all !== aliases.value) aliases.value = all;
}
