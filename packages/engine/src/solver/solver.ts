import { refuse } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { checkWholeNumber } from '../base/whole-number.js';
import type { OwnDice } from '../dice/own-die.js';
import { checkPosition } from '../play/check-state.js';
import type { Position, Standing } from '../play/state.js';
import type { Rules, RulesInput } from '../rules/rules.js';
import type { SeatDice } from '../scoring/resolve-dice.js';
import { diceForSeats, resolveDice } from '../scoring/resolve-dice.js';
import { resolveRules } from '../scoring/resolve-rules.js';
import { EstimateObjective } from './estimate/estimate.js';
import type { Effort } from './method.js';
import { methodFor, modelsFor, objectiveFor } from './method.js';
import type { PlayForPoints } from './points/play-for-points.js';
import type { LongRun } from './points/points-per-turn.js';
import { longRunsOf } from './points/points-per-turn-by-total.js';
import type { Objective, ObjectiveKind, Work } from './turn/objective.js';
import { type TurnModel, turnModelOf } from './turn/turn-model.js';
import { TurnPlan } from './turn/turn-plan.js';

/** How many players there are, if all have ordinary dice. Otherwise each one's dice. */
export type SolverSeats = number | readonly SeatDice[];

/** An exact solver keeps plans for this many hands in all: 20,000 plans, with ordinary dice. */
const HANDS_KEPT = 120_000;
const ESTIMATES_KEPT = 16;

/** Each seat's dice, checked. */
export function diceOfSeats(rules: Rules, seats: SolverSeats): (OwnDice | undefined)[] {
  const count = Array.isArray(seats) ? seats.length : (seats as number);
  checkWholeNumber(count, 1, LIMITS.seats, 'playersNumber');
  return diceForSeats(Array.isArray(seats) ? seats : [], count).map((set) => resolveDice(set, rules));
}

/** Best play for one table: its rules, its seats and their dice. */
export class Solver {
  readonly rules: Rules;
  readonly seats: number;
  /** By seat. These count, whatever dice a position names. */
  readonly dice: readonly (OwnDice | undefined)[];
  readonly objective: ObjectiveKind;
  readonly #models: readonly TurnModel[];
  readonly #objective: Objective;
  readonly #plans = new Map<number | string, TurnPlan>();
  #job: { key: string; work: Work } | undefined;

  constructor(input?: RulesInput, seats: SolverSeats = 2, effort: Effort = 'exact') {
    this.rules = resolveRules(input);
    this.dice = diceOfSeats(this.rules, seats);
    this.seats = this.dice.length;
    const models = this.dice.map((dice) => turnModelOf(this.rules, dice));
    const method = methodFor(models, effort);
    this.#models = modelsFor(models, method);
    this.#objective = objectiveFor(this.#models, method);
    this.objective = this.#objective.kind;
  }

  /** Whether every answer is exact. An estimate is still exact at the very end of a game, and its advice says so. */
  get exact(): boolean {
    return this.#objective.isExact;
  }

  /** The first seat's best play for points in the long run, whatever this table's own objective is. */
  get points(): LongRun {
    return longRunsOf(turnModelOf(this.rules, this.dice[0])).full;
  }

  /** A seat's turn, as this solver sees it. */
  turnsOf(seat: number): TurnModel {
    return this.#models[seat]!;
  }

  /** Null unless the chance to win is solved exactly. */
  get firstPlayerWins(): number | null {
    return this.objective === 'win' && this.exact ? this.plan(this.#start()).start : null;
  }

  /** What has been solved so far, where that is worth storing. Setting it takes the place of the work. */
  get solved(): Float64Array | undefined {
    return this.#objective.solved;
  }

  set solved(solved: Float64Array) {
    this.#objective.solved = solved;
    this.#job = undefined;
  }

  /**
   * Does a slice of the solving that a position needs, by default the start of a game, and returns the share that is
   * done: 1 at the end. Every question first finishes its work, so this only lets a caller show progress, or stop.
   */
  work(position: Position = this.#start()): number {
    const key = String(this.#objective.key(position));
    if (this.#job?.key !== key) {
      const work = this.#objective.solve?.(this.#checked(position));
      if (!work) return 1;
      this.#job = { key, work };
    }
    return this.#job.work.next().value ?? 1;
  }

  /** What each move is worth in the turn that starts at this position. */
  plan(given: Position): TurnPlan {
    const objective = this.#objective;
    let plan = this.#plans.get(objective.key(given));
    if (!plan) {
      const position = this.#checked(given);
      for (const _ of objective.solve?.(position) ?? []);
      const turns = this.turnsOf(position.seat);
      if (this.#plans.size >= (this.exact ? HANDS_KEPT / turns.rolls.length : ESTIMATES_KEPT)) this.#plans.clear();
      plan = new TurnPlan(turns, position.players[position.seat]!, objective.kind, objective.stakes(position));
      this.#plans.set(objective.key(position), plan);
    }
    return plan;
  }

  /** How the seats' chances compare at the start of a turn. With two seats there is nothing to compare. */
  standings(position: Position): number[] {
    const objective = this.#objective;
    if (!(objective instanceof EstimateObjective)) return position.players.map(() => 1);
    for (const _ of objective.solve(position));
    return objective.chances(position);
  }

  /** Under a `points` objective that is solved: what a seat can expect from this many turns. */
  expectedTotal(position: Position, seat: number, turns: number): number {
    return (this.#objective as PlayForPoints).expectedTotal(position, seat, turns);
  }

  #checked(position: Position): Position {
    const checked = checkPosition(this.rules, position);
    const isExactWin = this.exact && this.objective === 'win';
    if (isExactWin && !checked.players.every((it) => cameFromTurns(this.rules, it))) refuse('adjustedTotals');
    return checked.players.length === this.seats ? checked : refuse('solverSeats', { seats: this.seats });
  }

  #start(): Position {
    const players = Array.from({ length: this.seats }, () => ({ total: 0, melded: false, zilches: 0 }));
    return { seat: 0, round: 1, closer: null, players };
  }
}

/** Whether turns alone, with no penalty and no adjustment, could have led to this standing. */
export function cameFromTurns({ meld }: Rules, { total, melded }: Standing): boolean {
  return total >= 0 && (meld === 0 || melded === total > 0);
}
