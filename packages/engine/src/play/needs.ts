import { finishOf, leastBank, targetOf } from '../rules/rules.js';
import { stepOf } from '../rules/step.js';
import { headroomOf, roundUpToBank, shortfallOf } from '../scoring/banking.js';
import { lastTurnsAfter, totalToBeat } from './order.js';
import type { GameState } from './state.js';
import { moverOf } from './turn.js';
import { penaltyFor } from './turn-rules.js';

/** What the mover has to bank in this turn, for each thing that they may be after. Null where it does not apply. */
export interface Needs {
  readonly toMeld: number | null;
  /** To be ahead of everyone. Null for a player who already is, and where nobody has scored. */
  readonly toLead: number | null;
  readonly toTarget: number | null;
  /** `toTarget` may not be passed. */
  readonly isExact: boolean;
  /** The mover has no turn after this one. */
  readonly isLastTurn: boolean;
  /** What a zilch would take off the total. */
  readonly penalty: number;
}

export function needsOf(state: GameState): Needs {
  const { rules, closer, players } = state;
  const mover = moverOf(state);
  const [target, isExact] = [targetOf(rules), finishOf(rules) === 'exact'];
  const shortfall = shortfallOf(rules, mover, 0);
  const toPass = totalToBeat(state) - mover.total + stepOf(rules);
  const hasRace = toPass > 0 && players.some(({ total }) => total !== 0);
  const gap = target === null || closer !== null ? null : target - mover.total;
  return {
    toMeld: shortfall?.rule === 'meld' ? shortfall.least : null,
    toLead: hasRace
      ? Math.max(Math.min(roundUpToBank(rules, toPass), headroomOf(rules, mover)), shortfall?.least ?? 0)
      : null,
    toTarget: gap === null || isExact ? gap : roundUpToBank(rules, Math.max(gap, leastBank(rules, mover.melded))),
    isExact,
    isLastTurn: lastTurnsAfter(rules, state) !== null,
    penalty: penaltyFor(rules, mover),
  };
}

/** Whether banking these points would end the mover's game behind a rival, whatever happens in the turns that are left. */
export function isLosingBank(state: GameState, points: number): boolean {
  const { rules, players, seat } = state;
  const later = lastTurnsAfter(rules, state);
  if (later === null) return false;
  const total = moverOf(state).total + points;
  return players.some(
    (rival, at) =>
      at !== seat && !rival.hasLeft && rival.total - (later.includes(at) ? penaltyFor(rules, rival) : 0) > total,
  );
}
