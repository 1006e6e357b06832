// What the routes about clubs share: who may write, and what a path or a query says.
import type { Period } from '@zilch-dice/engine/library';
import { apiError, CLUB_ID, type Role } from '@zilch-dice/protocol';
import { type Change, type Clubs, type Errand, receiptOf } from '../clubs/clubs.js';
import { newId } from '../secrets.js';
import { callerOf, type Request } from './request.js';

/** What a waiting write is counted as, beside its body. */
export const WRITE_BYTES: number = 32 * 1024;

export function checkId(id: string | undefined): string {
  if (!CLUB_ID.test(id ?? '')) throw apiError('badId');
  return id as string;
}

function errandOf(request: Request, clubs: Clubs, needs: Role): Errand {
  const { person } = callerOf(request);
  const club = clubs.get(request.req.param('id') ?? '');
  const keeper = clubs.keepers.find(club.id, person);
  if (!keeper) throw apiError('notKeeper');
  if (needs === 'organiser' && keeper.role !== needs) throw apiError('notOrganiser');
  const entryId = checkId(request.req.query('change') ?? newId());
  return { clubs, club, by: { number: keeper.number, name: keeper.name }, entryId };
}

/**
 * Makes a keeper's change in its turn, and gives the reply. `plan` may add to that reply. A request whose `?change=` is
 * in the log already has been done, and changes nothing.
 */
export async function asKeeper(
  request: Request,
  clubs: Clubs,
  plan: (errand: Errand, body: string, reply: Record<string, unknown>) => Change | null | Promise<Change | null>,
  needs: Role = 'keeper',
): Promise<object> {
  const { id } = errandOf(request, clubs, needs).club;
  const body = await request.req.text();
  return clubs.writes.run(id, WRITE_BYTES + body.length, async () => {
    // The club and its keepers may have changed while this waited.
    const [errand, reply] = [errandOf(request, clubs, needs), {}];
    const change = await plan(errand, body, reply);
    if (change && !clubs.log.has(id, errand.entryId)) clubs.change(errand.club, change);
    return { ...reply, receipt: receiptOf(clubs.get(id)) };
  });
}

const INSTANT = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/i;

/** A date alone is its midnight in UTC. A time needs its zone, since the server's own means nothing to a reader. */
export function periodOf({ req }: Request): Period {
  const read = (name: string, otherwise: number): number => {
    // A plus sign that was not escaped arrives as a space.
    const text = req.query(name)?.trim().replace(' ', '+');
    if (!text) return otherwise;
    const [, day = ''] = INSTANT.exec(text) ?? [];
    const instant = Date.parse(text.toUpperCase());
    // `Date` takes 30 February for a day in March.
    if (Number.isNaN(instant) || new Date(day).toJSON()?.slice(0, 10) !== day) throw apiError('badPeriod', { name });
    return instant;
  };
  return { from: read('from', Number.NEGATIVE_INFINITY), to: read('to', Number.POSITIVE_INFINITY) };
}
