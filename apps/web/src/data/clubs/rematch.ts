import type { ClubGame } from '@zilch-dice/protocol';

export function isInPlay({ isOver, counts }: ClubGame): boolean {
  return counts && !isOver;
}

/** Whether a game is in play, and its members all sat in an earlier one. Guests alone make no rematch. */
export function isRematchOf(earlier: Pick<ClubGame, 'members'>, game: ClubGame): boolean {
  const members = game.members.filter((id) => id !== null);
  return isInPlay(game) && members.length > 0 && members.every((id) => earlier.members.includes(id));
}
