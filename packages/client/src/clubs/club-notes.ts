// What a device remembers about a club. It is plain data.
import type { Action } from '@zilch-dice/engine';
import { isSamePerson } from '@zilch-dice/engine/library';
import { isPerson } from '@zilch-dice/engine/play';
import {
  type ClubInfo,
  type ErrorBody,
  isKept,
  membersById,
  type Receipt,
  type Seating,
  toldApart,
} from '@zilch-dice/protocol';
import type { ClubChange } from './club-api.js';

/** A seat by the name with which it joined the game. Null is a guest or a computer. */
export interface SeatNote {
  readonly name: string;
  readonly member: string | null;
}

/** A game of the club's that this device holds, under `key`. A `stamp` is that of the copy that it is about. */
export interface GameNote {
  readonly id: string;
  readonly key: string;
  readonly seats: readonly SeatNote[];
  readonly sent: { readonly stamp: string; readonly receipt: Receipt } | null;
  readonly refused: (ErrorBody & { readonly stamp: string }) | null;
}

export interface ChangeNote {
  readonly id: string;
  readonly change: ClubChange;
  /** Null until the club has answered. */
  readonly receipt: Receipt | null;
}

export interface ClubNotes {
  /** What the server last said. */
  readonly info: ClubInfo;
  /** Only on the device that made the club. */
  readonly key: string | null;
  readonly changes: readonly ChangeNote[];
  readonly games: readonly GameNote[];
  /** A restore has undone this organiser's dropping of the keepers, and they have yet to look. */
  readonly areKeepersBack?: boolean;
}

/** The part of a saved game's JSON that says who sat down. */
export interface SavedSeats {
  readonly players: readonly { readonly kind: string; readonly name: string }[];
  readonly actions: readonly Action[];
}

/** Random letters and digits. Over plain HTTP a browser has no `randomUUID`. */
export function randomId(length = 12): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => (byte % 32).toString(32)).join('');
}

/** It has 130 bits. */
export function randomSecret(): string {
  return randomId(26);
}

/** Changes whenever the device's copy of a game does, or who is said to have sat in it. */
export function stampOf({ seats }: Pick<GameNote, 'seats'>, revision: number): string {
  return `${revision} ${seats.map(({ member }) => member)}`;
}

/** The club with this device's new members and its draw, whether or not they have arrived. Namesakes are numbered. */
export function clubAsKnown({ info, changes }: ClubNotes): ClubInfo {
  let { members, evening } = info;
  const byId = membersById(info);
  for (const { change } of changes.filter(({ receipt }) => !receipt || !isKept(info, receipt))) {
    if (change.type === 'add' && !byId.has(change.member))
      members = [...members, { id: change.member, name: change.name }];
    if (change.type === 'draw' && change.evening.at > (evening?.at ?? 0)) evening = change.evening;
  }
  return { ...info, members: toldApart(members), evening };
}

function seatsAsJoined({ players, actions }: SavedSeats): { kind: string; name: string }[] {
  return [
    ...players,
    ...actions.flatMap((action) => (action.type === 'join' ? { kind: 'human', name: action.name } : [])),
  ];
}

export function seatNotes(saved: SavedSeats, members: Seating): SeatNote[] {
  return seatsAsJoined(saved).map(({ name }, seat) => ({ name, member: members[seat] ?? null }));
}

/** Who sits in a game. A seat that has no note, as when someone has just joined, is the member with its name, if any. */
export function seatingOf(club: ClubInfo, notes: readonly SeatNote[], saved: SavedSeats): Seating {
  const [seats, byId] = [seatsAsJoined(saved), membersById(club)];
  const seating = seats.map(({ name }, seat) => (notes[seat]?.name === name ? notes[seat].member : undefined));
  for (const [at, seat] of seats.entries()) {
    if (seating[at] !== undefined) continue;
    const named = [...club.members, ...club.merged].find(({ name }) => isSamePerson(name, seat.name));
    const member = named && byId.get(named.id);
    const isFree = member && !seating.some((id) => byId.get(id ?? '') === member);
    seating[at] = isFree && isPerson(seat) ? named.id : null;
  }
  return seating as Seating;
}
