import { fingerprints } from '../game/journal.js';
import { journalOf, type ZilchGame } from '../game/zilch-game.js';

/**
 * How one saved game stands to another. `earlier` and `later` are in time, so a copy in which an entry has been undone
 * is later than one that still has it. `forked` copies have gone different ways, and an `other` game is no copy.
 */
export type Kinship = 'same' | 'earlier' | 'later' | 'forked' | 'other';

/** How `copy` stands to `game`. */
export function kinshipOf(copy: ZilchGame, game: ZilchGame): Kinship {
  if (copy.id !== game.id) return 'other';
  if (setUpOf(copy) !== setUpOf(game)) return 'forked';
  const [isEarlier, isLater] = [hasBeen(game, copy), hasBeen(copy, game)];
  if (isEarlier) return isLater ? 'same' : 'earlier';
  return isLater ? 'later' : 'forked';
}

/**
 * A copy of `chosen` that is later than `dropped`, as if what only `dropped` has had been undone. So a device that
 * holds `dropped` takes it in its place. The two must have one id.
 */
export function overruling(chosen: ZilchGame, dropped: ZilchGame): ZilchGame {
  const copy = chosen.copy();
  const [kept, own, theirs] = [new Set(fingerprints(chosen.actions)), journalOf(chosen), journalOf(dropped)];
  const isBehind = theirs.takenBack.every((fingerprint, at) => fingerprint === own.takenBack[at]);
  const undone = fingerprints(dropped.actions).filter((fingerprint) => !kept.has(fingerprint));
  journalOf(copy).takenBack = [...(isBehind ? own : theirs).takenBack, ...undone];
  copy.ownSeats = chosen.ownSeats;
  return copy;
}

function setUpOf({ start: { rules, players } }: ZilchGame): string {
  return JSON.stringify([rules, players.map(({ kind, name, dice }) => [kind, name, dice])]);
}

/** Whether `game` is as `copy` is, or once was. */
function hasBeen(game: ZilchGame, copy: ZilchGame): boolean {
  const [theirs, ours] = [journalOf(copy).takenBack, journalOf(game).takenBack];
  if (!theirs.every((fingerprint, at) => fingerprint === ours[at])) return false;
  const last = fingerprints(copy.actions).at(-1);
  if (last === undefined || fingerprints(game.actions)[copy.index - 1] === last) return true;
  return ours.includes(last, theirs.length);
}
