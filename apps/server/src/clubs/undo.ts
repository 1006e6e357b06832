// Undoing an entry of the log, and making it again.
import { apiError, type LogEntry, type Mend, membersById } from '@zilch-dice/protocol';
import type { StoredVersion } from '../storage/club-log.js';
import type { Change, Errand } from './clubs.js';
import { checkMayCount, checkMembers, gameIn, versionOf } from './games.js';
import { checkRoom, findMember, renamed, withMerge } from './members.js';

/** What a mend changed. Mends of one thing are undone from the latest back, or one would wipe out another. */
function subjectOf(mend: Mend): string {
  if (!('game' in mend)) return `${mend.type} ${mend.member}`;
  return `${mend.type === 'setAside' || mend.type === 'counted' ? 'counts' : 'version'} ${mend.game}`;
}

/** The club and the log trade their versions of a game. */
async function swapVersions(errand: Errand, entryId: string, gameId: string): Promise<[Change, StoredVersion]> {
  const { clubs, club, by } = errand;
  const [known, logged] = [gameIn(errand, gameId), clubs.log.versionIn(club.id, entryId)];
  if (!logged) throw apiError('notInClub');
  const present = versionOf(errand, known);
  const { text, outline } = await clubs.experts.replay(club.id, (it) => it.restoreVersion(logged.text, present.text));
  checkMembers(club.details, outline, logged.members);
  if (known.counts) checkMayCount(club.details, logged.members);
  const game = { ...outline, members: logged.members, startedAt: known.startedAt, counts: known.counts };
  return [{ games: [{ game, save: { text, keeper: by } }] }, present];
}

async function reverse(errand: Errand, { id, mend }: LogEntry, isUndo: boolean): Promise<[Change, StoredVersion?]> {
  const { details } = errand.club;
  if (mend.type === 'renamed') return [{ details: renamed(details, mend.member, isUndo ? mend.from : mend.to) }];
  if (mend.type === 'merged') {
    const [member, into] = [findMember(details, mend.member), membersById(details).get(mend.into)];
    const isMerged = details.merged.some((it) => it.id === mend.member);
    if (!member || !into || isMerged !== isUndo || into.id === member.id) throw apiError('mendedSince');
    if (!isUndo) return [{ details: await withMerge(errand, member, into) }];
    const members = [...details.members, { id: member.id, name: member.name }];
    return [{ details: checkRoom({ members, merged: details.merged.filter((it) => it !== member) }) }];
  }
  if (mend.type !== 'setAside' && mend.type !== 'counted') return swapVersions(errand, id, mend.game);
  const game = { ...gameIn(errand, mend.game), counts: (mend.type === 'setAside') === isUndo };
  if (game.counts) checkMayCount(details, game.members);
  return [{ games: [{ game }] }];
}

/** Null if the entry is as wanted already. */
export async function setUndone(errand: Errand, id: string, isUndo: boolean): Promise<Change | null> {
  const log = errand.clubs.log.of(errand.club.id);
  const at = log.findIndex((entry) => entry.id === id);
  const entry = log[at];
  if (!entry) throw apiError('notInClub');
  if ((entry.undone !== null) === isUndo) return null;
  const related = (it: LogEntry): boolean => subjectOf(it.mend) === subjectOf(entry.mend);
  if (log.slice(at + 1).some((later) => related(later) && !later.undone)) throw apiError('mendedSince');
  const [change, version] = await reverse(errand, entry, isUndo);
  return {
    ...change,
    entries: [{ entry: { ...entry, undone: isUndo ? { at: Date.now(), by: errand.by } : null }, version }],
  };
}
