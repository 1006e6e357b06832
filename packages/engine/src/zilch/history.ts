import type { Action } from '../game/actions.js';
import type { Outcome } from '../game/end-turn.js';
import { endsTurn, type GameEvent } from '../game/events.js';
import type { GameState } from '../game/state.js';

/** One action, with the states on either side of it. */
export interface Step extends Outcome {
  readonly before: GameState;
  readonly action: Action;
}

/** A game as it now stands to have been played. It only grows; a correction or an undo makes a new one. */
export class History {
  readonly start: GameState;
  readonly steps: Step[] = [];
  readonly events: GameEvent[] = [];
  /** The turn under way, counted from 1 over all players. A turn dropped by a player who left counts too. */
  turnNumber = 1;
  /** How many dice that turn has rolled. */
  diceRolled = 0;

  constructor(start: GameState, steps: readonly Step[] = []) {
    this.start = start;
    for (const step of steps) this.push(step);
  }

  get state(): GameState {
    return this.steps.at(-1)?.state ?? this.start;
  }

  push(step: Step): void {
    const { before, action, events } = step;
    this.steps.push(step);
    this.events.push(...events);
    if (action.type === 'roll') this.diceRolled += before.diceLeft;
    const dropsTurn = action.type === 'leave' && action.seat === before.seat && before.phase === 'turn';
    if (dropsTurn || events.some(endsTurn)) {
      this.turnNumber++;
      this.diceRolled = 0;
    }
  }
}
