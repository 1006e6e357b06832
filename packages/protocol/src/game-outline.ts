import type { ZilchGame } from '@zilch-dice/engine';
import { summarise } from '@zilch-dice/engine/library';
import type { GameOutline } from './clubs.js';

/** `otherwise` is when it is taken to have begun, if the game does not say. */
export function outlineOf(game: ZilchGame, otherwise: number): GameOutline {
  const { id, isOver, round, players, wonInstantly } = summarise(game);
  const { phase, seat } = game.state;
  const startedAt = game.started === null ? otherwise : Date.parse(game.started);
  return { id, startedAt, isOver, round, mover: phase === 'turn' ? seat : null, wonInstantly, players };
}
