import { checkWholeNumber, LIMITS } from '../limits.js';
import type { Position } from '../players/turn.js';
import { DICE } from '../rules/counters.js';
import { resolveRules } from '../rules/resolve-rules.js';
import { finishOf, type Rules, type RulesInput, roundsOf, targetOf } from '../rules/rules.js';
import { EstimateObjective } from './objectives/estimate/estimate.js';
import { CERTAIN, type Objective, type ObjectiveKind, type Work } from './objectives/objective.js';
import { PointsObjective } from './objectives/points.js';
import { RaceObjective } from './objectives/race.js';
import { solveRounds } from './objectives/rounds.js';
import { TurnModel } from './turn/turn-model.js';
import { TurnPlan } from './turn/turn-plan.js';

/** The largest games that are solved exactly. `levels` bounds how far one turn can run, in steps of 50. */
const EXACT = { target: 20_000, rounds: 20, levels: 6000 };
const PLANS_KEPT = { exact: 20_000, estimate: 16 };
const SOLVERS_KEPT = 3;

/** Best play for one table: its rules and its number of seats. */
export class Solver {
  readonly rules: Rules;
  readonly seats: number;
  readonly objective: ObjectiveKind;
  readonly exact: boolean;
  readonly #turns: TurnModel;
  readonly #work: Work<Objective>;
  readonly #plans = new Map<number | string, TurnPlan>();
  #points: PointsObjective | undefined;
  #solved: Objective | undefined;

  constructor(rules?: RulesInput, seats = 2) {
    checkWholeNumber(seats, 1, LIMITS.seats, 'The number of players');
    this.rules = resolveRules(rules);
    this.seats = seats;
    this.#turns = new TurnModel(this.rules);
    this.objective = seats === 1 || this.rules.end === 'ask' ? 'points' : 'win';
    const exactWork = this.objective === 'win' ? this.#exactWork() : null;
    this.exact = this.objective === 'points' || exactWork !== null;
    this.#work = exactWork ?? this.#quickWork(this.points);
  }

  /** Best play for points, whatever this table's own objective is. */
  get points(): PointsObjective {
    this.#points ??= new PointsObjective(this.#turns);
    return this.#points;
  }

  /** Null unless the chance to win is solved exactly. */
  get firstPlayerWins(): number | null {
    if (this.objective !== 'win' || !this.exact) return null;
    const fresh = { total: 0, melded: false, zilches: 0 };
    return this.plan({ seat: 0, round: 1, closer: null, players: [fresh, fresh] }).roll(0, DICE);
  }

  /**
   * Does a slice of the solving, and returns the share that is done: 1 at the end. Calling this is optional, since
   * every question first finishes the work; it lets a caller show progress, or stop.
   */
  work(): number {
    if (this.#solved) return 1;
    const step = this.#work.next();
    if (!step.done) return step.value;
    this.#solved = step.value;
    return 1;
  }

  /** What each move is worth in the turn that starts at this position. */
  plan(position: Position): TurnPlan {
    const objective = this.#objective();
    const key = objective.key(position);
    let plan = this.#plans.get(key);
    if (!plan) {
      if (this.#plans.size >= PLANS_KEPT[this.exact ? 'exact' : 'estimate']) this.#plans.clear();
      const firstBank = this.#turns.firstBank(position.players[position.seat]!.melded);
      plan = new TurnPlan(objective, objective.stakes(position), firstBank);
      this.#plans.set(key, plan);
    }
    return plan;
  }

  /** How the seats' chances compare at the start of a turn. With two seats there is nothing to compare. */
  standings(position: Position): number[] {
    const objective = this.#objective();
    return objective instanceof EstimateObjective ? objective.chances(position) : position.players.map(() => 1);
  }

  #objective(): Objective {
    while (!this.#solved) this.work();
    return this.#solved;
  }

  #exactWork(): Work<Objective> | null {
    const { rules } = this;
    const [target, finish, rounds] = [targetOf(rules), finishOf(rules), roundsOf(rules)];
    if (this.seats !== 2 || rules.penalty !== null) return null;
    if (finish !== 'immediately' && this.#turns.horizon(CERTAIN) > EXACT.levels) return null;
    if (rounds !== null) return rounds <= EXACT.rounds ? solveRounds(this.#turns, rounds) : null;
    return target! <= EXACT.target ? new RaceObjective(this.#turns, target!, finish!).solve() : null;
  }

  *#quickWork(points: PointsObjective): Work<Objective> {
    yield 0;
    return this.objective === 'points' ? points : new EstimateObjective(this.#turns, points);
  }
}

const recent: Solver[] = [];

/** A shared solver, so that Opal, hints, a review and a rematch all use one solve. */
export function solverFor(input: RulesInput | undefined, seats: number): Solver {
  const rules = resolveRules(input);
  let solver = recent.find((known) => known.rules === rules && known.seats === seats);
  if (!solver) {
    solver = new Solver(rules, seats);
    recent.unshift(solver);
    recent.splice(SOLVERS_KEPT);
  }
  return solver;
}
