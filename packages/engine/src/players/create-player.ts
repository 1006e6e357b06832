import { checkArgument } from '../base/errors.js';
import type { Seat } from '../play/state.js';
import { AggressiveComputer } from './aggressive-computer.js';
import { Human } from './human.js';
import type { Player } from './player.js';
import { RemotePlayer } from './remote-player.js';
import { StandardComputer } from './standard-computer.js';
import { TimidComputer } from './timid-computer.js';

const classes = new Map<string, new (name: string) => Player>([
  ['human', Human],
  ['standard', StandardComputer],
  ['timid', TimidComputer],
  ['aggressive', AggressiveComputer],
]);

/** Opal, Pia and unknown kinds get a `RemotePlayer`. The analysis entry's `createAnyPlayer` seats those two themselves. */
export function createPlayer(seat: Seat): Player {
  checkArgument(typeof seat?.kind === 'string', 'createPlayer takes { kind, name }.');
  const { kind, name } = seat;
  const Kind = classes.get(kind);
  return Kind ? new Kind(name) : new RemotePlayer(name, kind);
}
