import { type GameEvent, isPerson, PLAYER_KINDS, type Snapshot, type ZilchGame } from '@zilch-dice/engine';

/** A game as the screen tells it. While dice tumble it lags behind, so that nothing gives their result away. */
export interface Shown extends Snapshot {
  readonly events: readonly GameEvent[];
  readonly waitsForPerson: boolean;
}

export function show(game: ZilchGame): Shown {
  return { ...game.snapshot(), events: [...game.events], waitsForPerson: waitsForPerson(game) };
}

/** A person also moves for a kind of computer that this app does not have. */
export function waitsForPerson({ player, pending }: ZilchGame): boolean {
  if (pending.type === 'round' || pending.type === 'over') return pending.type === 'round';
  return isPerson(player) || !PLAYER_KINDS.some((kind) => kind === player.kind);
}
