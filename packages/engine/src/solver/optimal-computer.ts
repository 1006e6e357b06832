import type { Position } from '../play/state.js';
import { DEFAULT_NAMES } from '../players/kinds.js';
import { type Decision, Player } from '../players/player.js';
import type { Turn } from '../players/turn.js';
import type { Rules } from '../rules/rules.js';
import { fullHand } from '../scoring/hand.js';
import type { Keep } from '../scoring/keeps.js';
import type { Score } from '../scoring/readings.js';
import { bestCourse, type Course, coursesFrom, PRECISION } from './move-order.js';
import type { Solver } from './solver.js';
import { DEFAULT_SOLVERS, type Solvers } from './solvers.js';

interface Known {
  readonly rules: Rules;
  readonly players: Position['players'];
  readonly solver: Solver;
}

/** Plays the solver's move: the exact one, unless there is none or it is slow to find. Her first decision waits for it. */
export class OptimalComputer extends Player {
  readonly kind: string = 'optimal';
  readonly #solvers: Solvers;
  /** One for each way that the seats of a simulation can rotate, the latest first. */
  #known: Known[] = [];

  constructor(name: string = DEFAULT_NAMES.optimal, solvers: Solvers = DEFAULT_SOLVERS) {
    super(name);
    this.#solvers = solvers;
  }

  protected chooseKeep(turn: Turn): Score {
    const { keeps, points, position } = turn;
    const solver = this.#solverOf(turn);
    const plan = solver.plan(position);
    const worths = keeps.map((keep) => plan.best(points + keep.points, keep.next));
    const highest = Math.max(...worths);
    const close = keeps.filter((_, at) => highest - worths[at]! <= PRECISION);
    if (close.length === 1) return close[0]!;
    const coursesAfter = (keep: Keep): Course[] => coursesFrom(plan, points + keep.points, keep.next);
    const courses = close.flatMap((keep) => coursesAfter(keep).map((course) => ({ ...course, keep })));
    return bestCourse(solver, position, courses).keep;
  }

  protected decide(turn: Turn): Decision {
    const { points, hand, position } = turn;
    const solver = this.#solverOf(turn);
    const plan = solver.plan(position);
    const gain = plan.roll(points, hand) - plan.bank(points, hand)!;
    if (Math.abs(gain) > PRECISION) return gain > 0 ? 'roll' : 'bank';
    return bestCourse(solver, position, coursesFrom(plan, points, hand)).action;
  }

  protected override takesOver(turn: Turn): boolean {
    const { points, hand, rules, position } = turn;
    const solver = this.#solverOf(turn);
    const plan = solver.plan(position);
    const afresh: Course = { turn: 0, hand: fullHand(rules), action: 'roll', value: plan.start };
    const taken: Course = { turn: points, hand, action: 'roll', value: plan.roll(points, hand) };
    return bestCourse(solver, position, [afresh, taken]) === taken;
  }

  #solverOf({ rules, position }: Turn): Solver {
    const { players } = position;
    const fits = (it: Known): boolean =>
      it.rules === rules &&
      it.players.length === players.length &&
      players.every(({ dice }, at) => dice === it.players[at]!.dice);
    let known = this.#known.find(fits);
    if (!known) {
      known = { rules, players, solver: this.#solvers.at(rules, position, 'play') };
      this.#known = [known, ...this.#known.filter((it) => it.rules === rules)].slice(0, players.length);
    }
    return known.solver;
  }
}
