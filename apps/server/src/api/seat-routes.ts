// Opening a table, and who sits at it.

import { type DiceInput, LIMITS, type OwnDice, type RulesInput } from '@zilch-dice/engine';
import { refuse } from '@zilch-dice/engine/input';
import { cleanName, distinctNames, isOpal, needsSolver, PLAYER_KINDS, rematchOrder } from '@zilch-dice/engine/play';
import { defaultName } from '@zilch-dice/engine/wording';
import { apiError, areEnoughToPlay, PACES, SKIPS_TO_REMOVE } from '@zilch-dice/protocol';
import { Hono } from 'hono';
import * as v from 'valibot';
import { parseBody } from '../parse-body.js';
import type { Room } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';
import { isRemovable } from '../rooms/scoreboard.js';
import { newId, newSecret } from '../secrets.js';
import type { StoredSeat } from '../storage/records.js';
import type { Limits } from './limits.js';
import {
  activeSeatOf,
  callerIfAny,
  callerOrNew,
  checkHost,
  type Env,
  gameOf,
  namedSeatOf,
  type Request,
  seatOf,
} from './request.js';

const COMPUTERS = PLAYER_KINDS.filter((kind) => kind !== 'human');
const DIE = v.object({ name: v.optional(v.string()), weights: v.array(v.number()), wild: v.optional(v.boolean()) });
const DICE = v.nullable(v.union([v.string(), v.array(v.union([v.string(), DIE]))]));
/** Only a bot's seat has the key. */
const BOT = v.pipe(
  v.optional(v.boolean(), false),
  v.transform((isBot) => isBot || undefined),
);
const NEW_DICE = v.object({ dice: DICE });
const BAD_DICE = apiError('badBody', {
  shape: '{"dice": "weighted,2xpie" | [{"name": "Bone", "weights": [3, 1, 1, 1, 7, 3], "wild": false}] | null}',
});
const NEW_TABLE = v.object({
  name: v.string(),
  rules: v.optional(v.union([v.string(), v.custom<RulesInput>((rules) => typeof rules === 'object')]), 'zilch'),
  pace: v.optional(v.picklist(PACES), 'live'),
  ownDice: v.optional(v.boolean(), false),
  dice: v.optional(DICE),
  bot: BOT,
});
const BAD_TABLE = apiError('badBody', {
  shape: '{"name": "Ann", "rules": "farkle", "pace": "live" | "relaxed", "ownDice": false}',
});
const NEW_SEAT = v.union([
  v.object({ kind: v.picklist(COMPUTERS), name: v.optional(v.string()), dice: v.optional(DICE) }),
  v.object({ kind: v.optional(v.literal('human'), 'human'), name: v.string(), dice: v.optional(DICE), bot: BOT }),
]);
const BAD_SEAT = apiError('badSeatBody', {
  person: '{"name": "Bo"}',
  computer: `{"kind": "${COMPUTERS.join('" | "')}"}`,
});

function checkLobby({ game }: Room): void {
  if (game) throw apiError('started');
}

function checkFreeSeat(room: Room): void {
  checkLobby(room);
  if (room.seats.length === LIMITS.seats) throw apiError('full', { seats: LIMITS.seats });
}

function addSeat(room: Room, seat: Omit<StoredSeat, 'id'>, alsoWrite?: () => void): number {
  checkFreeSeat(room);
  const name = distinctNames([...room.seats, seat].map(({ name }) => name)).at(-1) as string;
  room.setSeats([...room.seats, { ...seat, id: newId(), name }], alsoWrite);
  return room.seats.length - 1;
}

/** A person chooses their own dice, and the host a computer's. */
function checkChooser(request: Request, room: Room, seat: number): void {
  const { person, name } = room.seats[seat] as StoredSeat;
  if (person === null) checkHost(request, room);
  else if (seatOf(request, room) !== seat) throw apiError('notYourDice', { name });
  checkLobby(room);
}

function checkStart(request: Request, room: Room): number {
  const seat = seatOf(request, room);
  if (!room.hostAway) checkHost(request, room);
  checkLobby(room);
  if (!areEnoughToPlay(room.seats)) throw apiError('tooFewToStart');
  return seat;
}

