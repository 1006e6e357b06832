import type { Player } from '../players/player.js';
import { type BankEvent, endsTurn, type GameEvent, pointsMade, type ZilchEvent } from './events.js';

export interface SheetRow {
  readonly round: number;
  /** By seat. The last row of a sheet may be short. */
  readonly turns: readonly (BankEvent | ZilchEvent)[];
  /** Empty until the round is complete. */
  readonly winners: readonly number[];
}

export interface PlayerStats {
  readonly turns: number;
  readonly bestTurn: number;
  readonly zilchRate: number;
}

/** The seats that banked the most; nobody, if no one banked. */
export function roundWinners(made: readonly number[]): number[] {
  const most = Math.max(...made);
  return most > 0 ? made.flatMap((points, seat) => (points === most ? [seat] : [])) : [];
}

export function scoreSheet(events: readonly GameEvent[], seats: number): SheetRow[] {
  const all = events.filter(endsTurn);
  return Array.from({ length: Math.ceil(all.length / seats) }, (_, index) => {
    const turns = all.slice(index * seats, (index + 1) * seats);
    return { round: index + 1, turns, winners: turns.length === seats ? roundWinners(turns.map(pointsMade)) : [] };
  });
}

export function playerStats(events: readonly GameEvent[], seat: number): PlayerStats {
  const turns = events.filter(endsTurn).filter((turn) => turn.seat === seat);
  const zilches = turns.filter((turn) => turn.type === 'zilch').length;
  return {
    turns: turns.length,
    bestTurn: Math.max(0, ...turns.map(pointsMade)),
    zilchRate: turns.length === 0 ? 0 : zilches / turns.length,
  };
}

export interface RankedPlayer extends PlayerStats {
  readonly player: Player;
  /** From 1. Level players share a place. */
  readonly place: number;
}

/** The players from first to last, with how each has played. */
export function ranking(players: readonly Player[], events: readonly GameEvent[]): RankedPlayer[] {
  const placeOf = (player: Player): number => 1 + players.filter((other) => other > player).length;
  return players
    .map((player, seat) => ({ player, place: placeOf(player), ...playerStats(events, seat) }))
    .sort((a, b) => b.player.compareTo(a.player));
}
