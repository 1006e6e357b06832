// What anyone with a club's link may read.
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { apiError, type ClubInfo, standingsCsv } from '@zilch-dice/protocol';
import { Hono } from 'hono';
import { type Clubs, receiptOf, seatingIn } from '../clubs/clubs.js';
import { gamesIn, recordIn, standingsIn } from '../clubs/figures.js';
import { gameIn } from '../clubs/games.js';
import { exportClub, withJson } from '../clubs/transfer.js';
import type { StoredClub } from '../storage/club-records.js';
import { periodOf } from './club-request.js';
import { beginStream } from './event-stream.js';
import type { Limits } from './limits.js';
import { callerIfAny, type Env, type Request } from './request.js';

/** Made afresh for each reply, since the server adds the length to the object that it is given. */
const jsonType = (): Record<string, string> => ({ 'Content-Type': 'application/json' });
const savedAs = (file: string): Record<string, string> => ({ 'Content-Disposition': `attachment; filename="${file}"` });

export function clubReadRoutes(clubs: Clubs, limits: Limits): Hono<Env> {
  const clubOf = ({ req }: Request): StoredClub => clubs.get(req.param('id') ?? '');
  return new Hono<Env>()
    .get('/:id', (request) => {
      const { id, details, receipts } = clubOf(request);
      const { invitation, keepersJoined: _, ...open } = details;
      const keeper = clubs.keepers.find(id, callerIfAny(request)?.person ?? '');
      const own = keeper ? { you: keeper.role, yourNumber: keeper.number, invitation } : { you: null };
      return request.json({ ...open, keepers: clubs.keepers.of(id), receipts, ...own } satisfies ClubInfo);
    })
    .get('/:id/standings', async (request) =>
      request.json({ standings: await standingsIn(clubs, clubOf(request), periodOf(request)) }),
    )
    .get('/:id/standings.csv', async (request) => {
      const rows = await standingsIn(clubs, clubOf(request), periodOf(request));
      const headers = { 'Content-Type': 'text/csv; charset=utf-8', ...savedAs('standings.csv') };
      return request.body(standingsCsv(rows), 200, headers);
    })
    .get('/:id/members/:member', async (request) =>
      request.json({ record: await recordIn(clubs, clubOf(request), periodOf(request), request.req.param('member')) }),
    )
    .get('/:id/games', async (request) => {
      const { member, against, won, skip } = request.req.query();
      const query = { ...periodOf(request), member, against, won: won === '1', skip: Math.max(0, Number(skip) || 0) };
      return request.json(await gamesIn(clubs, clubOf(request), query));
    })
    .get('/:id/games/:game', (request) => {
      const club = clubOf(request);
      const { id, members, counts, startedAt } = gameIn({ clubs, club }, request.req.param('game'));
      const { text, keeper } = clubs.games.saveOf(club.id, id);
      const about = { members: seatingIn(club.details)(members), counts, startedAt, keeper, receipt: receiptOf(club) };
      return request.body(withJson(about, 'game', text), 200, jsonType());
    })
    .get('/:id/log', async (request) => {
      const club = clubOf(request);
      return request.json({ log: await clubs.read(club, 'log', async () => clubs.log.of(club.id).reverse()) });
    })
    .get('/:id/log/:entry/version', (request) => {
      const club = clubOf(request);
      const version = clubs.log.versionIn(club.id, request.req.param('entry'));
      if (!version) throw apiError('notInClub');
      const members = seatingIn(club.details)(version.members);
      return request.body(withJson({ members }, 'game', version.text), 200, jsonType());
    })
    .get('/:id/export', limits.changes, (request) => {
      const [club, { outgoing }] = [clubOf(request), request.env];
      if (request.req.method === 'HEAD') return request.body(null);
      limits.holdStream(request);
      outgoing.writeHead(200, { ...jsonType(), ...savedAs('zilch-club.json') });
      // A reader who hangs up ends it, and a fault cuts the connection, so no part is taken for the whole.
      pipeline(Readable.from(exportClub(clubs, club), { highWaterMark: 1 }), outgoing).catch(() => undefined);
      return RESPONSE_ALREADY_SENT;
    })
    .get('/:id/events', limits.streams, (request) => {
      const { id } = clubOf(request);
      if (request.req.method === 'HEAD') return request.body(null);
      beginStream(request, limits);
      clubs.followers.add(id, request.env.outgoing);
      return RESPONSE_ALREADY_SENT;
    });
}
