import type { Seat } from '../play/state.js';
import { createPlayer } from '../players/create-player.js';
import type { Player } from '../players/player.js';
import { OptimalComputer } from './optimal-computer.js';
import { PointsComputer } from './points-computer.js';
import { DEFAULT_SOLVERS, type Solvers } from './solvers.js';

/** `createPlayer`, with Opal and Pia too. */
export function createAnyPlayer(seat: Seat): Player {
  return playerFor(seat, DEFAULT_SOLVERS);
}

export function playerFor(seat: Seat, solvers: Solvers): Player {
  if (seat?.kind === 'optimal') return new OptimalComputer(seat.name, solvers);
  return seat?.kind === 'points' ? new PointsComputer(seat.name, solvers) : createPlayer(seat);
}
