import * as v from 'valibot';
import { preference } from '../storage/local.js';

/** A finished table's seat is kept for a while, so that its link still leads to the same seat and a rematch. */
const FINISHED_KEPT = 20;
const REMATCH_SOUGHT_MS = 24 * 60 * 60 * 1000;

export interface HeldSeat {
  readonly token: string;
  /** When its finished game was put among the past games. */
  readonly endedAt: number | null;
}

/** This browser's seats at online tables, by the table's id, oldest first. */
const seats = preference<Readonly<Record<string, HeldSeat>>>(
  'seats',
  v.record(v.string(), v.object({ token: v.string(), endedAt: v.nullable(v.number()) })),
  {},
);

export function seatAt(id: string): HeldSeat | undefined {
  return Object.hasOwn(seats.value, id) ? seats.value[id] : undefined;
}

export function tokenFor(id: string): string | null {
  return seatAt(id)?.token ?? null;
}

/** The tables that are open, and those so lately finished that they may have a rematch. Newest first. */
export function liveTableIds(): string[] {
  const isLive = ({ endedAt }: HeldSeat): boolean => endedAt === null || Date.now() - endedAt < REMATCH_SOUGHT_MS;
  return Object.entries(seats.value)
    .flatMap(([id, seat]) => (isLive(seat) ? [id] : []))
    .reverse();
}

/** Null forgets the seat. */
export function holdSeat(id: string, seat: HeldSeat | null): void {
  const all = Object.entries(seats.value).filter(([other]) => other !== id);
  if (seat) all.push([id, seat]);
  const dropped = all.filter(([, { endedAt }]) => endedAt !== null).slice(0, -FINISHED_KEPT);
  seats.value = Object.fromEntries(all.filter((held) => !dropped.includes(held)));
  if (seat) void navigator.storage?.persist?.();
}
