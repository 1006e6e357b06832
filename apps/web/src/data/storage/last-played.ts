// Just enough of the latest set-up to name it, so that the first screen needs none of the code that checks rules.

import { type Finish, PRESETS, type Rules } from '@zilch-dice/engine';
import { PLAYER_KINDS } from '@zilch-dice/engine/play';
import { defaultName } from '@zilch-dice/engine/wording';
import * as v from 'valibot';
import { preference } from './local.js';
import { lonePersonAt } from './names.js';

export const SET_UP_KEYS = {
  play: 'table',
  score: 'score-table',
  friends: 'friends-table',
  companion: 'companion-table',
  readyGame: 'ready-game',
} as const;
export const RULE_SET = 'rules:';

export interface SetUpOutline {
  /** Without that of a lone person who typed none. */
  readonly names: readonly string[];
  readonly rules: Pick<Rules, 'name' | 'end'>;
}

const ending = v.union([
  v.picklist(['ask']),
  v.object({ rounds: v.number() }),
  v.object({ target: v.number(), finish: v.custom<Finish>((word) => typeof word === 'string') }),
]);

const named = v.object({ name: v.string(), end: ending });

const outline = v.object({
  seats: v.array(v.object({ kind: v.picklist(PLAYER_KINDS), name: v.string() })),
  rules: v.union([v.string(), named]),
  end: v.optional(v.nullable(ending)),
});

const [readyGame, table] = [SET_UP_KEYS.readyGame, SET_UP_KEYS.play].map((key) =>
  preference(key, v.nullable(outline), null),
);

function rulesCalled(name: string): SetUpOutline['rules'] {
  const preset = Object.values(PRESETS).find((rules) => rules.name === name);
  return preference<SetUpOutline['rules']>(RULE_SET + name, named, preset ?? PRESETS.zilch).value;
}

/** What Play repeats. Null until something has been played or set up. */
export function lastPlayedOutline(): SetUpOutline | null {
  const last = readyGame?.value ?? table?.value;
  if (!last) return null;
  const { name, end } = typeof last.rules === 'string' ? rulesCalled(last.rules) : last.rules;
  const own = lonePersonAt(last.seats);
  const names = last.seats.flatMap((it, seat) => it.name.trim() || (seat === own ? [] : defaultName(it.kind, seat)));
  return { names, rules: { name, end: last.end ?? end } };
}
