// Making a club, and who keeps it.
import { LIMITS, type RulesInput } from '@zilch-dice/engine';
import { cleanName } from '@zilch-dice/engine/play';
import { apiError, CLUB_LIMITS, type Evening } from '@zilch-dice/protocol';
import { Hono } from 'hono';
import * as v from 'valibot';
import { type Clubs, receiptOf } from '../clubs/clubs.js';
import { importBatch } from '../clubs/transfer.js';
import { parseBody } from '../parse-body.js';
import { hashOf, idOfKey, newSecret } from '../secrets.js';
import { ID, INSTANT } from '../thinking/batch-schema.js';
import { asKeeper, WRITE_BYTES } from './club-request.js';
import type { Limits } from './limits.js';
import { callerOf, type Env } from './request.js';

const RULES = v.union([v.string(), v.custom<RulesInput>((rules) => typeof rules === 'object' && rules !== null)]);
const SECRET = v.pipe(v.string(), v.regex(/^[\w-]{25,64}$/));
const NEW_CLUB = v.object({
  name: v.string(),
  rules: v.optional(RULES, 'zilch'),
  keeper: v.nullish(v.string()),
  key: v.optional(SECRET),
  invitation: v.optional(SECRET),
});
const DETAILS = v.object({ name: v.optional(v.string()), rules: v.optional(RULES) });
const BAD_CLUB = apiError('badBody', { shape: '{"name": "Thursday Dice", "rules": "farkle"}' });
const ACCEPTANCE = v.object({ invitation: v.string(), name: v.nullish(v.string()) });
const BAD_ACCEPTANCE = apiError('badBody', { shape: '{"invitation": "…", "name": "Ann"}' });
const NEW_INVITATION = v.object({
  dropKeepers: v.optional(v.boolean(), false),
  invitation: v.optional(SECRET, newSecret),
  replaces: v.optional(v.string()),
});
const BAD_INVITATION = apiError('badBody', { shape: '{"dropKeepers": false}' });
const ROLE = v.object({ role: v.literal('organiser') });
const BAD_ROLE = apiError('badBody', { shape: '{"role": "organiser"}' });
const TABLE = v.object({ game: ID, members: v.pipe(v.array(ID), v.maxLength(LIMITS.seats)) });
const EVENING = v.object({ at: INSTANT, tables: v.pipe(v.array(TABLE), v.maxLength(CLUB_LIMITS.members / 2)) });
const BAD_EVENING = apiError('badBody', {
  shape: '{"at": 1800000000000, "tables": [{"game": "g1", "members": ["a", "b"]}]}',
});

/** A phone whose clock is far ahead must not stop every later draw. */
function isLatest(given: Evening, known: Evening | null): boolean {
  return !known || given.at > known.at || known.at > Date.now();
}

export function clubRoutes(clubs: Clubs, limits: Limits): Hono<Env> {
  const { keepers, records, experts } = clubs;
  return new Hono<Env>()
    .post('/', limits.tables, async (request) => {
      callerOf(request);
      const body = parseBody(await request.req.text(), NEW_CLUB, BAD_CLUB);
      const [name, keeper] = [cleanName(body.name), body.keeper ? cleanName(body.keeper) : null];
      const rules = await experts.checkRules(body.rules);
      const [{ person }, id] = [callerOf(request), body.key ? idOfKey(body.key) : newSecret()];
      if (!records.has(id)) {
        const invitation = body.invitation ?? newSecret();
        const details = { name, rules, members: [], merged: [], evening: null, invitation, keepersJoined: 1 };
        const alsoWrite = (): void => keepers.put(id, person, { number: 1, name: keeper, role: 'organiser' });
        clubs.change({ id, details, receipts: [] }, { alsoWrite });
      }
      if (!keepers.find(id, person)) throw apiError('notKeeper');
      return request.json({ id, invitation: clubs.get(id).details.invitation }, 201);
    })
    .get('/', (request) => {
      const mine = keepers.clubsOf(callerOf(request).person).flatMap((id) => records.open(id) ?? []);
      return request.json({ clubs: mine.map(({ id, details }) => ({ id, name: details.name })) });
    })
    .patch('/:id', limits.changes, async (request) => {
      const reply = await asKeeper(request, clubs, async ({ club: { details } }, text) => {
        const { name = details.name, rules } = parseBody(text, DETAILS, BAD_CLUB);
        return { details: { name: cleanName(name), rules: rules ? await experts.checkRules(rules) : details.rules } };
      });
      return request.json(reply);
    })
    .post('/:id/keepers', limits.changes, limits.wrongCodes, async (request) => {
      callerOf(request);
      const { id } = clubs.get(request.req.param('id'));
      const given = parseBody(await request.req.text(), ACCEPTANCE, BAD_ACCEPTANCE);
      const receipt = await clubs.writes.run(id, WRITE_BYTES, () => {
        const [club, { person }] = [clubs.get(id), callerOf(request)];
        // Hashes are compared, so that the time taken says nothing about the invitation.
        if (hashOf(given.invitation.trim().toLowerCase()) !== hashOf(club.details.invitation.toLowerCase()))
          throw apiError('wrongInvitation');
        const known = keepers.find(id, person);
        if (!known && keepers.of(id).length >= CLUB_LIMITS.keepers) throw apiError('clubFull', CLUB_LIMITS);
        const keepersJoined = club.details.keepersJoined + Number(!known);
        const name = given.name ? cleanName(given.name) : (known?.name ?? null);
        const keeper = { number: keepersJoined, role: 'keeper' as const, ...known, name };
        clubs.change(club, { details: { keepersJoined }, alsoWrite: () => keepers.put(id, person, keeper) });
        return receiptOf(clubs.get(id));
      });
      return request.json({ receipt });
    })
    .patch('/:id/keepers/:number', limits.changes, async (request) => {
      const reply = await asKeeper(
        request,
        clubs,
        ({ club }, text) => {
          parseBody(text, ROLE, BAD_ROLE);
          const keeper = keepers.of(club.id).find(({ number }) => String(number) === request.req.param('number'));
          if (!keeper) throw apiError('notInClub');
          return { alsoWrite: () => keepers.promote(club.id, keeper.number) };
        },
        'organiser',
      );
      return request.json(reply);
    })
    .post('/:id/invitation', limits.changes, async (request) => {
      const reply = await asKeeper(
        request,
        clubs,
        ({ club }, text, reply) => {
          const { dropKeepers, invitation, replaces } = parseBody(text.trim() || '{}', NEW_INVITATION, BAD_INVITATION);
          reply.invitation = invitation;
          if (invitation === club.details.invitation) return null;
          if (replaces !== undefined && replaces !== club.details.invitation) throw apiError('notInClub');
          return { details: { invitation }, alsoWrite: () => dropKeepers && keepers.drop(club.id) };
        },
        'organiser',
      );
      return request.json(reply, 201);
    })
    .put('/:id/evening', limits.entries, async (request) => {
      const reply = await asKeeper(request, clubs, ({ club }, text) => {
        const evening = parseBody(text, EVENING, BAD_EVENING);
        return isLatest(evening, club.details.evening) ? { details: { evening } } : null;
      });
      return request.json(reply);
    })
    .post('/:id/imports', limits.entries, async (request) =>
      request.json(await asKeeper(request, clubs, importBatch, 'organiser')),
    );
}