export function seatRoutes(rooms: Rooms, limits: Limits): Hono<Env> {
  const { experts } = rooms.services;
  const checkDice = async (
    { rules, ownDice }: Pick<Room, 'rules' | 'ownDice'>,
    input: DiceInput | null = null,
  ): Promise<OwnDice | undefined> => {
    if (input !== null && !ownDice) throw apiError('noOwnDice');
    return experts.checkDice(rules, input);
  };

  return new Hono<Env>()
    .post('/', limits.tables, async (request) => {
      const body = parseBody(await request.req.text(), NEW_TABLE, BAD_TABLE);
      const name = cleanName(body.name);
      const rules = await experts.checkRules(body.rules);
      if (body.ownDice && rules.piggyback) refuse('diceWithPiggyback');
      const terms = { rules, pace: body.pace, ownDice: body.ownDice };
      const dice = await checkDice(terms, body.dice);
      const { person, token, keep } = callerOrNew(request);
      const id = rooms.create(terms, { id: newId(), kind: 'human', name, person, dice, bot: body.bot }, keep);
      return request.json({ id, token }, 201);
    })

    .post('/:id/seats', limits.joins, async (request) => {
      const text = await request.req.text();
      const room = rooms.get(request.req.param('id'));
      const given = parseBody(text, NEW_SEAT, BAD_SEAT);
      const { kind, name, dice } = given;
      const cleaned = cleanName(name ?? defaultName(kind, 0));
      if (kind !== 'human') checkHost(request, room);
      const isSeated = kind === 'human' && room.seatOf(callerIfAny(request)?.person ?? null) !== null;
      if (!isSeated) checkFreeSeat(room);
      const seat = { kind, name: cleaned, dice: isSeated ? undefined : await checkDice(room, dice) };
      if (needsSolver(seat)) await experts.checkComputer(kind, room.rules);
      // The table may have left memory during a check.
      const now = rooms.get(room.id);
      if (kind !== 'human') return request.json({ seat: addSeat(now, { ...seat, person: null }), token: null }, 201);
      const { person, token, keep } = callerOrNew(request);
      return request.json(
        {
          seat:
            now.seatOf(person) ?? addSeat(now, { ...seat, person, bot: 'bot' in given ? given.bot : undefined }, keep),
          token,
        },
        201,
      );
    })

    .put('/:id/seats/:seat/dice', limits.changes, async (request) => {
      const text = await request.req.text();
      const asked = rooms.get(request.req.param('id'));
      const named = namedSeatOf(request, asked, 'lobbyChanged');
      const { id } = asked.seats[named] as StoredSeat;
      checkChooser(request, asked, named);
      const dice = await checkDice(asked, parseBody(text, NEW_DICE, BAD_DICE).dice);
      // During the check the seats may have moved up, or the game have started.
      const room = rooms.get(asked.id);
      const seat = room.seatWithId(id);
      if (seat === null) throw apiError('lobbyChanged');
      checkChooser(request, room, seat);
      room.setSeats(room.seats.with(seat, { ...(room.seats[seat] as StoredSeat), dice }));
      return request.json({ dice: dice ?? null });
    })

    .delete('/:id/seats/:seat', async (request) => {
      const room = await rooms.settled(request.req.param('id'));
      const caller = activeSeatOf(request, room);
      const seat = namedSeatOf(request, room);
      const { game } = room;
      if (!game) {
        if (seat !== caller && !(seat === room.host && room.hostAway)) checkHost(request, room);
        room.removeSeat(seat, caller);
        return request.json({ index: 0 });
      }
      if (seat !== caller && !isRemovable(room.scoreboard, seat))
        throw apiError('notRemovable', { name: room.seats[seat]?.name ?? '', turns: SKIPS_TO_REMOVE });
      if (!(await game.table.sendAll(game.leaving(seat, caller), game.index))) throw apiError('movedOn');
      return request.json({ index: game.index });
    })

    .post('/:id/start', async (request) => {
      let room = rooms.get(request.req.param('id'));
      checkStart(request, room);
      const { seats, rules } = room;
      // Opal weighs every seat's dice, so a set that is beyond her would stop the game at her first move.
      for (const { dice } of seats.some(isOpal) ? seats : [])
        if (dice) await experts.checkComputer('optimal', rules, dice);
      for (const { kind, dice } of seats) if (kind === 'points' && dice) await experts.checkComputer(kind, rules, dice);
      room = rooms.get(room.id);
      const seat = checkStart(request, room);
      if (JSON.stringify(room.seats) !== JSON.stringify(seats)) throw apiError('lobbyChanged');
      room.start(seat);
      return request.json({ index: 0 });
    })

    .post('/:id/rematch', limits.joins, (request) => {
      const room = rooms.get(request.req.param('id'));
      const caller = activeSeatOf(request, room);
      const { state } = gameOf(room);
      if (state.phase !== 'over') throw apiError('notOver');
      if (room.stored.rematch === null) {
        const stayed = rematchOrder(state);
        if (!areEnoughToPlay(stayed.map((seat) => room.seats[seat] as StoredSeat))) throw apiError('tooFewForRematch');
        // Two seats whose devices have been linked since are one player.
        const order = stayed.filter((seat) => (room.seatOf(room.seats[seat]?.person ?? null) ?? seat) === seat);
        if (order.length < 2) throw apiError('aloneForRematch');
        room.goOnTo(newSecret(), order, caller);
      }
      // Loading the rematch starts its computers, in case one has the first turn.
      return request.json({ id: rooms.get(room.stored.rematch as string).id });
    });
}
