// The earlier holders of a seat, who may take it back.
import { RECLAIM_DAYS } from '@zilch-dice/protocol';
import type { Former, StoredSeat } from '../storage/records.js';
import { DAY_MS } from '../storage/tables.js';

/** The most earlier holders that a seat remembers. If there are more, it remembers the earliest. */
const MOST_FORMERS = 500;

function claimsTo({ formers = [] }: StoredSeat): Former[] {
  return formers.filter(({ lostAt }) => Date.now() - lostAt < RECLAIM_DAYS * DAY_MS);
}

export function mayReclaim(person: string, seat: StoredSeat): boolean {
  return claimsTo(seat).some((former) => former.person === person);
}

export function formerSeatOf(person: string, seats: readonly StoredSeat[]): number | null {
  const seat = seats.findIndex((it) => mayReclaim(person, it));
  return seat === -1 ? null : seat;
}

/** Who may take a seat back from `holder`: the people who held it before `holder` first did. */
export function formersBefore(holder: string, formers: readonly Former[]): Former[] {
  const own = formers.findIndex(({ person }) => person === holder);
  return formers.slice(0, own === -1 ? MOST_FORMERS : own);
}

export function passSeat(seat: StoredSeat, person: string): StoredSeat {
  const formers = [...claimsTo(seat), { person: seat.person as string, lostAt: Date.now() }];
  return { ...seat, person, bot: undefined, formers: formersBefore(person, formers) };
}
