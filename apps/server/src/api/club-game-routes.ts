// What keepers send: members, games, and their mending.
import { cleanName } from '@zilch-dice/engine/play';
import { apiError } from '@zilch-dice/protocol';
import { type Handler, Hono } from 'hono';
import * as v from 'valibot';
import type { Change, Clubs, Errand } from '../clubs/clubs.js';
import { count, gameIn, reseat, takeGame } from '../clubs/games.js';
import { mergeMember, nameMember } from '../clubs/members.js';
import { setUndone } from '../clubs/undo.js';
import { parseBody } from '../parse-body.js';
import { ID, SEATING } from '../thinking/batch-schema.js';
import { asKeeper, checkId } from './club-request.js';
import type { Limits } from './limits.js';
import type { Env } from './request.js';

const MEMBER = v.object({ name: v.string() });
const BAD_MEMBER = apiError('badBody', { shape: '{"name": "Ann"}' });
const MERGE = v.object({ into: ID });
const BAD_MERGE = apiError('badBody', { shape: '{"into": "…"}' });
const MEND = v.union([v.object({ counts: v.boolean() }), v.object({ members: SEATING })]);
const BAD_MEND = apiError('badBody', { shape: '{"counts": false} | {"members": ["ann", null]}' });
const UNDO = v.object({ undone: v.boolean() });
const BAD_UNDO = apiError('badBody', { shape: '{"undone": true}' });

/** `item` is the id of the member, the game or the entry that the path names. */
type Plan = (
  errand: Errand,
  item: string,
  body: string,
  reply: Record<string, unknown>,
) => Change | null | Promise<Change | null>;

export function clubGameRoutes(clubs: Clubs, limits: Limits): Hono<Env> {
  const write =
    (plan: Plan): Handler<Env> =>
    async (request) =>
      request.json(
        await asKeeper(request, clubs, (errand, ...rest) => plan(errand, checkId(request.req.param('item')), ...rest)),
      );
  return new Hono<Env>()
    .put(
      '/:id/members/:item',
      limits.entries,
      write((errand, id, body) => nameMember(errand, id, cleanName(parseBody(body, MEMBER, BAD_MEMBER).name))),
    )
    .post(
      '/:id/members/:item/merge',
      limits.entries,
      write((errand, id, body) => mergeMember(errand, id, parseBody(body, MERGE, BAD_MERGE).into)),
    )
    .put(
      '/:id/games/:item',
      limits.entries,
      write(async (errand, id, body, reply) => {
        const [copy, change] = await takeGame(errand, id, body);
        reply.copy = copy;
        return change;
      }),
    )
    .patch(
      '/:id/games/:item',
      limits.entries,
      write((errand, id, body) => {
        const [mend, game] = [parseBody(body, MEND, BAD_MEND), gameIn(errand, id)];
        return 'counts' in mend ? count(errand, game, mend.counts) : reseat(errand, game, mend.members);
      }),
    )
    .patch(
      '/:id/log/:item',
      limits.entries,
      write((errand, id, body) => setUndone(errand, id, parseBody(body, UNDO, BAD_UNDO).undone)),
    );
}
