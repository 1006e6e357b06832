import * as v from 'valibot';
import { preference } from '../storage/local.js';

/** A finished table's seat is kept for a while, so that its link still leads to the same seat and a rematch. */
const FINISHED_KEPT = 20;

export interface HeldSeat {
  readonly token: string;
  /** Its game is over, and is among the past games. */
  readonly isDone: boolean;
}

/** This browser's seats at online tables, by the table's id, oldest first. */
export const seats = preference<Readonly<Record<string, HeldSeat>>>(
  'seats',
  v.record(v.string(), v.object({ token: v.string(), isDone: v.boolean() })),
  {},
);

export function tokenFor(id: string): string | null {
  return Object.hasOwn(seats.value, id) ? (seats.value[id]?.token ?? null) : null;
}

export function openTableIds(): string[] {
  return Object.keys(seats.value).filter((id) => !seats.value[id]?.isDone);
}

/** Null forgets the seat. */
export function holdSeat(id: string, seat: HeldSeat | null): void {
  const all = Object.entries(seats.value).filter(([other]) => other !== id);
  if (seat) all.push([id, seat]);
  const dropped = all.filter(([, { isDone }]) => isDone).slice(0, -FINISHED_KEPT);
  seats.value = Object.fromEntries(all.filter((held) => !dropped.includes(held)));
  if (seat) void navigator.storage?.persist?.();
}
