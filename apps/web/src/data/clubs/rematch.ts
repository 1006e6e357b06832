import type { ClubGame } from '@zilch-dice/protocol';

const DAY_MS = 24 * 60 * 60 * 1000;

export function isInPlay({ isOver, counts }: ClubGame): boolean {
  return counts && !isOver;
}

/** Whether at least half of a game's members sat in an earlier one. Guests alone make no rematch. */
export function isRematchOf(earlier: Pick<ClubGame, 'members'>, game: ClubGame): boolean {
  const members = game.members.filter((id) => id !== null);
  const shared = members.filter((id) => earlier.members.includes(id));
  return shared.length > 0 && 2 * shared.length >= members.length;
}

/** Every phone gives a game's rematch the same id on one evening, so two keepers who both begin it hold one game. */
export function rematchId(id: string, eveningStart: number, taken: readonly string[]): string {
  const [, stem = id, last = '1'] = /^(.+)_\d+_(\d{1,3})$/.exec(id) ?? [];
  const numbered = (number: number): string => `${stem.slice(0, 28)}_${Math.floor(eveningStart / DAY_MS)}_${number}`;
  let number = Number(last) + 1;
  while (taken.includes(numbered(number))) number++;
  return numbered(number);
}
