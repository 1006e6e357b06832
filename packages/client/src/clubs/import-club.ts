import { ApiError, CLUB_LIMITS, type ClubFile } from '@zilch-dice/protocol';
import type { Me } from '../me.js';
import { ClubApi, type NewClub } from './club-api.js';

/** A part is kept this small, unless one game is larger, so that a slow line sends it in time. */
const PART_CHARACTERS = 200_000;

function inParts<T>(items: readonly T[]): T[][] {
  const parts: T[][] = [];
  let size = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const { length } = JSON.stringify(item);
    if (size + length > PART_CHARACTERS || parts.at(-1)?.length === CLUB_LIMITS.batchGames) {
      parts.push([]);
      size = 0;
    }
    parts.at(-1)?.push(item);
    size += length;
  }
  return parts;
}

/** Makes a new club from a file, and gives its id. With the same key, it goes on with one that was cut short. */
export async function importClub(
  me: Me,
  { name, rules, members, merged, games, log }: ClubFile,
  organiser: Pick<NewClub, 'keeper' | 'key'>,
  onProgress?: (share: number) => void,
): Promise<string> {
  const token = await me.ensure();
  const id = await ClubApi.create(me.server, token, { name, rules, ...organiser });
  const api = new ClubApi(me.server, id, token);
  // Games with many different rules can be too slow to check together, and yet each be quick enough.
  const send = async (key: 'games' | 'log', items: readonly object[]): Promise<void> => {
    try {
      await api.importPart({ [key]: items });
    } catch (error) {
      if (items.length === 1 || !(error instanceof ApiError) || error.reason !== 'costlyGame') throw error;
      for (const item of items) await send(key, [item]);
    }
  };
  await api.importPart({ members, merged });
  const parts = [
    ...inParts(games).map((it) => ['games', it] as const),
    ...inParts(log).map((it) => ['log', it] as const),
  ];
  for (const [at, [key, items]] of parts.entries()) {
    await send(key, items);
    onProgress?.((at + 1) / parts.length);
  }
  return id;
}
