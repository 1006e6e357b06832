// The clubs on this device, and the games that it holds for them.
import { type ClubShelf, clubAsKnown, DeviceClub, type GameNote, randomId } from '@zilch-dice/client/internal';
import { isSamePerson } from '@zilch-dice/engine/library';
import { cleanName } from '@zilch-dice/engine/play';
import type { ClubInfo, Seating } from '@zilch-dice/protocol';
import { me } from '../online/me.js';
import { revised } from '../storage/add-games.js';
import { CLUB_NOTES, CLUB_TONIGHT, clubIds, clubNotes } from '../storage/club-notes.js';
import type { GameEntry } from '../storage/database.js';
import { putGames, revisionsOf, storedGame } from '../storage/games.js';
import { readText, remove } from '../storage/local.js';

const clubs = new Map<string, DeviceClub>();
const shelves = new Map<string, ClubShelf>();
let pulledRevision = 0;

function shelfOf(id: string): ClubShelf {
  const shelf: ClubShelf = {
    read: () => clubNotes(id).value,
    write(notes) {
      if (shelves.get(id) === shelf && JSON.stringify(notes) !== readText(CLUB_NOTES + id)) clubNotes(id).value = notes;
    },
    revisions: revisionsOf,
    async load(key) {
      const stored = await storedGame(key);
      return stored && { text: stored.text, revision: stored.entry.revision };
    },
    async replace(key, revision, game) {
      const stored = await storedGame(key);
      if (stored?.entry.revision !== revision) return null;
      const next = revised(stored.entry, game);
      pulledRevision = next.entry.revision;
      return (await putGames([next])) ? next.entry.revision : null;
    },
  };
  shelves.set(id, shelf);
  return shelf;
}

export function clubOn(id: string): DeviceClub {
  const club = clubs.get(id) ?? new DeviceClub(me, id, shelfOf(id));
  clubs.set(id, club);
  return club;
}

/** Its games stay in Past games. An answer that is still on its way finds its shelf gone, and stores nothing. */
export function forgetClub(id: string): void {
  for (const byId of [clubs, shelves]) byId.delete(id);
  for (const kind of [CLUB_NOTES, CLUB_TONIGHT]) remove(kind + id);
}

/** Null until its server has answered once. */
export function knownClub(id: string): ClubInfo | null {
  const notes = clubNotes(id).value;
  return notes && clubAsKnown(notes);
}

/** Whether a game's latest change came from its club. */
export function isFromClub({ revision }: GameEntry): boolean {
  return revision === pulledRevision;
}

export function heldAt(key: string): { clubId: string; note: GameNote } | null {
  for (const clubId of clubIds()) {
    const note = clubNotes(clubId).value?.games.find((it) => it.key === key);
    if (note) return { clubId, note };
  }
  return null;
}

/** Makes a game on this device one of a club's. */
export async function holdGame(clubId: string, key: string, members: Seating): Promise<void> {
  const stored = await storedGame(key);
  if (stored?.entry.summary) clubOn(clubId).hold(stored.entry.summary.id, key, JSON.parse(stored.text), members);
}

/** The id of the member with this name, who is added if there is none. Throws if the name will not do. */
export function enrol(clubId: string, typed: string): string {
  const name = cleanName(typed);
  const known = knownClub(clubId)?.members.find((member) => isSamePerson(member.name, name));
  const member = known?.id ?? randomId();
  if (!known) clubOn(clubId).queue({ type: 'add', member, name });
  return member;
}
