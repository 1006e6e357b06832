// The clubs that this browser follows or keeps. Their notes hold invitations, so none goes into an export.
import type { ClubNotes } from '@zilch-dice/client/internal';
import * as v from 'valibot';
import { listKeys, type Preference, preference } from './local.js';
import { ONLINE_PREFIX } from './online-notes.js';

export const CLUB_NOTES = `${ONLINE_PREFIX}club:`;
/** Tonight's games, as they were last heard of. */
export const CLUB_TONIGHT = `${ONLINE_PREFIX}tonight:`;

/** The club that was open last, and when. */
export const lastClub = preference(`${ONLINE_PREFIX}last-club`, v.object({ id: v.string(), at: v.number() }), {
  id: '',
  at: 0,
});

const list = v.array(v.unknown());
const outline = v.object({ info: v.object({ name: v.string(), members: list }), changes: list, games: list });
const byId = new Map<string, Preference<ClubNotes | null>>();

export function clubNotes(id: string): Preference<ClubNotes | null> {
  const notes =
    byId.get(id) ??
    preference<ClubNotes | null>(
      CLUB_NOTES + id,
      v.custom<ClubNotes>((it) => v.is(outline, it)),
      null,
    );
  byId.set(id, notes);
  return notes;
}

export function clubIds(): string[] {
  return listKeys(CLUB_NOTES).filter((id) => clubNotes(id).value);
}
