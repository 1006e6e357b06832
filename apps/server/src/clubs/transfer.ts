// A whole club as one file, and the way back in.
import { setImmediate } from 'node:timers/promises';
import { ALL_TIME } from '@zilch-dice/engine/library';
import { apiError, CLUB_FILE, membersById } from '@zilch-dice/protocol';
import type { StoredClub } from '../storage/club-records.js';
import type { Change, Clubs, Errand } from './clubs.js';
import { checkMembers, checkOneSeatEach, checkSpaceFor } from './games.js';
import { checkRoom, findMember } from './members.js';

/** An object as JSON, with one more key whose value is JSON already. */
export function withJson(object: object, key: string, json: string): string {
  return `${JSON.stringify(object).slice(0, -1)},"${key}":${json}}`;
}

/** The file, a game at a time, so that no large club is ever all in memory. */
export async function* exportClub(clubs: Clubs, club: StoredClub): AsyncGenerator<string> {
  const { id } = club;
  const ids = await clubs.read(club, 'ids', async () =>
    (await clubs.outlines.within(id, ALL_TIME)).map((game) => game.id),
  );
  const [{ name, rules, members, merged }, log] = [clubs.get(id).details, clubs.log.of(id)];
  yield `${JSON.stringify({ ...CLUB_FILE, name, rules, members, merged }).slice(0, -1)},"games":[`;
  for (const [at, gameId] of ids.entries()) {
    const { members, counts, startedAt } = clubs.games.find(id, gameId) ?? {};
    yield `${at ? ',' : ''}\n${withJson({ members, counts, startedAt }, 'game', clubs.games.saveOf(id, gameId).text)}`;
    await setImmediate();
  }
  yield '],"log":[';
  for (const [at, entry] of log.entries()) {
    const version = clubs.log.versionIn(id, entry.id);
    const json = version ? withJson({ members: version.members }, 'game', version.text) : 'null';
    yield `${at ? ',' : ''}\n${withJson(entry, 'version', json)}`;
    await setImmediate();
  }
  yield ']}\n';
}

/** Adds what the club lacks from a part of a file, and leaves what it has, so a part can be sent again. */
export async function importBatch(errand: Errand, body: string): Promise<Change> {
  const { clubs, club } = errand;
  const batch = await clubs.experts.replay(club.id, (it) => it.replayBatch(body));
  const isNew = ({ id }: { id: string }): boolean => !findMember(club.details, id);
  const roll = checkRoom({
    members: [...club.details.members, ...batch.members.filter(isNew)],
    merged: [...club.details.merged, ...batch.merged.filter(isNew)],
  });
  // An id that comes twice, or a merge into nobody, leaves fewer ids than names.
  if (membersById(roll).size !== roll.members.length + roll.merged.length)
    throw apiError('badBody', {
      shape: '{"members": [{"id": "a", "name": "Ann"}], "merged": [{"id": "b", "name": "Annie", "into": "a"}]}',
    });
  const details = { ...club.details, ...roll };
  const games = batch.games.filter(({ outline }) => !clubs.games.find(club.id, outline.id));
  for (const { outline, members, counts } of games) {
    checkMembers(details, outline, members);
    if (counts) checkOneSeatEach(details, members);
  }
  checkSpaceFor(errand, games.length);
  return {
    details: roll,
    games: games.map(({ text, outline, ...rest }) => ({ game: { ...outline, ...rest }, save: { text, keeper: null } })),
    entries: batch.log
      .filter(({ id }) => !clubs.log.has(club.id, id))
      .map(({ version, ...entry }) => ({ entry, version })),
  };
}
