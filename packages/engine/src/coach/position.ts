import { checkArgument, isObject, refuse } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { checkWholeNumber } from '../base/whole-number.js';
import { checkPosition } from '../play/check-state.js';
import type { GameState, Position } from '../play/state.js';
import { finishOf, lastRoundOf, type RulesInput, targetOf } from '../rules/rules.js';
import { checkPoints } from '../rules/step.js';
import type { SeatDice } from '../scoring/resolve-dice.js';
import { diceForSeats, resolveDice } from '../scoring/resolve-dice.js';
import { resolveRules } from '../scoring/resolve-rules.js';

export interface PositionOptions {
  readonly rules?: RulesInput;
  /** In seat order. A total other than 0 has melded, unless `melded` says otherwise. */
  readonly scores?: readonly number[];
  readonly melded?: readonly boolean[];
  readonly hasLeft?: readonly boolean[];
  /** Each seat's run of zilches. */
  readonly zilches?: readonly number[];
  /** For each seat in order, its own dice. A seat with none has ordinary ones. */
  readonly dice?: readonly SeatDice[];
  /** From 0. */
  readonly seat?: number;
  /** From 1. */
  readonly round?: number;
}

/** The position that a score sheet shows, checked against the rules. */
export function positionOf(options: PositionOptions = {}): Position {
  checkArgument(isObject(options), 'positionOf takes options, such as { scores }.');
  const { scores = [0, 0], melded, seat = 0, round = 1 } = options;
  const rules = resolveRules(options.rules);
  checkWholeNumber(Array.isArray(scores) ? scores.length : 0, 1, LIMITS.seats, { name: 'The number of scores' });
  const most = 100 * LIMITS.points;
  // An adjustment can take any total below 0, and only `melded` can then say where the player stands.
  const least = rules.penalty?.belowZero || melded ? -most : 0;
  for (const score of scores) checkPoints(rules, score, least, most, 'score');
  const { zilches = scores.map(() => 0) } = options;
  if (!Array.isArray(zilches) || zilches.length !== scores.length) refuse('runsMissing', { seats: scores.length });
  for (const run of zilches) checkWholeNumber(run, 0, (rules.penalty?.after ?? LIMITS.rounds) - 1, 'zilchRun');
  checkWholeNumber(round, 1, lastRoundOf(rules), 'roundNumber');
  if (scores[seat] === undefined) refuse('seatOutOfRange', { seats: scores.length });
  // Of those at the target, the first to get there is the one whose turn was longest ago.
  const target = targetOf(rules) ?? Number.POSITIVE_INFINITY;
  const first = finishOf(rules) === 'round' ? 0 : seat;
  const closer = scores.map((_, wait) => (first + wait) % scores.length).find((at) => scores[at]! >= target) ?? null;
  const dice = diceForSeats(options.dice, scores.length).map((set) => resolveDice(set, rules));
  const players = scores.map((total, at) => ({
    total,
    melded: melded?.[at] ?? total !== 0,
    zilches: zilches[at]!,
    hasLeft: options.hasLeft?.[at],
    dice: dice[at],
  }));
  return checkPosition(rules, { seat, round, closer, players });
}

/** A game's position, without the rest of its state. */
export function positionIn({ seat, round, closer, players }: GameState): Position {
  const standings = players.map(({ total, melded, zilches, hasLeft, dice }) => ({
    total,
    melded,
    zilches,
    hasLeft,
    ...(dice && { dice }),
  }));
  return { seat, round, closer, players: standings };
}
