import type { Move } from '../play/move.js';
import { lastTurnsAfter, totalToBeat } from '../play/order.js';
import type { Position, Standing } from '../play/state.js';
import { penaltyFor } from '../play/turn-rules.js';
import { finishOf, leastBank, targetOf } from '../rules/rules.js';
import { bankBar, headroomOf, restrictsBanks } from '../scoring/banking.js';
import { facesKey } from '../scoring/counters.js';
import { type Hand, withPlaces } from '../scoring/hand.js';
import { addedPart } from '../scoring/readings.js';
import type { Gain } from '../scoring/turn-shape.js';
import { isWinningBank } from '../solver/move-order.js';
import { fineAt, pointsPlansOf } from '../solver/points/open-ended-plans.js';
import type { Solver } from '../solver/solver.js';
import type { TurnModel } from '../solver/turn/turn-model.js';
import { TurnPlan } from '../solver/turn/turn-plan.js';

/** The end is near when it is within this many average turns, and within half the target. */
const NEAR = 3;

/** What one move would be worth in simpler games. Null where it could not be made. */
export interface SimplerWorths {
  /** In points, to a melded player with no penalty, rival or end to think of. */
  readonly plain: number | null;
  /** As `plain`, if no triple were left open. */
  readonly closed: number | null;
  /** As `plain`, with the meld as it stands. */
  readonly meld: number | null;
  /** The same again, with the penalty too. */
  readonly penalty: number | null;
  /** In the real game, if this bank could not be taken over. */
  readonly unoffered: number | null;
  /** If all that mattered was to bank the target in this turn: the chance of it. Null unless the target is near. */
  readonly arrival: number | null;
}

/** Where a move leaves the turn, for rules under which points and dice do not say it all. */
export interface NextRoll {
  /** What one more die would add to the triple that it leaves open, or 0. */
  readonly adds: number;
  /** The chance that the next roll has a keep that may be banked. Null where no rule makes that more than a matter of scoring. */
  readonly bankChance: number | null;
}

/** What it takes to say why one move beats another. */
export interface Grounds {
  /** In the order of the advice's moves. */
  readonly worths: readonly SimplerWorths[];
  readonly nextRolls: readonly NextRoll[];
  readonly averageTurn: number;
  /** The points within which the end is near. */
  readonly near: number;
  /** The best move is a bank that wins the game. */
  readonly wins: boolean;
  /** Over the best rival, before this turn. Null with no rival, or no end to the game. */
  readonly lead: number | null;
  /** The points to the target, until somebody has reached it. */
  readonly needed: number | null;
  readonly isExactTarget: boolean;
  readonly isLastTurn: boolean;
  /** The meld, while it stands in the player's way. Otherwise 0. */
  readonly meld: number;
  /** What the penalty would take, if it can still come. Otherwise 0. */
  readonly penalty: number;
}

interface Outcome extends Pick<Move, 'action'> {
  readonly turn: number;
  readonly hand: Hand;
}

/** Play for nothing but banking so many points in this turn. */
function arrivalPlan(turns: TurnModel, standing: Standing, needed: number): TurnPlan {
  const goal = turns.levelOf(needed);
  const bank = (level: number): number => Number(level >= goal);
  const stakes = { rolls: turns.rollsFor('points'), horizon: goal, bank, zilch: 0, settled: goal, isExact: true };
  return new TurnPlan(turns, standing, 'win', stakes);
}

function nextRollAfter({ rules, graph }: TurnModel, standing: Standing, { turn, hand }: Outcome): NextRoll {
  const { triple } = hand;
  const added = (triple && addedPart(facesKey(triple.slice(0, 1)), rules.scoring, triple)?.points) ?? 0;
  const adds = turn + added <= headroomOf(rules, standing) ? added : 0;
  if (!restrictsBanks(rules)) return { adds, bankChance: null };
  const isBankable = ({ points, next }: Gain): boolean =>
    turn + points <= headroomOf(rules, standing) && !bankBar(rules, standing, turn + points, graph.hands[next]!);
  const rolls = graph.odds(graph.indexOf(hand, turn), 'win').groups.filter(({ gains }) => gains.some(isBankable));
  return { adds, bankChance: rolls.reduce((sum, { chance }) => sum + chance, 0) };
}

/** `moves` are best first. Undefined under rules whose turns are too large to solve for points. */
export function groundsOf(solver: Solver, position: Position, moves: readonly Outcome[]): Grounds | undefined {
  const { rules } = solver;
  const standing = position.players[position.seat]!;
  const turns = solver.turnsOf(position.seat);
  const plans = pointsPlansOf(turns, standing);
  if (!plans) return undefined;
  const [target, toBeat, best] = [targetOf(rules), totalToBeat(position), moves[0]!];
  const needed = target !== null && position.closer === null ? target - standing.total : null;
  const averageTurn = plans.plain.start - plans.plain.zilch;
  const near = Math.min(NEAR * averageTurn, (target ?? Number.POSITIVE_INFINITY) / 2);
  const arrival = needed !== null && needed - best.turn <= near ? arrivalPlan(turns, standing, needed) : null;
  const real = solver.plan(position);
  const worths = moves.map(({ action, turn, hand }): SimplerWorths => {
    const worth = (plan: TurnPlan, left = hand): number | null =>
      action === 'bank' ? plan.bank(turn, left) : plan.roll(turn, left);
    return {
      plain: worth(plans.plain),
      closed: worth(plans.plain, hand.triple && action !== 'bank' ? withPlaces({}, hand.places) : hand),
      meld: worth(plans.meld),
      penalty: worth(plans.penalty),
      unoffered: action === 'bank' ? real.result(turn) : null,
      arrival: arrival && worth(arrival),
    };
  });
  const isLastTurn = lastTurnsAfter(rules, position) !== null;
  const least = leastBank(rules, standing.melded);
  return {
    worths,
    nextRolls: moves.map((move) => nextRollAfter(turns, standing, move)),
    averageTurn,
    near,
    wins: best.action === 'bank' && isWinningBank(rules, position, best.turn),
    lead: solver.objective === 'win' && Number.isFinite(toBeat) ? standing.total - toBeat : null,
    needed,
    isExactTarget: finishOf(rules) === 'exact',
    isLastTurn,
    meld: least > rules.minBank && least < headroomOf(rules, standing) ? least : 0,
    penalty: isLastTurn ? penaltyFor(rules, standing) : fineAt(turns, standing.total),
  };
}
