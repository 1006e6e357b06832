import type { Score } from '../rules/readings.js';
import type { Shortfall } from './match.js';

/** Where a turn stands before a roll. */
export interface Outlook {
  /** The turn's points. */
  readonly turn: number;
  /** The dice to roll next. */
  readonly left: number;
  /** The chance that they zilch. */
  readonly zilchChance: number;
  /** What that zilch would take off the total. */
  readonly penalty: number;
  /** What stands in the way of banking, if anything does. */
  readonly shortfall: Shortfall | null;
}

/** A legal keep, with where it would leave the turn. */
export interface KeepOption extends Score, Outlook {}

/** A `roll` must be rolled. A `choice` may be rolled or banked. */
export interface PendingRoll extends Outlook {
  readonly type: 'roll' | 'choice';
  readonly seat: number;
  /** Whether a person rolls real dice. They may enter a `result` instead. */
  readonly realDice: boolean;
}

export interface PendingKeep {
  readonly type: 'keep';
  readonly seat: number;
  readonly roll: readonly number[];
  /** The turn's points before this roll, and what they fall short of. */
  readonly turn: number;
  readonly shortfall: Shortfall | null;
  readonly realDice: boolean;
  /** Highest first. */
  readonly options: readonly KeepOption[];
}

/** What the game waits for. At `round` it is the answer to "another round?". */
export type Pending =
  | PendingRoll
  | PendingKeep
  | { readonly type: 'round' }
  | { readonly type: 'over'; readonly winners: readonly number[] };
