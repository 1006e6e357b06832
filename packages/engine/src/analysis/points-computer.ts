import { Computer } from '../players/computer.js';
import type { Turn } from '../players/turn.js';
import type { Score } from '../rules/readings.js';
import { solverFor } from './solver.js';
import type { TurnPlan } from './turn/turn-plan.js';

/** Plays by the bank-or-roll card, and watches the finish line as any `Computer` does: the yardstick for Opal. */
export class PointsComputer extends Computer {
  override readonly kind: string = 'points';

  protected override chooseKeep(turn: Turn): Score {
    return planOf(turn).bestKeep(turn);
  }

  protected rollsOn(turn: Turn): boolean {
    return !planOf(turn).banks(turn.points, turn.dice);
  }
}

function planOf({ rules, position }: Turn): TurnPlan {
  return solverFor(rules, 1).plan(position);
}
