import type { Score } from '../rules/readings.js';
import { type Decision, Player } from './player.js';
import type { Turn } from './turn.js';

/** Takes the highest keep and watches the finish line. A subclass says only when to roll on. */
export abstract class Computer extends Player {
  readonly kind: string = 'custom';

  protected abstract rollsOn(turn: Turn): boolean;

  protected chooseKeep(turn: Turn): Score {
    return turn.keeps[0] as Score;
  }

  protected decide(turn: Turn): Decision {
    const { target } = turn;
    if (target !== null) {
      const { players, seat, closer } = turn.position;
      const banked = this.total + turn.points;
      if (closer !== null) return players.every((other, at) => at === seat || banked > other.total) ? 'bank' : 'roll';
      if (banked >= target) return 'bank';
    }
    return this.rollsOn(turn) ? 'roll' : 'bank';
  }
}
