// What a game on this device has of the club that it is kept for.

import { followClub, seatingOf } from '@zilch-dice/client/internal';
import { eveningOf } from '@zilch-dice/engine/library';
import { t } from '@zilch-dice/engine/wording';
import { type ClubGame, membersById, type Seating } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { clubOn, enrol, heldAt, holdGame, knownClub } from '../../data/clubs/device-clubs.js';
import { latestOf } from '../../data/clubs/latest.js';
import { describeRefusal } from '../../data/clubs/refusal.js';
import { isInPlay, isRematchOf, rematchId } from '../../data/clubs/rematch.js';
import { keepSending, keepUp } from '../../data/clubs/sending.js';
import { useWaiting } from '../../data/clubs/use-waiting.js';
import { attemptAsync } from '../../platform/attempt.js';
import { useHasLasted } from '../../ui/use-has-lasted.js';

/** An entry that arrives sooner than this is never said to be waiting. */
const SENDING_MS = 1200;

export interface ClubTable {
  /** The club's name, and whether it has this game. */
  readonly subtitle: string;
  /** Says that the club has refused the game, if it has. */
  readonly trouble: VNode | null;
  readonly link: VNode;
  /** The address of the game's page in the club. */
  readonly sheet: string;
  /** The route of a rematch that another keeper has begun. */
  readonly rematch: string | null;
  rematchId(): string;
  memberSeats(saved: string): number[];
  /** The names of the members who have no seat in a saved game. */
  absentFrom(saved: string): string[];
  enrol(name: string): void;
  /** `order` is the seats of the saved game, as they sit in the new one. */
  holdRematch(key: string, saved: string, order: readonly number[]): Promise<void>;
}

/** Takes in what other keepers do to a game, and tells of tonight's games, until the function that it returns is called. */
function followGame(clubId: string, gameId: string, hear: (games: readonly ClubGame[]) => void): () => void {
  const club = clubOn(clubId);
  const pull = async (job: 'send' | 'sync', revision = Number.POSITIVE_INFINITY): Promise<void> => {
    await keepUp(clubId, job);
    const sent = club.notes?.games.find(({ id }) => id === gameId)?.sent;
    if (revision > (sent?.receipt.revision ?? 0)) await attemptAsync(() => club.pull(gameId));
  };
  keepSending();
  return followClub(club.api, {
    club() {
      void pull('sync');
      void attemptAsync(async () => hear((await club.api.games(eveningOf(new Date()), {}, Infinity)).games));
    },
    game({ game }) {
      hear([game]);
      if (game.id === gameId) void pull('send', game.revision);
    },
    lost: () => void keepUp(clubId, 'sync'),
  });
}

/** Null for a game that is no club's. */
export function useClubTable(gameKey: string): ClubTable | null {
  const held = heldAt(gameKey);
  const isWaiting = useWaiting(held?.clubId).some(({ note }) => note.key === gameKey);
  const isLate = useHasLasted(isWaiting, SENDING_MS);
  const [heard, setHeard] = useState<readonly ClubGame[]>([]);
  const hear = (games: readonly ClubGame[]): void => setHeard((known) => latestOf([...known, ...games]));
  useEffect(() => (held ? followGame(held.clubId, held.note.id, hear) : undefined), [held?.clubId, held?.note.id]);
  const info = held && knownClub(held.clubId);
  if (!held || !info) return null;
  const { clubId, note } = held;
  const seating = (saved: string): Seating => seatingOf(info, note.seats, JSON.parse(saved));
  const sheet = `#/club/${clubId}/game/${note.id}`;
  const members = note.seats.map(({ member }) => member);
  const heldIds = (clubOn(clubId).notes?.games ?? []).map(({ id }) => id);
  const begunAt = heard.find(({ id }) => id === note.id)?.startedAt ?? 0;
  const rematch = heard.find(
    (game) =>
      game.startedAt > begunAt && !heldIds.includes(game.id) && isInPlay(game) && isRematchOf({ members }, game),
  );
  const trouble = note.refused
    ? describeRefusal(note.refused)
    : !info.you && isLate && t('This device is no longer a keeper.');
  return {
    subtitle: isLate ? t('Not sent yet · {club}', { club: info.name }) : info.name,
    trouble: trouble ? (
      <p class="remark refusal" role="status">
        <a href={note.refused ? sheet : `#/club/${clubId}`}>{trouble}</a>
      </p>
    ) : null,
    memberSeats: (saved) => seating(saved).flatMap((id, seat) => (id ? seat : [])),
    sheet,
    rematchId: () => rematchId(note.id, eveningOf(new Date()).from, [...heldIds, ...heard.map(({ id }) => id)]),
    rematch: rematch ? `club/${clubId}/game/${rematch.id}` : null,
    link: (
      <a class="button" href={`#/club/${clubId}`}>
        {t('To the club')}
      </a>
    ),
    absentFrom(saved) {
      const byId = membersById(info);
      const seated = seating(saved).map((id) => byId.get(id ?? ''));
      return info.members.filter((member) => !seated.includes(member)).map(({ name }) => name);
    },
    enrol: (name) => void enrol(clubId, name),
    holdRematch: (key, saved, order) =>
      holdGame(
        clubId,
        key,
        order.map((seat) => seating(saved)[seat] ?? null),
      ),
  };
}
