// The totals, in levels, at which a duel is solved. The endgame benchmark measures what their spacing costs.

import { greatestCommonDivisor } from '../../dice/weights.js';
import { finishOf, targetOf } from '../../rules/rules.js';
import { areAlike, isAnswered } from '../exact/race.js';
import { levelsGained, sizeOfLevel } from '../kernel/roll-model.js';
import type { Pairing } from '../turn/objective.js';
import type { TurnModel } from '../turn/turn-model.js';

/** The grid covers this many levels below the target. */
const SPAN = 200;
/** The gap between two of the grid's totals is this share of their distance from the target, up to `WIDEST_STEP`. */
const SPACING = 0.12;
const WIDEST_STEP = 12;
/**
 * An exact target is easier to hit from a distance that one roll scores at least `chance` of the time. The grid has
 * every total out to the furthest such distance and `width` levels more, up to `MOST_DENSE_LEVELS`.
 */
const PEAK = { chance: 0.005, width: 6 };
const MOST_DENSE_LEVELS = 66;

/** A turn that passes the target is followed until it would be answered with less than this chance. */
const UNANSWERABLE = 1e-3;
/** With own dice a grid is made coarser, by the first of these factors that keeps it within so many comparisons. */
const OWN_DICE = { coarser: [1, 1.5, 2, 3, 4, 6], comparisons: 7e7 };

/** The lead, in levels, that this player's last turn would hardly ever make up. */
export function safeLead(answerer: TurnModel): number {
  return Math.min(answerer.horizon(UNANSWERABLE), 2 * SPAN);
}

/** Rising. Where it reaches down to 0, it has the totals on both sides of the meld. Null if it would take too long. */
export function gridOf(seats: Pairing): number[] | null {
  const { rules, levelOf } = seats[0];
  const peaks = finishOf(rules) === 'exact' ? seats.map((turns) => furthestPeak(turns) + PEAK.width) : [0];
  const dense = Math.min(Math.max(...peaks), MOST_DENSE_LEVELS);
  if (!seats.some(({ hasOwnDice }) => hasOwnDice)) return gridAt(seats, dense, 1);
  const depth = Math.min(levelOf(targetOf(rules)!), SPAN) / 2;
  const sizes = seats.map(
    ({ rolls }, seat) => sizeOfLevel(rolls) * (depth + (isAnswered(rules, seat) ? safeLead(seats[1 - seat]!) : 0)),
  );
  const pairSize = areAlike(seats) ? sizes[0]! : sizes[0]! + sizes[1]!;
  const grids = OWN_DICE.coarser.map((factor) => gridAt(seats, dense, factor));
  return grids.find(({ length }) => length ** 2 * pairSize <= OWN_DICE.comparisons) ?? null;
}

function gridAt(seats: Pairing, dense: number, coarser: number): number[] {
  const { rules, levelOf } = seats[0];
  const [target, unit] = [levelOf(targetOf(rules)!), unitOf(seats)];
  const lowest = Math.max(0, target - Math.floor(SPAN / unit) * unit);
  const levels = new Set([lowest]);
  // Turns lead only to multiples of the period, but an exact target may ask for others.
  const period = unit === 1 ? seats[0].period : 1;
  if (lowest === 0 && target > unit * period) levels.add(unit * period);
  for (let distance = unit; distance < target - lowest; ) {
    levels.add(target - distance);
    const step = distance < dense ? 1 : coarser * Math.min(distance * SPACING, WIDEST_STEP);
    distance += unit * Math.max(1, Math.round(step / unit));
  }
  return [...new Set([...levels].map((level) => level - (level % period)))].sort((a, b) => a - b);
}

/** An exact target can be hit only from a multiple of this many levels away. Under other finishes it is 1. */
export function unitOf(seats: Pairing): number {
  if (finishOf(seats[0].rules) !== 'exact') return 1;
  const scores = seats.flatMap((turns) => levelsGained(turns.rollsFor('points')));
  return Math.min(scores.reduce(greatestCommonDivisor, 0), SPAN);
}

function furthestPeak({ graph, levelOf }: TurnModel): number {
  const chances = new Map<number, number>();
  for (const { chance, gains } of graph.odds(graph.full).groups) {
    for (const points of new Set(gains.map((gain) => gain.points))) {
      chances.set(points, (chances.get(points) ?? 0) + chance);
    }
  }
  return Math.max(0, ...[...chances].map(([points, chance]) => (chance >= PEAK.chance ? levelOf(points) : 0)));
}
