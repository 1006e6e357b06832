// Play for points alone, as if a game had no end and no rival. It breaks ties between moves, and explains them.
import { cached } from '../../base/cached.js';
import type { Standing } from '../../play/state.js';
import { MAX_LEVELS } from '../turn/compiled-turn.js';
import type { TurnModel } from '../turn/turn-model.js';
import { TurnPlan } from '../turn/turn-plan.js';
import { longRunsOf } from './points-per-turn-by-total.js';

export interface PointsPlans {
  /** For a melded player with no penalty to think of. */
  readonly plain: TurnPlan;
  /** With the meld as it stands. */
  readonly meld: TurnPlan;
  /** With the penalty too. */
  readonly penalty: TurnPlan;
}

interface Known {
  readonly plans: Map<string, TurnPlan>;
  free?: TurnModel;
  fined?: TurnModel;
}

const knownByModel = new WeakMap<TurnModel, Known>();

function planFor(turns: TurnModel, kind: 'free' | 'fined', melded: boolean, zilches: number): TurnPlan {
  const known = cached(knownByModel, turns, () => ({ plans: new Map() }));
  return cached(known.plans, `${kind} ${melded} ${zilches}`, () => {
    const { penalty: given } = turns.rules;
    const penalty = kind === 'fined' && given ? { ...given, belowZero: true } : null;
    known[kind] ??= turns.under({ end: 'ask', piggyback: false, penalty });
    const standing = { total: 0, melded, zilches };
    // With no penalty to change, the long run is the one that the estimate has solved already.
    const longRun = longRunsOf(given ? known[kind] : turns).full;
    const stakes = longRun.stakes({ seat: 0, round: 1, closer: null, players: [standing] });
    return new TurnPlan(known[kind], standing, 'points', stakes);
  });
}

/** What the penalty would take from a player who has this total. */
export function fineAt({ rules: { penalty } }: TurnModel, total: number): number {
  if (penalty === null) return 0;
  return penalty.belowZero ? penalty.points : Math.max(0, Math.min(penalty.points, total));
}

/** Null under rules whose turns are too large to solve for points. */
export function pointsPlansOf(seat: TurnModel, { total, melded, zilches }: Standing): PointsPlans | null {
  const turns = seat.within('glance');
  if (turns.horizon() > MAX_LEVELS) return null;
  const plain = planFor(turns, 'free', true, 0);
  const meld = melded || turns.rules.meld <= turns.rules.minBank ? plain : planFor(turns, 'free', false, 0);
  return { plain, meld, penalty: fineAt(turns, total) > 0 ? planFor(turns, 'fined', melded, zilches) : meld };
}
