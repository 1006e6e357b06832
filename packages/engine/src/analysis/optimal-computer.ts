import { createPlayer } from '../players/create-player.js';
import { DEFAULT_NAMES, type Seat } from '../players/kinds.js';
import { type Decision, Player } from '../players/player.js';
import type { Turn } from '../players/turn.js';
import type { Score } from '../rules/readings.js';
import { type Solver, solverFor } from './solver.js';
import type { TurnPlan } from './turn/turn-plan.js';

/** Plays the solver's move. Her first decision waits for the solve, unless `solverFor(…).work()` has finished it. */
export class OptimalComputer extends Player {
  readonly kind: string = 'optimal';
  #solver: Solver | undefined;

  constructor(name: string = DEFAULT_NAMES.optimal) {
    super(name);
  }

  protected chooseKeep(turn: Turn): Score {
    return this.#planOf(turn).bestKeep(turn);
  }

  protected decide(turn: Turn): Decision {
    return this.#planOf(turn).banks(turn.points, turn.dice) ? 'bank' : 'roll';
  }

  #planOf({ rules, position }: Turn): TurnPlan {
    const seats = position.players.length;
    if (this.#solver?.rules !== rules || this.#solver.seats !== seats) this.#solver = solverFor(rules, seats);
    return this.#solver.plan(position);
  }
}

/** `createPlayer`, with Opal too. */
export function createAnyPlayer(seat: Seat): Player {
  return seat.kind === 'optimal' ? new OptimalComputer(seat.name) : createPlayer(seat);
}
