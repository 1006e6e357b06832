import { FINEST_STEP, LIMITS } from '../base/limits.js';

export interface NumberLimits {
  readonly least: number;
  readonly most: number;
  /** 1 for a count, and more for points. */
  readonly step: number;
}

/** A rule is on or off, a number within limits, or one of some values. */
type TurnRule = { readonly default: unknown; readonly limits?: NumberLimits; readonly values?: readonly unknown[] };

export const POINTS: NumberLimits = { least: 0, most: LIMITS.points, step: FINEST_STEP };

/**
 * The rules of a turn that are a single value, in the order of a rules file. The `Rules` type, the schema and the
 * editor follow from this. A saved game that is older than a rule gets its default, which must therefore never change.
 */
export const TURN_RULES = {
  keep: { default: 'all', values: ['all', 'choose'] },
  meld: { default: 1000, limits: POINTS },
  minBank: { default: 0, limits: POINTS },
  /** The full hand, which starts a turn and comes back on hot dice. */
  dice: { default: 6, values: [5, 6] },
  hotDice: { default: 'optional', values: ['optional', 'forced'] },
  addToTriple: { default: false },
  confirm: { default: false },
  /** The most dice that a bank may leave, but for hot dice. */
  bankDice: { default: null, values: [null, 1, 2, 3, 4, 5] },
  /** What every bank is a multiple of. It has to be twice the game's step. */
  bankStep: { default: null, values: [null, 10, 20, 50, 100] },
  piggyback: { default: false },
} as const satisfies Record<string, TurnRule>;

type Key = keyof typeof TURN_RULES;
type ValueOf<Rule, Amount> = Rule extends { values: readonly (infer Value)[] }
  ? Value
  : Rule extends { limits: NumberLimits }
    ? Amount
    : boolean;

/** A value for each turn rule. `Amount` is how numbers are held, which in a form is as they are typed. */
export type TurnRules<Amount = number> = { readonly [K in Key]: ValueOf<(typeof TURN_RULES)[K], Amount> };

/** An object with something for each turn rule. */
export function mapTurnRules<T>(make: (rule: TurnRule, key: Key) => T): Record<Key, T> {
  const entries = Object.entries(TURN_RULES).map(([key, rule]) => [key, make(rule, key as Key)]);
  return Object.fromEntries(entries);
}
