// Reading what a request says, and refusing one that is not what its route takes.

import type { HttpBindings } from '@hono/node-server';
import { apiError, CLUB_LIMITS } from '@zilch-dice/protocol';
import type { Context } from 'hono';
import type { Game } from '../rooms/game.js';
import type { Room } from '../rooms/room.js';
import { type Caller, newCaller, type People } from '../storage/people.js';

export type Env = { Bindings: HttpBindings; Variables: { people: People } };
export type Request = Context<Env>;

const MOST_BODY_BYTES = 128 * 1024;
/** Room for the members that come with a club's game. */
const SEATING_BYTES = 1000;

export function mostBodyBytes(path: string): number {
  const [, part] = /^\/api\/clubs\/[^/]+\/(games\/|imports$)/.exec(path) ?? [];
  if (!part) return MOST_BODY_BYTES;
  return part === 'imports' ? CLUB_LIMITS.batchBytes : CLUB_LIMITS.gameBytes + SEATING_BYTES;
}

/**
 * The token's person, or null with no token. An unknown token is refused. Call it after a route's last `await`, since
 * people can be merged meanwhile.
 */
export function callerIfAny(request: Request): Caller | null {
  const header = request.req.header('Authorization');
  if (header === undefined) return null;
  const caller = request.get('people').find(header.replace(/^Bearer +/i, ''));
  if (!caller) throw apiError('unknownPerson');
  return caller;
}

export function callerOf(request: Request): Caller {
  const caller = callerIfAny(request);
  if (!caller) throw apiError('noToken');
  return caller;
}

/** The caller, or with no token a new person. Call `keep` to store them, in the transaction that gives them a place. */
export function callerOrNew(request: Request): Caller & { keep(): void } {
  const known = callerIfAny(request);
  const caller = known ?? newCaller();
  return { ...caller, keep: () => void (known ?? request.get('people').add(caller)) };
}

/** The caller's seat. Also notes that its holder has just been seen. */
export function seatOf(request: Request, room: Room): number {
  const seat = room.seatOf(callerOf(request).person);
  if (seat === null) throw apiError('unknownToken');
  room.see(seat);
  return seat;
}

/** The seat that the path names. With `?id=`, it must still be that seat. */
export function namedSeatOf(
  { req }: Request,
  room: Room,
  ifChanged: 'seatChanged' | 'lobbyChanged' = 'seatChanged',
): number {
  const [text = '', meant] = [req.param('seat'), req.query('id')];
  const seat = /^\d$/.test(text) ? Number(text) : -1;
  if (seat !== -1 && meant !== undefined && meant !== room.seats[seat]?.id) throw apiError(ifChanged);
  if (!room.seats[seat]) throw apiError('seatNumber', { last: room.seats.length - 1 });
  return seat;
}

/** The caller's seat, which must not have left the game. */
export function activeSeatOf(request: Request, room: Room): number {
  const seat = seatOf(request, room);
  if (room.game?.state.players[seat]?.hasLeft) throw apiError('youLeft');
  return seat;
}

export function checkHost(request: Request, room: Room): void {
  if (seatOf(request, room) !== room.host) throw apiError('notHost');
}

export function gameOf({ game }: Room): Game {
  if (!game) throw apiError('notStarted');
  return game;
}
