// Version 0.2 had a token for each seat, and no person. Its notes are named by a hash of their table's address, so each
// can be brought up to date only once that address is known.
import type { Api, Me } from '@zilch-dice/client/internal';
import { writeNote } from '../storage/notes.js';
import { addTokens, notePathFor } from './person.js';
import { seatsAt } from './seats.js';

/** Makes the seats that version 0.2 noted this user's own: at each table, those under the first name. */
export async function adoptSeats(me: Me, tables: readonly Api[]): Promise<void> {
  for (const table of tables) {
    const seats = seatsAt(table);
    const own = seats.filter(({ name, isSorted }) => !isSorted && name === seats[0]?.name);
    if (own.length === 0) continue;
    addTokens(me.server, own.map(({ token }) => token).reverse());
    const sorted = seats.map((seat) => ({ ...seat, isSorted: true }));
    writeNote(notePathFor('seats', table.url), sorted);
  }
  await me.gather();
}
