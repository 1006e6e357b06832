import { type BankBar, bankBar, headroomOf, type Shortfall, shortfallOf } from '../scoring/banking.js';
import type { Hand } from '../scoring/hand.js';
import type { Keep } from '../scoring/keeps.js';
import { riskOf } from '../scoring/risk.js';
import type { Action } from './actions.js';
import { checkState } from './check-state.js';
import { keepAction } from './move.js';
import { winnersOf } from './order.js';
import type { GameState } from './state.js';
import { barOf, keepsAt, moverOf, offerOf, stageOf } from './turn.js';
import { penaltyFor } from './turn-rules.js';

/** Where a turn stands before a roll. */
export interface Outlook {
  /** The turn's points. */
  readonly turn: number;
  /** The dice to roll next. */
  readonly left: number;
  /** Only under `addToTriple`: the dice that are open to them. */
  readonly triple?: readonly number[];
  /** The chance that they zilch. */
  readonly zilchChance: number;
  /** What that zilch would take off the total. */
  readonly penalty: number;
  /** Why the turn may not be banked. Null if it may. */
  readonly bar: BankBar | null;
  readonly shortfall: Shortfall | null;
}

/** A legal keep, with where it would leave the turn. */
export interface KeepOption extends Keep, Outlook {
  /** It hits an exact target, and is banked at once. */
  readonly lands: boolean;
}

interface Waiting {
  /** Every legal move. A roll is listed without its dice, and turns entered as totals are not listed. */
  readonly actions: readonly Action[];
}

/** A `roll` must be rolled. A `choice` may be rolled or banked. */
export interface PendingRoll extends Outlook, Waiting {
  readonly type: 'roll' | 'choice';
  readonly seat: number;
}

/** The player may roll afresh, or take over the last bank. */
export interface PendingOffer extends Outlook, Waiting {
  readonly type: 'offer';
  readonly seat: number;
  /** Where taking over would leave the turn. */
  readonly offer: Outlook;
}

export interface PendingKeep extends Waiting {
  readonly type: 'keep';
  readonly seat: number;
  readonly roll: readonly number[];
  /** The turn's points before this roll, and what they fall short of. */
  readonly turn: number;
  readonly shortfall: Shortfall | null;
  /** Highest first. */
  readonly options: readonly KeepOption[];
}

/** What the game waits for. At `round` it is the answer to "another round?". */
export type Pending =
  | PendingRoll
  | PendingOffer
  | PendingKeep
  | (Waiting & { readonly type: 'round' })
  | (Waiting & { readonly type: 'over'; readonly winners: readonly number[] });

export function pendingOf(given: GameState): Pending {
  const state = checkState(given);
  const { seat, turnPoints } = state;
  if (state.phase === 'over') return { type: 'over', winners: winnersOf(state), actions: [] };
  if (state.phase === 'asking') return { type: 'round', actions: [{ type: 'continue' }, { type: 'stop' }] };
  if (stageOf(state) === 'keep') return pendingKeep(state);

  const now = outlook(state, turnPoints, state.hand, barOf(state));
  const offer = offerOf(state);
  if (offer) {
    const taken = outlook(state, offer.points, offer.hand, 'piggyback');
    return { type: 'offer', seat, ...now, offer: taken, actions: [{ type: 'roll' }, { type: 'piggyback' }] };
  }
  if (now.bar) return { type: 'roll', seat, ...now, actions: [{ type: 'roll' }] };
  return { type: 'choice', seat, ...now, actions: [{ type: 'roll' }, { type: 'bank' }] };
}

function pendingKeep(state: GameState): PendingKeep {
  const { rules, seat, roll, turnPoints } = state;
  const mover = moverOf(state);
  const options = keepsAt(state).map((keep): KeepOption => {
    const [turn, hand] = [turnPoints + keep.points, keep.next];
    const after = outlook(state, turn, hand, bankBar(rules, mover, turn, hand));
    return { ...keep, ...after, lands: turn === headroomOf(rules, mover) };
  });
  const actions = options.map(keepAction);
  const shortfall = shortfallOf(rules, mover, turnPoints);
  return { type: 'keep', seat, roll, turn: turnPoints, shortfall, options, actions };
}

function outlook(state: GameState, turn: number, hand: Hand, bar: BankBar | null): Outlook {
  const { rules } = state;
  const mover = moverOf(state);
  return {
    turn,
    left: hand.size,
    ...(hand.triple && { triple: hand.triple }),
    zilchChance: riskOf(rules, mover.dice, hand, headroomOf(rules, mover) - turn),
    penalty: penaltyFor(rules, mover),
    bar,
    shortfall: shortfallOf(rules, mover, turn),
  };
}
