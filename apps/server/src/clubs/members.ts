// Adding, renaming and merging members. Each gives the change to make, or null where there is none.
import { ALL_TIME } from '@zilch-dice/engine/library';
import { apiError, CLUB_LIMITS, type Member, membersById } from '@zilch-dice/protocol';
import type { ClubDetails } from '../storage/club-records.js';
import { type Change, type Errand, entryOf } from './clubs.js';

type Roll = Pick<ClubDetails, 'members' | 'merged'>;

export function checkRoom(roll: Roll): Roll {
  if (roll.members.length > CLUB_LIMITS.members || roll.merged.length > CLUB_LIMITS.merged)
    throw apiError('clubFull', CLUB_LIMITS);
  return roll;
}

/** The one with this id, whether or not they have been merged into another. */
export function findMember({ members, merged }: Roll, id: string): Member | undefined {
  return [...members, ...merged].find((member) => member.id === id);
}

export function renamed({ members, merged }: Roll, id: string, name: string): Roll {
  const rename = <Named extends Member>(member: Named): Named => (member.id === id ? { ...member, name } : member);
  return { members: members.map(rename), merged: merged.map(rename) };
}

export function nameMember(errand: Errand, id: string, name: string): Change | null {
  const { details } = errand.club;
  const known = findMember(details, id);
  if (!known) return { details: checkRoom({ members: [...details.members, { id, name }], merged: details.merged }) };
  if (known.name === name) return null;
  const entry = entryOf(errand, { type: 'renamed', member: id, from: known.name, to: name });
  return { details: renamed(details, id, name), entries: [{ entry }] };
}

/** The roll with two present members made one. Refuses if they sat in one game that counts. */
export async function withMerge({ clubs, club }: Errand, from: Member, into: Member): Promise<Roll> {
  const { members, merged } = club.details;
  const byId = membersById(club.details);
  const sits = (seating: readonly (string | null)[], member: Member): boolean =>
    seating.some((id) => byId.get(id ?? '')?.id === member.id);
  const games = await clubs.outlines.within(club.id, ALL_TIME);
  if (games.some((game) => game.counts && sits(game.members, from) && sits(game.members, into)))
    throw apiError('satTogether', { name: from.name, other: into.name });
  return checkRoom({
    members: members.filter(({ id }) => id !== from.id),
    merged: [...merged, { ...from, into: into.id }],
  });
}

export async function mergeMember(errand: Errand, id: string, intoId: string): Promise<Change | null> {
  const byId = membersById(errand.club.details);
  const [from, into] = [byId.get(id), byId.get(intoId)];
  if (!from) throw apiError('notInClub');
  if (!into) throw apiError('unknownMember', { id: intoId });
  if (id === intoId) throw apiError('sameMember');
  if (from === into) return null;
  const entry = entryOf(errand, { type: 'merged', member: from.id, into: into.id, from: from.name, to: into.name });
  return { details: await withMerge(errand, from, into), entries: [{ entry }] };
}
