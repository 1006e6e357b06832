import { ApiError, apiError } from '@zilch-dice/protocol';
import type { Caller } from '../storage/people.js';
import type { Found, StoredRoom } from '../storage/records.js';
import { formersBefore } from './formers.js';
import type { Rooms } from './rooms.js';

/** Makes the caller and another person one, with all the tables, clubs, devices and codes of both. */
export function mergePeople(rooms: Rooms, caller: Caller, other: string, alsoWrite?: () => void): void {
  if (caller.person === other) return;
  const { tables, people, codes, deeds, keepers } = rooms.services;
  const [mine, theirs] = [tables.idsOf(caller.person), tables.idsOf(other)];
  // The person with fewer tables is merged into the other, so that fewer are written again.
  const [from, to, ids] = mine.length <= theirs.length ? [caller.person, other, mine] : [other, caller.person, theirs];
  const found = ids.flatMap((id) => tables.read(id) ?? []);
  for (const table of found) checkApart(rooms, table, [caller.person, other]);
  const changed = found.map(({ room }) => renamed(room, from, to));
  const write = (): void => {
    people.merge(from, to, caller.device);
    codes.merge(from, to);
    deeds.merge(from, to);
    keepers.merge(from, to);
    alsoWrite?.();
  };
  rooms.change(changed, write, () => {
    for (const stream of rooms.streamsOf(from)) stream.person = to;
  });
  // One of the two may be watching a table where the other has a seat, and must now be shown as seated.
  const shown = new Set(ids);
  for (const id of from === other ? mine : theirs) {
    const room = shown.has(id) ? undefined : rooms.ifOpen(id);
    room?.show(room.stored);
  }
}

/** Refuses if two people are both still playing at a table. The refusal's params have its id. */
function checkApart(rooms: Rooms, { room: { id, seats }, scoreboard }: Found, both: readonly string[]): void {
  const { status, left = [] } = scoreboard ?? rooms.tryToGet(id)?.scoreboard ?? {};
  const [name, other] = both.map(
    (person) => seats.find((seat, at) => seat.person === person && !left.includes(at))?.name,
  );
  if (status === 'over' || name === undefined || other === undefined) return;
  const refusal = apiError('shareTable', { name, other });
  throw new ApiError(refusal.status, { ...refusal.toJSON(), params: { ...refusal.params, tableId: id } });
}

function renamed(room: StoredRoom, from: string, to: string): StoredRoom {
  const rename = (person: string): string => (person === from ? to : person);
  const seats = room.seats.map((seat) => {
    if (seat.person === null) return seat;
    const person = rename(seat.person);
    const formers = (seat.formers ?? []).map((former) => ({ ...former, person: rename(former.person) }));
    return { ...seat, person, formers: formersBefore(person, formers) };
  });
  const isSeated = seats.some(({ person }) => person === to);
  const requests = room.requests
    .map((it) => ({ ...it, person: rename(it.person) }))
    .filter(({ person }) => !isSeated || person !== to);
  return { ...room, seats, requests };
}
