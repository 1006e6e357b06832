import type { GameState, Step } from '@zilch-dice/engine';
import { victorsOf } from '@zilch-dice/engine/play';
import { type ReactionMessage, type SeatInfo, SKIPS_TO_REMOVE, seatToAct } from '@zilch-dice/protocol';
import type { Scoreboard, StoredRoom, StoredSeat } from '../storage/records.js';

export const IN_LOBBY: Scoreboard = { status: 'lobby', waitsFor: null, winners: [], totals: [], skips: [], left: [] };

/** The scoreboard at `state`. Skipped turns are counted on from `before`, through the `steps` taken since. */
export function scoreboardAt(state: GameState, steps: readonly Step[] = [], before: Scoreboard = IN_LOBBY): Scoreboard {
  const skips = state.players.map((_, seat) => before.skips[seat] ?? 0);
  for (const { action, before: from, state: to } of steps) {
    if (from.phase !== 'turn' || action.type === 'leave' || action.type === 'end') continue;
    const endsTurn = to.phase !== 'turn' || to.seat !== from.seat || to.round !== from.round;
    skips[from.seat] = action.auto ? (skips[from.seat] ?? 0) + Number(endsTurn) : 0;
  }
  const isOver = state.phase === 'over';
  return {
    status: isOver ? 'over' : 'playing',
    waitsFor: seatToAct(state),
    winners: isOver ? victorsOf(state) : [],
    totals: state.players.map(({ total }) => total),
    skips,
    left: state.players.flatMap(({ hasLeft }, seat) => (hasLeft ? [seat] : [])),
  };
}

export function isRemovable({ status, skips, left }: Scoreboard, seat: number): boolean {
  return status === 'playing' && !left.includes(seat) && (skips[seat] ?? 0) >= SKIPS_TO_REMOVE;
}

/** A person's seat. Linking two devices can give them two, and then one that has not left is preferred. */
export function seatHeldBy(person: string, seats: readonly StoredSeat[], { left }: Scoreboard): number | null {
  const held = seats.flatMap((seat, at) => (seat.person === person ? [at] : []));
  return held.find((seat) => !left.includes(seat)) ?? held[0] ?? null;
}

/** Each seat's wins, here and at the tables before. */
export function seriesOf(seats: readonly StoredSeat[], { winners }: Scoreboard): number[] {
  return seats.map(({ wins = 0 }, seat) => wins + Number(winners.includes(seat)));
}

/** A table's reactions, except those from seats that were removed in the lobby. */
export function reactionsOf({ seats, reactions }: StoredRoom): ReactionMessage[] {
  return reactions.flatMap(({ seatId, ...said }) => {
    const seat = seats.findIndex(({ id }) => id === seatId);
    return seat === -1 ? [] : [{ seat, ...said }];
  });
}

export function playersOf(
  seats: readonly StoredSeat[],
  scoreboard: Scoreboard,
  isConnected: (person: string) => boolean,
): SeatInfo[] {
  return seats.map(({ id, kind, name, person, dice, bot }, seat) => ({
    id,
    name,
    kind,
    ...(dice && { dice }),
    ...(bot && { bot }),
    total: scoreboard.totals[seat] ?? 0,
    connected: person === null || isConnected(person),
    hasLeft: scoreboard.left.includes(seat),
    skips: scoreboard.skips[seat] ?? 0,
    removable: isRemovable(scoreboard, seat),
  }));
}
