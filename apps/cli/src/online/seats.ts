// The names under which seats were taken here. Two people may share a login, and only the first is its person.
import { Api, ifRefused } from '@zilch-dice/client/internal';
import { cleanName } from '@zilch-dice/engine/play';
import * as v from 'valibot';
import { about } from '../errors.js';
import { readNote, writeNote } from '../storage/notes.js';
import { notePathFor } from './person.js';

/** `isSorted` marks a seat that `adoptSeats` has no more to do with. */
const SEATS = v.array(v.looseObject({ name: v.string(), token: v.string() }));

export function seatsAt({ url }: Api): v.InferOutput<typeof SEATS> {
  return readNote(notePathFor('seats', url), SEATS) ?? [];
}

export function rememberSeat(api: Api, name: string): void {
  const others = seatsAt(api).filter((seat) => seat.token !== api.token || seat.name !== name);
  writeNote(notePathFor('seats', api.url), [...others, { name, token: api.token, isSorted: true }], 'your seat');
}

/**
 * The latest seat taken here that is still good. With a name, only the seat taken under it. `aliases` are other
 * addresses of the same table on the same host.
 */
export async function rememberedSeat(address: Api, aliases: readonly Api[], name?: string): Promise<Api | null> {
  const seats = [...aliases, address].flatMap(seatsAt).filter((seat) => name === undefined || seat.name === name);
  for (const { token } of seats.reverse()) {
    const api = new Api(address.server, address.id, token);
    const info = await api.info().catch(ifRefused([401], null));
    if (info && (info.you !== null || info.formerSeat !== null)) return api;
  }
  return null;
}

export function givenName(name: string | undefined): string | undefined {
  return name === undefined ? undefined : about('--name', () => cleanName(name));
}
