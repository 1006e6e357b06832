// Two names that a person has said are one person's.
import { personKey } from './own-games.js';

/** Each name, and the name that it counts under. A name that others count under is never itself listed. */
export type Aliases = readonly (readonly [name: string, countsAs: string])[];

/** The name that this one counts under. */
export function mainName(aliases: Aliases, name: string): string {
  return aliases.find(([other]) => personKey(other) === personKey(name))?.[1] ?? name;
}

/** `name`, and any that count under it, now count under `into`. */
export function withAlias(aliases: Aliases, name: string, into: string): Aliases {
  const [from, to] = [mainName(aliases, name), mainName(aliases, into)];
  if (personKey(from) === personKey(to)) return aliases;
  const moved = aliases.map(([other, main]) => [other, personKey(main) === personKey(from) ? to : main] as const);
  return [...moved, [from, to]];
}

/** `name` is a person of its own again. */
export function withoutAlias(aliases: Aliases, name: string): Aliases {
  return aliases.filter(([other]) => personKey(other) !== personKey(name));
}
