import type { ClubGame } from '@zilch-dice/protocol';

/** Each game once, at its latest. A list may be older than what was heard while it was on its way. */
export function latestOf(games: readonly ClubGame[]): ClubGame[] {
  const byId = new Map<string, ClubGame>();
  for (const game of games) if (game.revision >= (byId.get(game.id)?.revision ?? 0)) byId.set(game.id, game);
  return [...byId.values()];
}
