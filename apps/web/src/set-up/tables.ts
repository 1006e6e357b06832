// The table that was last set up, for each way of playing.
import {
  cleanName,
  defaultName,
  type Ending,
  isPerson,
  LIMITS,
  PLAYER_KINDS,
  type PlayerKind,
  PRESETS,
  type Rules,
  resolveRules,
  type Seat,
  withEnding,
} from '@zilch-dice/engine';
import * as v from 'valibot';
import { attempt } from '../attempt.js';
import { allRuleSets, ownRuleSets } from '../rules/rule-sets.js';
import { type Preference, preference, readText } from '../storage/local.js';

export interface SeatChoice {
  readonly kind: PlayerKind;
  /** As typed. Empty means the default name. */
  readonly name: string;
}

export interface TableChoice {
  readonly seats: readonly SeatChoice[];
  readonly rules: Rules;
  /** An ending chosen in place of the rules' own. It outlasts a change of rules. */
  readonly end: Ending | null;
  readonly realDice: boolean;
}

/** Each way of playing, with the route of its set-up screen. */
export const PURPOSES = { play: 'new', score: 'score', friends: 'friends' } as const;
export type Purpose = keyof typeof PURPOSES;

export function isPurpose(word: string): word is Purpose {
  return Object.hasOwn(PURPOSES, word);
}

const stored = v.object({
  seats: v.pipe(
    v.array(v.object({ kind: v.picklist(PLAYER_KINDS), name: v.string() })),
    v.minLength(1),
    v.maxLength(LIMITS.seats),
  ),
  rules: v.looseObject({}),
  end: v.optional(v.unknown()),
  realDice: v.boolean(),
});

/** Version 0.1 had no `end`, and wrote a chosen ending into its copy of the rules. */
const schema = v.pipe(
  stored,
  v.transform((table): TableChoice => {
    const rules = attempt(() => resolveRules(table.rules)).value ?? PRESETS.zilch;
    if (table.end !== undefined)
      return { ...table, rules, end: attempt(() => withEnding(rules, table.end as Ending).end).value ?? null };
    const usual = allRuleSets().findLast(({ name }) => name === rules.name)?.end ?? rules.end;
    return {
      ...table,
      rules: withEnding(rules, usual),
      end: JSON.stringify(usual) === JSON.stringify(rules.end) ? null : rules.end,
    };
  }),
);

const PERSON: SeatChoice = { kind: 'human', name: '' };
const tables: Readonly<Record<Purpose, Preference<TableChoice>>> = {
  play: preference('table', schema, {
    seats: [PERSON, { kind: 'standard', name: '' }],
    rules: PRESETS.zilch,
    end: null,
    realDice: false,
  }),
  score: preference('score-table', schema, {
    seats: [PERSON, PERSON],
    rules: PRESETS.farkle,
    end: null,
    realDice: true,
  }),
  friends: preference('friends-table', schema, { seats: [PERSON], rules: PRESETS.farkle, end: null, realDice: false }),
};

/** The user's own rules are as last saved, by any tab. */
export function tableFor(purpose: Purpose): TableChoice {
  const table = tables[purpose].value;
  return { ...table, rules: ownRuleSets().find(({ name }) => name === table.rules.name) ?? table.rules };
}

export function changeTable(purpose: Purpose, change: Partial<TableChoice>): void {
  tables[purpose].value = { ...tableFor(purpose), ...change };
}

export function hasPlayTable(): boolean {
  return readText('table') !== null;
}

/** The rules that a table plays. Where its chosen ending makes them unplayable, set-up says so and starts nothing. */
export function rulesOf({ rules, end }: TableChoice): Rules {
  return (end && attempt(() => withEnding(rules, end)).value) ?? rules;
}

export function nameOf({ kind, name }: SeatChoice, seat: number): string {
  return cleanName(name.trim() || defaultName(kind, seat));
}

/** Throws if a name will not do. */
export function seatsOf({ seats }: TableChoice): Seat[] {
  return seats.map((choice, seat) => ({ kind: choice.kind, name: nameOf(choice, seat) }));
}

/** The name that this device's own player last went by, or an empty one. */
export function typedOwnName(): string {
  const people = (['play', 'friends'] as const).map((purpose) => tableFor(purpose).seats.find(isPerson)?.name ?? '');
  return people.find((name) => attempt(() => cleanName(name)).value) ?? '';
}

export function ownName(): string {
  return nameOf({ kind: 'human', name: typedOwnName() }, 0);
}
