import type { BankBar, Shortfall } from '../scoring/banking.js';
import type { Score, ScorePart } from '../scoring/readings.js';

export interface RollEvent {
  readonly type: 'roll';
  readonly seat: number;
  readonly dice: readonly number[];
}

/** A roll's highest keep, where it would pass an exact target. `needed` would land on it. */
export interface Overshoot extends Pick<Score, 'dice' | 'points'> {
  readonly needed: number;
}

export interface KeepEvent {
  readonly type: 'keep';
  readonly seat: number;
  readonly dice: readonly number[];
  readonly points: number;
  readonly parts: readonly ScorePart[];
  /** Only in a game with own dice: the places of these dice in the seat's set, from 0. */
  readonly which?: readonly number[];
  /** The turn's points, these included. */
  readonly turn: number;
  /** The dice to roll next: a full hand on hot dice. */
  readonly left: number;
  /** By how much the turn is still too small to bank, if it is. */
  readonly shortfall: Shortfall | null;
  /** Only under `addToTriple`: the dice that are now open. */
  readonly triple?: readonly number[];
  /** Only where `confirm`, `bankDice` or `bankStep` is what keeps the turn from being banked. */
  readonly bar?: BankBar;
  /** Only where this keep was made unasked, because every other would overshoot. */
  readonly overshoot?: Overshoot;
}

/** Comes before the roll of a player who takes over the last bank. */
export interface PiggybackEvent {
  readonly type: 'piggyback';
  readonly seat: number;
  readonly points: number;
  readonly left: number;
}

/** What corrections have made of a turn. */
export interface TurnMarks {
  readonly corrected?: true;
  /** A bank that could no longer have been made, and counts as a zilch until it can. */
  readonly voided?: true;
  /** The points that were entered for it, or that bank's. A zilch is 0, and a turn that was filled in has none. */
  readonly was?: number;
}

export interface BankEvent extends TurnMarks {
  readonly type: 'bank';
  readonly seat: number;
  readonly points: number;
  readonly total: number;
  /** Whether this bank starts the last turns. */
  readonly closes: boolean;
}

export interface ZilchEvent extends TurnMarks {
  readonly type: 'zilch';
  readonly seat: number;
  /** Empty when the turn was entered only as its result. */
  readonly dice: readonly number[];
  readonly lost: number;
  readonly penalty: number;
  readonly total: number;
  /** The dice scored, but every keep would have passed an exact target. */
  readonly overshot?: true;
  /** With `overshot`, the points of the smallest keep. */
  readonly scored?: number;
}

/** Follows each full round. */
export interface RoundEvent {
  readonly type: 'round';
  readonly round: number;
  /** By seat, the points banked in this round, or below zero the penalty paid. */
  readonly made: readonly number[];
  readonly winners: readonly number[];
  readonly leaders: readonly number[];
  readonly totals: readonly number[];
}

export interface EndEvent {
  readonly type: 'end';
  readonly winners: readonly number[];
  readonly totals: readonly number[];
  /** The winner rolled an instant win. */
  readonly instant?: true;
}

export interface AdjustEvent {
  readonly type: 'adjust';
  readonly seat: number;
  readonly points: number;
  readonly total: number;
}

export type ChangeEvent =
  | { readonly type: 'join'; readonly seat: number; readonly name: string }
  | { readonly type: 'leave' | 'return'; readonly seat: number }
  | AdjustEvent
  | { readonly type: 'rename'; readonly seat: number; readonly name: string; readonly was: string };

/** Returned by a correction. It is not kept among a game's events, which tell the game as corrected. */
export interface FixEvent {
  readonly type: 'fix';
  readonly round: number;
  readonly seat: number;
  readonly points: number;
  readonly totals: readonly number[];
}

export type GameEvent = (
  | RollEvent
  | KeepEvent
  | PiggybackEvent
  | BankEvent
  | ZilchEvent
  | RoundEvent
  | EndEvent
  | ChangeEvent
  | FixEvent
) & {
  /** The seat that skipped this player's turn, or removed them. */
  readonly by?: number;
};

export function endsTurn(event: GameEvent): event is BankEvent | ZilchEvent {
  return event.type === 'bank' || event.type === 'zilch';
}

/** What a turn did to its player's total. */
export function pointsMade(event: BankEvent | ZilchEvent): number {
  return event.type === 'bank' ? event.points : 0 - event.penalty;
}
