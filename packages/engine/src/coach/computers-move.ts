// Opal and Pia, for an app that holds their seats on one thread and works out their moves on another.
import { nextAction } from '../game/game-turn.js';
import type { Move } from '../play/move.js';
import type { GameState, Seat } from '../play/state.js';
import { moverOf } from '../play/turn.js';
import { isOpal, needsSolver } from '../players/kinds.js';
import type { Rules } from '../rules/rules.js';
import { withEnding } from '../scoring/resolve-rules.js';
import type { Effort } from '../solver/method.js';
import { PointsComputer } from '../solver/points-computer.js';
import type { Solvers } from '../solver/solvers.js';
import { hint } from './advice.js';

/** Only its first action is to be taken, and then the next is asked for. */
export function computersMove(state: GameState, effort: Effort, solvers: Solvers): Move {
  if (isOpal(moverOf(state))) return hint(state.rules, state, effort, solvers).moves[0] ?? { keep: [], action: 'roll' };
  const action = nextAction(state, new PointsComputer(undefined, solvers));
  if (action?.type === 'keep') return { keep: action.dice, which: action.which, action: 'roll' };
  return { keep: [], action: action?.type === 'bank' ? 'bank' : 'roll' };
}

/** Throws the reason if Opal or Pia has a seat, and cannot play at this table. */
export function checkComputers(rules: Rules, seats: readonly Seat[], solvers: Solvers): void {
  for (const seat of seats.filter(needsSolver)) {
    if (isOpal(seat))
      solvers.for(
        rules,
        seats.map(({ dice }) => dice),
        'play',
      );
    else solvers.for(withEnding(rules, 'ask'), [seat.dice], 'play').work();
  }
}
