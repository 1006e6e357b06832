import { type Action, isTurnAction } from '../play/actions.js';
import type { Transition } from '../play/end-turn.js';
import { endsTurn, type GameEvent, type TurnMarks } from '../play/events.js';
import type { GameState, Position } from '../play/state.js';

/** One action, with the states on either side of it. */
export interface Step extends Transition {
  readonly before: GameState;
  readonly action: Action;
}

/** The points that turns have been corrected to, by `turnKey`. A zilch is 0. */
export type Corrections = ReadonlyMap<number, number>;

export function turnKey({ round, seat }: Pick<Position, 'round' | 'seat'>): number {
  return 100 * round + seat;
}

export function turnAt(key: number): Pick<Position, 'round' | 'seat'> {
  return { round: Math.floor(key / 100), seat: key % 100 };
}

/** Whether a step ends its turn with a bank, a zilch or an instant win. */
export function finishesTurn({ action, events }: Step): boolean {
  return isTurnAction(action) && events.some((event) => endsTurn(event) || isInstantEnd(event));
}

/** Whether a step enters a total in place of dice that were rolled. A zilch for the next roll overrules none. */
export function overrulesDice({ before, action }: Step): boolean {
  if (action.type !== 'result') return false;
  return before.roll.length > 0 || (action.points > 0 && before.turnPoints > 0 && !before.tookOver);
}

export function isInstantEnd(event: GameEvent): boolean {
  return event.type === 'end' && event.instant === true;
}

/** What the step that finishes a turn banked: 0 for a zilch, and null for an instant win. */
export function bankedBy({ events }: Step): number | null {
  const last = events.find(endsTurn);
  if (!last) return null;
  return last.type === 'bank' ? last.points : 0;
}

export function marksOf({ events }: Step): TurnMarks {
  return events.find(endsTurn) ?? {};
}
