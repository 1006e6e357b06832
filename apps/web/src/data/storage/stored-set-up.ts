// How a set-up is stored. It names its rules and its dice, and holds only what it changes: the ending.
import { computed } from '@preact/signals';
import {
  type Ending,
  LIMITS,
  type OwnDie,
  type PlayerKind,
  PRESETS,
  type Rules,
  resolveRules,
  withEnding,
} from '@zilch-dice/engine';
import { PLAYER_KINDS } from '@zilch-dice/engine/play';
import { playAlike } from '@zilch-dice/engine/rules';
import * as v from 'valibot';
import { attempt } from '../../platform/attempt.js';
import { type Preference, preference } from './local.js';
import { dieReferredTo, referToDie } from './my-dice.js';
import { isRuleSetStored, ownRuleSet } from './rule-sets.js';

export interface SeatChoice {
  readonly kind: PlayerKind;
  /** As typed. Empty means the default name. */
  readonly name: string;
  /** The dice that were chosen. The rest of the hand is ordinary. */
  readonly dice?: readonly OwnDie[];
}

export interface SetUp {
  readonly seats: readonly SeatChoice[];
  /** With the ending that was chosen, which may differ from that of the set of the same name. */
  readonly rules: Rules;
  readonly realDice: boolean;
}

const seat = v.object({
  kind: v.picklist(PLAYER_KINDS),
  name: v.string(),
  dice: v.fallback(v.optional(v.array(v.string())), undefined),
});

const schema = v.object({
  seats: v.pipe(v.array(seat), v.minLength(1), v.maxLength(LIMITS.seats)),
  /** A name, or whole rules that are saved nowhere else. */
  rules: v.union([v.string(), v.looseObject({})]),
  /** Null stands for the rules' own. */
  end: v.optional(v.unknown()),
  realDice: v.boolean(),
});

type Stored = v.InferOutput<typeof schema>;

/** The ending of `rules`, unless it is that of the set that they come from. */
export function endingChosen(rules: Rules, set: Rules): Ending | null {
  return JSON.stringify(rules.end) === JSON.stringify(set.end) ? null : rules.end;
}

/** Rules that cannot be played with the ending keep their own. */
export function withChosenEnding(rules: Rules, end: Ending | null): Rules {
  return (end && attempt(() => withEnding(rules, end)).value) ?? rules;
}

function savedSet(name: string): Rules | undefined {
  return ownRuleSet(name) ?? Object.values(PRESETS).find((preset) => preset.name === name);
}

function readRules({ rules, end }: Stored, fallback: Rules): Rules {
  if (typeof rules === 'string') return withChosenEnding(savedSet(rules) ?? fallback, end as Ending | null);
  const whole = attempt(() => resolveRules(rules)).value ?? fallback;
  return withChosenEnding(ownRuleSet(whole.name) ?? whole, end as Ending | null);
}

function referToRules(rules: Rules): Pick<Stored, 'rules' | 'end'> {
  const set = savedSet(rules.name);
  if (!set) return { rules: { ...rules }, end: null };
  // A name will not do for other rules that are called like a preset, or for a set that will be gone with this tab.
  const isNamed = ownRuleSet(set.name) ? isRuleSetStored(set.name) : playAlike({ ...rules, end: set.end }, set);
  return { rules: isNamed ? set.name : { ...rules }, end: endingChosen(rules, set) };
}

/** Null until one is stored. `fallback` stands in for rules that are gone or damaged. */
export function storedSetUp(key: string, fallback: Rules): Preference<SetUp | null> {
  const stored = preference<Stored | null>(key, v.nullable(schema), null);
  const setUp = computed((): SetUp | null => {
    if (!stored.value) return null;
    const seats = stored.value.seats.map(({ dice, ...choice }) => ({
      ...choice,
      ...(dice && { dice: dice.flatMap((die) => dieReferredTo(die) ?? []) }),
    }));
    return { seats, rules: readRules(stored.value, fallback), realDice: stored.value.realDice };
  });
  return {
    get value(): SetUp | null {
      return setUp.value;
    },
    set value(next: SetUp | null) {
      stored.value = next && {
        seats: next.seats.map(({ kind, name, dice }) => ({ kind, name, dice: dice?.map(referToDie) })),
        ...referToRules(next.rules),
        realDice: next.realDice,
      };
    },
  };
}
