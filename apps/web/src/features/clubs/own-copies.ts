// The club's games as this device holds them, which with no signal is ahead of the server.
import { type GameNote, seatingOf } from '@zilch-dice/client/internal';
import { openGame, type ZilchGame } from '@zilch-dice/engine';
import { isWithin } from '@zilch-dice/engine/library';
import { type ClubGame, type ClubInfo, outlineOf, type Seating } from '@zilch-dice/protocol';
import { useWaiting } from '../../data/clubs/use-waiting.js';
import { gameChanges, storedGame } from '../../data/storage/games.js';
import { attempt } from '../../platform/attempt.js';
import { useAsync } from '../../ui/use-async.js';
import type { ClubProps } from './visit.js';

/** Only the latest few games that have been sent can be of tonight. */
const LATEST = 20;

export interface OwnCopy {
  readonly note: GameNote;
  readonly game: ZilchGame;
  readonly members: Seating;
  readonly startedAt: number;
}

/** Undefined if the game has been deleted, or cannot be opened. */
export async function ownCopy(club: ClubInfo, note: GameNote): Promise<OwnCopy | undefined> {
  const stored = await storedGame(note.key);
  const game = stored && attempt(() => openGame(stored.text)).value;
  if (!game) return undefined;
  return {
    note,
    game,
    members: seatingOf(club, note.seats, JSON.parse(stored.text)),
    startedAt: stored.entry.startedAt,
  };
}

export function asClubGame({ game, members, startedAt }: Omit<OwnCopy, 'note'>, counts = true): ClubGame {
  return { ...outlineOf(game, startedAt), members, counts, revision: 0 };
}

export interface Tonight {
  /** The oldest first. */
  readonly games: readonly ClubGame[];
  /** The games that have yet to arrive, of any evening. */
  readonly unsent: readonly OwnCopy[];
}

/** Tonight's games: the server's, with this device's in their place where those are later. */
export function useTonight({ visit, club }: ClubProps): Tonight {
  const waiting = useWaiting(visit.id).map(({ note }) => note);
  const byId = new Map(visit.tonight.map((game) => [game.id, game]));
  const unheard = (visit.device.notes?.games ?? [])
    .slice(-LATEST)
    .filter(({ id, sent }) => (sent?.receipt.revision ?? 1) > (byId.get(id)?.revision ?? 0));
  const notes = [...new Map([...unheard, ...waiting].map((note) => [note.id, note])).values()];
  const loaded = useAsync(
    () => Promise.all(notes.map((note) => ownCopy(club, note))),
    [JSON.stringify(notes), gameChanges.value],
  );
  const copies = (loaded?.value ?? []).flatMap((copy) =>
    copy && notes.some(({ id }) => id === copy.note.id) ? copy : [],
  );
  const isUnsent = ({ note }: OwnCopy): boolean => waiting.some(({ id }) => id === note.id);
  for (const copy of copies) {
    const known = byId.get(copy.note.id);
    const isLater = !known || (!copy.note.refused && (isUnsent(copy) || !visit.isLive.value));
    if (isLater && isWithin(visit.evening, copy.startedAt)) byId.set(copy.note.id, asClubGame(copy, known?.counts));
  }
  return { games: [...byId.values()].sort((a, b) => a.startedAt - b.startedAt), unsent: copies.filter(isUnsent) };
}
