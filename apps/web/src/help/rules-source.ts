import type { Rules } from '@zilch-dice/engine';
import { isPurpose, rulesOf, tableFor } from '../set-up/tables.js';
import { storedGame } from '../storage/games.js';

/** The rules of a set-up table or of a stored game. With neither, they are the ones that Play would use. */
export async function rulesFrom(source: string): Promise<Rules> {
  if (isPurpose(source)) return rulesOf(tableFor(source));
  return (source ? (await storedGame(source))?.entry.summary?.rules : undefined) ?? rulesOf(tableFor('play'));
}
