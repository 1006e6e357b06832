import type { Api } from '@zilch-dice/client';
import { importGame } from '../storage/add-games.js';
import { isHeld } from '../storage/games.js';
import { holdSeat, seatAt } from './seats.js';

/** Puts a finished online game among the past games, and returns its key there. */
export async function keepGame({ id, token }: Api, text: string, ownSeat: number | null): Promise<string> {
  const key = await importGame({ text, ownSeat });
  if (token && !isHeld(key)) holdSeat(id, { token, endedAt: seatAt(id)?.endedAt ?? Date.now() });
  return key;
}
