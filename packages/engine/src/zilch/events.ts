import type { ScorePart } from '../rules/readings.js';
import type { Shortfall } from './match.js';

export interface RollEvent {
  readonly type: 'roll';
  readonly seat: number;
  readonly dice: readonly number[];
}

export interface KeepEvent {
  readonly type: 'keep';
  readonly seat: number;
  readonly dice: readonly number[];
  readonly points: number;
  readonly parts: readonly ScorePart[];
  /** The turn's points, these included. */
  readonly turn: number;
  /** The dice to roll next: six on hot dice. */
  readonly left: number;
  /** What still stands in the way of banking, if anything does. */
  readonly shortfall: Shortfall | null;
}

export interface BankEvent {
  readonly type: 'bank';
  readonly seat: number;
  readonly points: number;
  readonly total: number;
  /** Whether this bank starts everyone else's last turn. */
  readonly closes: boolean;
}

export interface ZilchEvent {
  readonly type: 'zilch';
  readonly seat: number;
  /** Empty when the turn was entered only as its result. */
  readonly dice: readonly number[];
  readonly lost: number;
  readonly penalty: number;
  readonly total: number;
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
}

export type GameEvent = RollEvent | KeepEvent | BankEvent | ZilchEvent | RoundEvent | EndEvent;

export function endsTurn(event: GameEvent): event is BankEvent | ZilchEvent {
  return event.type === 'bank' || event.type === 'zilch';
}

/** What a turn did to its player's total. */
export function pointsMade(event: BankEvent | ZilchEvent): number {
  return event.type === 'bank' ? event.points : 0 - event.penalty;
}
