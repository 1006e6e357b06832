import type { Score } from '../rules/readings.js';
import type { Rules } from '../rules/rules.js';

/** What the rules remember about a player between turns. */
export interface Standing {
  readonly total: number;
  readonly melded: boolean;
  /** Zilches in a row since the last bank or penalty. */
  readonly zilches: number;
}

/** A game at the start of a turn. */
export interface Position {
  readonly seat: number;
  /** From 1. */
  readonly round: number;
  readonly players: readonly Standing[];
  /** The seat that reached the target, once the others are on their last turns. */
  readonly closer: number | null;
}

/** `roll`: must roll. `keep`: must choose dice. `choice`: may roll or bank. `over`: the turn has ended. */
export type Stage = 'roll' | 'keep' | 'choice' | 'over';

/** One turn, as the player whose turn it is sees and plays it. */
export interface Turn {
  readonly rules: Rules;
  readonly position: Position;
  /** The total that ends the game, if one does. */
  readonly target: number | null;
  readonly stage: Stage;
  /** The points set aside so far. */
  readonly points: number;
  /** How many dice are not set aside: six on hot dice. */
  readonly dice: number;
  /** What may be set aside at the `keep` stage, highest first. */
  readonly keeps: readonly Score[];
  /** Whether a person has to roll real dice and say what they show. */
  readonly realDice: boolean;
  roll(): void;
  keep(keep: Score): void;
  bank(): void;
}
