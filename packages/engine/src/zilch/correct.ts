import { deepFreeze } from '../deep-freeze.js';
import { refuse, ZilchError } from '../errors.js';
import { type Action, type Fix, isPlay } from '../game/actions.js';
import { advance } from '../game/advance.js';
import { playerAt } from '../game/changes.js';
import { endsTurn, type GameEvent } from '../game/events.js';
import type { GameState } from '../game/state.js';
import { moverOf } from '../game/turn.js';
import { History, type Step } from './history.js';

/** The history with one turn corrected, and every later entry made again as it was. */
export function correct(history: History, { round, seat, points, dropsLater }: Fix): History {
  const { name } = playerAt(history.state, seat);
  const isOfTurn = ({ before, action }: Step): boolean =>
    before.round === round && before.seat === seat && isPlay(action);
  const ending = history.steps.find((step) => isOfTurn(step) && step.events.some(finishesTurn));
  if (!ending) refuse(`${name} has no finished turn in round ${round}.`);

  const first = history.steps.findIndex(isOfTurn);
  const rerun = new Rerun(history.start, history.steps.slice(0, first));
  for (const step of history.steps.slice(first)) {
    if (step === ending) rerun.apply({ type: 'result', points }, true);
    if (isOfTurn(step)) continue;
    const known = rerun.steps.length;
    try {
      rerun.repeat(step);
    } catch (error) {
      if (!(error instanceof ZilchError)) throw error;
      if (dropsLater) return new History(history.start, rerun.steps.slice(0, known));
      const message = `${nameEntry(step, history.state)} could then not have happened. ${error.message}`;
      throw new ZilchError('DROPS_LATER_TURNS', message);
    }
  }
  return new History(history.start, rerun.steps);
}

function finishesTurn(event: GameEvent): boolean {
  return endsTurn(event) || (event.type === 'end' && event.instant === true);
}

/** What the player did or rolled, as against what followed from it for the table. */
function eventsOfPlayer({ events }: Step): GameEvent[] {
  return events.filter((event) => event.type !== 'round' && (event.type !== 'end' || event.instant));
}

function nameEntry({ before, action }: Step, now: GameState): string {
  const nameAt = (seat: number): string => now.players[seat]?.name ?? '';
  if (action.type === 'join') return `${nameAt(before.players.length)}'s joining in round ${before.round}`;
  if (action.type === 'leave') return `${nameAt(action.seat)}'s leaving in round ${before.round}`;
  return `${nameAt(before.seat)}'s turn in round ${before.round}`;
}

/**
 * Plays steps again on changed totals. It follows their events rather than their actions, since near an exact target
 * a keep or a bank that was a choice may now be made unasked, or the other way round.
 */
class Rerun {
  readonly steps: Step[];
  readonly #start: GameState;
  /** Events that have happened again, and have yet to be matched with the old ones. */
  #unmatched: GameEvent[] = [];

  constructor(start: GameState, steps: Step[]) {
    this.#start = start;
    this.steps = steps;
  }

  get #state(): GameState {
    return this.steps.at(-1)?.state ?? this.#start;
  }

  apply(action: Action, isCorrected = false): Step {
    const before = this.#state;
    const { state, events } = advance(before, action);
    const marked = events.map((event) =>
      isCorrected && endsTurn(event) ? { ...event, corrected: true as const } : event,
    );
    const step: Step = deepFreeze({ before, action, state, events: marked });
    this.steps.push(step);
    return step;
  }

  /** Throws the reason if the step can no longer have gone as it did. */
  repeat(old: Step): void {
    if (!isPlay(old.action)) {
      if (old.action.type !== 'end' || this.#state.phase !== 'over') this.apply(old.action);
      return;
    }
    for (const [index, event] of eventsOfPlayer(old).entries()) {
      if (this.#unmatched.length === 0) {
        const action = index === 0 ? old.action : actionMaking(event);
        this.#unmatched = eventsOfPlayer(this.apply(action, endsTurn(event) && event.corrected));
      }
      if (this.#unmatched.shift()?.type !== event.type) {
        refuse(`Its dice would count differently against the exact target for ${moverOf(old.before).name}.`);
      }
    }
  }
}

/** The action that brings about an event which had followed unasked. */
function actionMaking(event: GameEvent): Action {
  if (event.type === 'keep') return { type: 'keep', dice: event.dice };
  return event.type === 'bank' ? { type: 'bank' } : refuse('Its last roll would no longer overshoot the target.');
}
