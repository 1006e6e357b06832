import { FACES } from '../rules/counters.js';
import { leastBank, type RulesInput } from '../rules/rules.js';
import { zilchChance } from '../rules/scorer.js';
import { solverFor } from './solver.js';

/** For one to six dice left, the least turn points at which banking is best; null where it never is. */
export type Thresholds = readonly (number | null)[];

/** When to bank, for the most points per turn. */
export interface Card {
  /** In the long run, after melding and net of penalties. */
  readonly pointsPerTurn: number;
  readonly zilchChances: readonly number[];
  /** Melded, with no zilch behind. */
  readonly bankAt: Thresholds;
  /** Where the first bank needs more than later ones. */
  readonly beforeMeld: Thresholds | null;
  /** Where there is a penalty, for the last runs of zilches before it. */
  readonly afterZilches: readonly { readonly zilches: number; readonly bankAt: Thresholds }[];
}

const RUNS_SHOWN = 2;

export function bankingCard(input?: RulesInput): Card {
  const { rules, points } = solverFor(input, 1);
  const runs = Array.from({ length: (rules.penalty?.after ?? 1) - 1 }, (_, index) => index + 1).slice(-RUNS_SHOWN);
  return {
    pointsPerTurn: points.pointsPerTurn,
    zilchChances: FACES.map((dice) => zilchChance(dice, rules)),
    bankAt: points.bankAt(true, 0),
    beforeMeld: leastBank(rules, false) > leastBank(rules, true) ? points.bankAt(false, 0) : null,
    afterZilches: runs.map((zilches) => ({ zilches, bankAt: points.bankAt(true, zilches) })),
  };
}
