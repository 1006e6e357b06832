import type { OwnDice } from '../dice/own-die.js';
import { Computer } from '../players/computer.js';
import { DEFAULT_NAMES } from '../players/kinds.js';
import type { Turn } from '../players/turn.js';
import type { Rules } from '../rules/rules.js';
import type { Score } from '../scoring/readings.js';
import { withEnding } from '../scoring/resolve-rules.js';
import type { Solver } from './solver.js';
import { DEFAULT_SOLVERS, type Solvers } from './solvers.js';
import type { TurnPlan } from './turn/turn-plan.js';

/**
 * Pia. She plays the card, which is for points in the long run, and watches the finish line as any `Computer` does.
 * She never takes over a bank, and ignores what her own banks hand on.
 */
export class PointsComputer extends Computer {
  override readonly kind: string = 'points';
  readonly #solvers: Solvers;
  #latest: { rules: Rules; dice: OwnDice | undefined; solver: Solver } | undefined;

  constructor(name: string = DEFAULT_NAMES.points, solvers: Solvers = DEFAULT_SOLVERS) {
    super(name);
    this.#solvers = solvers;
  }

  protected override chooseKeep(turn: Turn): Score {
    return this.#planOf(turn).bestKeep(turn);
  }

  protected rollsOn(turn: Turn): boolean {
    return !this.#planOf(turn).banks(turn.points, turn.hand);
  }

  protected override takesOver(): boolean {
    return false;
  }

  #planOf({ rules, position: { players, seat } }: Turn): TurnPlan {
    const { dice } = players[seat]!;
    if (this.#latest?.rules !== rules || this.#latest.dice !== dice)
      this.#latest = { rules, dice, solver: this.#solvers.for(withEnding(rules, 'ask'), [dice], 'play') };
    return this.#latest.solver.plan({ seat: 0, round: 1, closer: null, players: [players[seat]!] });
  }
}
