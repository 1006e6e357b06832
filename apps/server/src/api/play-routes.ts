// Playing a game, and following it.

import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Action, Move } from '@zilch-dice/engine';
import { refuse } from '@zilch-dice/engine/input';
import { isPerson } from '@zilch-dice/engine/play';
import { apiError, REACTIONS, seatToAct } from '@zilch-dice/protocol';
import { Hono } from 'hono';
import * as v from 'valibot';
import { parseBody } from '../parse-body.js';
import type { Game } from '../rooms/game.js';
import type { Room } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';
import { beginStream } from './event-stream.js';
import type { Limits } from './limits.js';
import { activeSeatOf, callerIfAny, callerOf, type Env, gameOf, seatOf } from './request.js';

const INDEX = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const WHICH = v.optional(v.array(v.number()));
const ACTION = v.object({ type: v.string(), dice: v.optional(v.unknown()), which: WHICH });
const MOVE = v.object({ keep: v.array(v.number()), which: WHICH, action: v.string(), dice: v.optional(v.unknown()) });
const ACT = v.object({ index: INDEX, action: v.union([ACTION, MOVE]) });
const BAD_ACT = apiError('badBody', { shape: '{"index": 0, "action": {"type": "roll"}}' });
const SKIP = v.object({ index: INDEX });
const BAD_SKIP = apiError('badBody', { shape: '{"index": 0}' });
const REACT = v.object({ reaction: v.picklist(REACTIONS) });
const BAD_REACT = apiError('badReaction', { shape: '{"reaction": "nice"}', reactions: REACTIONS.join(', ') });
const ACTIONS_ONLINE: readonly string[] = ['roll', 'keep', 'bank', 'piggyback', 'continue', 'stop'];

function gameAt(room: Room, index: number): Game {
  if (room.game && index !== room.index) throw apiError('stale', { index: room.index });
  return gameOf(room);
}

/** Refuses unless the game has waited for a person for the whole idle time. */
function checkIdle(room: Room): void {
  const player = room.seats[room.scoreboard.waitsFor ?? -1];
  if (!player || !isPerson(player)) throw apiError('notAwaited');
  const seconds = Math.ceil(room.idleInSeconds);
  if (seconds > 0) throw apiError('notIdle', { name: player.name, seconds });
}

export function playRoutes(rooms: Rooms, limits: Limits): Hono<Env> {
  return new Hono<Env>()
    .get('/:id', (request) => {
      const room = rooms.get(request.req.param('id'));
      return request.json(room.infoFor(callerIfAny(request)?.person ?? null));
    })

    .get('/:id/game', async (request) => {
      const game = gameOf(rooms.get(request.req.param('id')));
      return request.body(await game.savedGame(), 200, { 'Content-Type': 'application/json' });
    })

    .post('/:id/actions', async (request) => {
      const text = await request.req.text();
      const room = await rooms.settled(request.req.param('id'));
      const seat = seatOf(request, room);
      const { index, action } = parseBody(text, ACT, BAD_ACT);
      const game = gameAt(room, index);
      const due = seatToAct(game.state);
      const isForAnother = due !== null && due !== seat;
      if (isForAnother && (!room.hostAway || room.scoreboard.left.includes(seat)))
        throw apiError('notYourMove', { name: room.seats[due]?.name ?? '' });
      if ('type' in action && !ACTIONS_ONLINE.includes(action.type))
        throw apiError('notOnline', { actions: ACTIONS_ONLINE.join(', ') });
      if ('keep' in action && action.dice !== undefined) refuse('gameRolls');
      const signed = isForAnother ? { ...action, auto: true, by: seat } : action;
      if (!(await game.table.send(signed as Action | Move, index))) throw apiError('stale', { index: game.index });
      return request.json({ index: game.index });
    })

    .post('/:id/skip', async (request) => {
      const text = await request.req.text();
      const room = await rooms.settled(request.req.param('id'));
      const seat = activeSeatOf(request, room);
      const { index } = parseBody(text, SKIP, BAD_SKIP);
      const game = gameAt(room, index);
      if (seatToAct(game.state) === seat) throw apiError('ownTurn');
      checkIdle(room);
      if (!(await game.table.sendAll(game.stansTurn(seat), index))) throw apiError('stale', { index: game.index });
      return request.json({ index: game.index });
    })

    .post('/:id/reactions', async (request) => {
      const text = await request.req.text();
      const room = rooms.get(request.req.param('id'));
      room.react(activeSeatOf(request, room), parseBody(text, REACT, BAD_REACT).reaction);
      return request.json({});
    })

    .post('/:id/presence', (request) => {
      const room = rooms.get(request.req.param('id'));
      const { person, device } = callerOf(request);
      const seat = room.seatOf(person);
      if (seat !== null) room.see(seat);
      room.audience.hear(device);
      return request.json({});
    })

    .get('/:id/events', limits.streams, (request) => {
      const { req, env } = request;
      const room = rooms.get(req.param('id'));
      const { person = null, device = null } = callerIfAny(request) ?? {};
      const lastId = req.header('Last-Event-ID') || '0';
      if (!/^\d{1,9}$/.test(lastId)) throw apiError('badLastEventId');
      if (req.method === 'HEAD') return request.body(null);
      beginStream(request, limits);
      const pings = req.query('pings') === '1';
      room.audience.add(env.outgoing, { person, device, index: Number(lastId), pings });
      return RESPONSE_ALREADY_SENT;
    });
}
