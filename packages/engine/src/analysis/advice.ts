import { ZilchError } from '../errors.js';
import { checkPoints, checkWholeNumber, LIMITS } from '../limits.js';
import type { Position } from '../players/turn.js';
import { diceLeft } from '../rules/counters.js';
import { resolveRules } from '../rules/resolve-rules.js';
import { finishOf, type Rules, type RulesInput, roundsOf, targetOf } from '../rules/rules.js';
import { legalKeeps, zilchChance } from '../rules/scorer.js';
import type { Snapshot } from '../zilch/zilch-game.js';
import type { ObjectiveKind } from './objectives/objective.js';
import { solverFor } from './solver.js';

export interface Move {
  /** Empty when the dice are already set aside. */
  readonly keep: readonly number[];
  readonly action: 'roll' | 'bank';
  /** The chance to win, or the turn's expected points with what its outcome is worth to later turns. */
  readonly value: number;
  /** After the keep: the turn's points, the dice to roll next, and the chance that they zilch. */
  readonly turn: number;
  readonly left: number;
  readonly zilchChance: number;
}

export interface Advice {
  readonly objective: ObjectiveKind;
  readonly exact: boolean;
  /** Best first. None after a zilch. */
  readonly moves: readonly Move[];
}

export interface Question {
  readonly rules?: RulesInput;
  readonly dice: readonly number[];
  /** The turn's points before this roll. */
  readonly turn?: number;
  /** By default, the start of a game for two. */
  readonly position?: Position;
}

type Kept = Pick<Move, 'keep' | 'turn' | 'left'>;

/** Ranks every move after a roll. */
export function advise({ rules: input, dice, turn = 0, position }: Question): Advice {
  const rules = resolveRules(input);
  checkPoints(turn, 0, 100 * LIMITS.points, "The turn's points");
  const keeps = legalKeeps(dice, rules).map((keep) => ({
    keep: keep.dice,
    turn: turn + keep.points,
    left: diceLeft(dice.length, keep.dice.length),
  }));
  return rank(rules, position ?? positionOf({ rules }), keeps);
}

/** Ranks the moves that a game is waiting for. */
export function hint(rules: RulesInput, snapshot: Snapshot): Advice {
  const { pending } = snapshot;
  if (pending.type === 'keep') return advise({ rules, position: snapshot, turn: pending.turn, dice: pending.roll });
  if (pending.type === 'round' || pending.type === 'over') {
    throw new ZilchError('BAD_POSITION', 'There is no move to make now.');
  }
  return rank(resolveRules(rules), snapshot, [{ keep: [], turn: pending.turn, left: pending.left }]);
}

function rank(rules: Rules, position: Position, keeps: readonly Kept[]): Advice {
  const solver = solverFor(rules, position.players.length);
  const moves = keeps.flatMap((kept): Move[] => {
    const plan = solver.plan(position);
    const facts = { turn: kept.turn, left: kept.left, zilchChance: zilchChance(kept.left, rules) };
    const roll: Move = { keep: kept.keep, action: 'roll', value: plan.roll(kept.turn, kept.left), ...facts };
    const value = plan.bank(kept.turn);
    if (value === null) return [roll];
    const bank: Move = { ...roll, action: 'bank', value };
    return plan.banks(kept.turn, kept.left) ? [bank, roll] : [roll, bank];
  });
  return { objective: solver.objective, exact: solver.exact, moves: moves.sort((a, b) => b.value - a.value) };
}

export interface PositionOptions {
  readonly rules?: RulesInput;
  /** In seat order. A total other than 0 has melded. */
  readonly scores?: readonly number[];
  /** From 0. */
  readonly seat?: number;
  /** From 1. */
  readonly round?: number;
}

/** The position that a score sheet shows, checked against the rules. */
export function positionOf({ rules: input, scores = [0, 0], seat = 0, round = 1 }: PositionOptions): Position {
  const rules = resolveRules(input);
  checkWholeNumber(scores.length, 1, LIMITS.seats, 'The number of scores');
  const most = 100 * LIMITS.points;
  for (const score of scores) checkPoints(score, rules.penalty ? -most : 0, most, 'A score');
  checkWholeNumber(round, 1, roundsOf(rules) ?? LIMITS.rounds, 'The round');
  if (scores[seat] === undefined) {
    throw new ZilchError('BAD_POSITION', `There is no such seat at a table of ${scores.length}.`);
  }
  // Of those at the target, the first to get there is the one whose turn would come soonest.
  const target = targetOf(rules) ?? Number.POSITIVE_INFINITY;
  const closer = scores.map((_, wait) => (seat + wait) % scores.length).find((at) => scores[at]! >= target) ?? null;
  if (closer === seat || (closer !== null && finishOf(rules) === 'immediately')) {
    throw new ZilchError('BAD_POSITION', 'With these scores the game is already over.');
  }
  return { seat, round, closer, players: scores.map((total) => ({ total, melded: total !== 0, zilches: 0 })) };
}
