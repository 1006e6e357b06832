// Taking in a game, and mending one. Each gives the change to make, or null where there is none.
import { isPerson } from '@zilch-dice/engine/play';
import {
  apiError,
  CLUB_LIMITS,
  type ClubGame,
  type GameOutline,
  type Member,
  type Mend,
  membersById,
  type Seating,
  type SentGame,
} from '@zilch-dice/protocol';
import type { StoredVersion } from '../storage/club-log.js';
import type { ClubDetails } from '../storage/club-records.js';
import { type Change, type Errand, entryOf, seatingIn } from './clubs.js';

export function gameIn({ clubs, club }: Pick<Errand, 'clubs' | 'club'>, id: string): ClubGame {
  const game = clubs.games.find(club.id, id);
  if (!game) throw apiError('notInClub');
  return game;
}

export function checkSpaceFor({ clubs, club }: Errand, newGames: number): void {
  if (clubs.games.count(club.id) + newGames > CLUB_LIMITS.games) throw apiError('clubFull', CLUB_LIMITS);
}

/** Refuses unless each seat has a member of the club or nobody. */
export function checkMembers(details: ClubDetails, { players }: GameOutline, members: Seating): void {
  const byId = membersById(details);
  if (members.length !== players.length) throw apiError('seatingLength');
  for (const id of members) if (id !== null && !byId.has(id)) throw apiError('unknownMember', { id });
  if (players.some((player, seat) => !isPerson(player) && members[seat] !== null)) throw apiError('computerSeat');
}

/** The two seats' members, as they were given, if one member has both. */
function twinsIn(details: ClubDetails, members: Seating): [Member, Member] | null {
  const [now, named] = [seatingIn(details)(members), [...details.members, ...details.merged]];
  const second = now.findIndex((id, seat) => id !== null && now.indexOf(id) < seat);
  if (second === -1) return null;
  const memberAt = (seat: number): Member => named.find(({ id }) => id === members[seat]) as Member;
  return [memberAt(now.indexOf(now[second] ?? null)), memberAt(second)];
}

export function checkOneSeatEach(details: ClubDetails, members: Seating): void {
  const [twin] = twinsIn(details, members) ?? [];
  if (twin) throw apiError('sitsTwice', { name: membersById(details).get(twin.id)?.name ?? '' });
}

/** A game in which two members who have since been merged both sat cannot count. */
export function checkMayCount(details: ClubDetails, members: Seating): void {
  const twins = twinsIn(details, members);
  if (twins) throw apiError('satTogether', { name: twins[0].name, other: twins[1].name });
}

/** A seat keeps its old id while that still stands for the member who is given, so that a merge can be undone. */
function keepingOldIds(details: ClubDetails, old: Seating, given: Seating): Seating {
  const [was, now] = [old, given].map(seatingIn(details)) as [Seating, Seating];
  return given.map((id, seat) => (was[seat] === now[seat] ? (old[seat] ?? null) : id));
}

function logged(
  errand: Errand,
  type: Extract<Mend, { game: string }>['type'],
  game: GameOutline,
  version?: StoredVersion,
  replaced?: GameOutline,
): Change['entries'] {
  const totalsOf = ({ players }: GameOutline): number[] => players.map(({ total }) => total);
  const totals = replaced && { from: totalsOf(replaced), to: totalsOf(game) };
  const names = game.players.map(({ name }) => name);
  return [{ entry: entryOf(errand, { type, game: game.id, names, totals }), version }];
}

export function versionOf({ clubs, club }: Errand, { id, members }: ClubGame): StoredVersion {
  return { text: clubs.games.saveOf(club.id, id).text, members };
}

/** The change that says who sat where. Once the game is over, it goes in the log. */
export function reseat(errand: Errand, game: ClubGame, given: Seating): Change | null {
  const { details } = errand.club;
  checkMembers(details, game, given);
  const members = keepingOldIds(details, game.members, given);
  if (String(members) === String(game.members)) return null;
  checkOneSeatEach(details, members);
  const entries = game.isOver ? logged(errand, 'reseated', game, versionOf(errand, game)) : [];
  return { games: [{ game: { ...game, members } }], entries };
}

export function count(errand: Errand, game: ClubGame, counts: boolean): Change | null {
  if (game.counts === counts) return null;
  if (counts) checkMayCount(errand.club.details, game.members);
  return { games: [{ game: { ...game, counts } }], entries: logged(errand, counts ? 'counted' : 'setAside', game) };
}

/** Keeps the later of two copies. Where they have forked, it keeps the one that the sender has chosen, and logs the other. */
export async function takeGame(errand: Errand, id: string, body: string): Promise<[SentGame['copy'], Change | null]> {
  const { clubs, club, by } = errand;
  const known = clubs.games.find(club.id, id);
  const before = known && versionOf(errand, known);
  const sent = await clubs.experts.replay(club.id, (it) => it.replaySent(body, id, before?.text ?? null));
  const { text, outline, kinship, choice } = sent;
  checkMembers(club.details, outline, sent.members);
  if (known && kinship === 'same') return ['same', reseat(errand, known, sent.members)];
  if (kinship === 'earlier') return ['earlier', null];
  if (kinship === 'forked' && !choice) throw apiError('forked');
  if (kinship === 'forked' && choice === 'club')
    return ['earlier', { entries: logged(errand, 'chosen', outline, { text, members: sent.members }) }];

  checkOneSeatEach(club.details, sent.members);
  const save = { text, keeper: by };
  if (!known || !before) {
    checkSpaceFor(errand, 1);
    return ['new', { games: [{ game: { ...outline, members: sent.members, counts: true }, save }] }];
  }
  const members = keepingOldIds(club.details, known.members, sent.members);
  const game = { ...outline, members, startedAt: known.startedAt, counts: known.counts };
  const type = kinship === 'forked' ? 'chosen' : known.isOver && 'corrected';
  return ['later', { games: [{ game, save }], entries: type ? logged(errand, type, outline, before, known) : [] }];
}
