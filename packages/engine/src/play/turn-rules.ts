// What a bank or a zilch does, and when a turn may be taken over or entered as a total.

import type { Rules } from '../rules/rules.js';
import { scaleOf } from '../rules/step.js';
import { headroomOf, pointsBar } from '../scoring/banking.js';
import { FACES, repeat } from '../scoring/counters.js';
import { fullHand } from '../scoring/hand.js';
import { keepsFrom } from '../scoring/keeps.js';
import type { Offer, Position, Standing } from './state.js';

/** Whether a whole turn could have come to these points. A zilch, which is 0, always could. */
export function mayEnter(rules: Rules, standing: Standing, points: number): boolean {
  return points === 0 || (points <= headroomOf(rules, standing) && !pointsBar(rules, standing, points));
}

export function afterBank({ total }: Standing, points: number): Standing {
  return { total: total + points, melded: true, zilches: 0 };
}

export function afterZilch({ penalty }: Rules, { total, melded, zilches }: Standing): Standing {
  if (penalty === null || zilches + 1 !== penalty.after) return { total, melded, zilches: zilches + 1 };
  const fined = total - penalty.points;
  return { total: penalty.belowZero ? fined : Math.max(Math.min(0, total), fined), melded, zilches: 0 };
}

/** What a zilch would take off a player's total. */
export function penaltyFor(rules: Rules, standing: Standing): number {
  return standing.total - afterZilch(rules, standing).total;
}

/** Whether the player to move may take over the bank that was just made with the dice. */
export function mayTakeOver(rules: Rules, { players, seat }: Position, { points }: Pick<Offer, 'points'>): boolean {
  const standing = players[seat];
  if (!rules.piggyback || !standing || players.length === 1) return false;
  return (standing.melded || rules.meld === 0) && points < headroomOf(rules, standing);
}

/** A total above this is more often a slip of the finger than a turn, so an app asks before it enters one. */
export function isUnusualTotal(rules: Rules, points: number): boolean {
  const bestRoll = Math.max(
    ...FACES.map((face) => keepsFrom(rules, fullHand(rules), repeat(face, rules.dice))[0]?.points ?? 0),
  );
  return Math.abs(points) > Math.max(10_000 * scaleOf(rules), bestRoll);
}
