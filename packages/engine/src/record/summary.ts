import { winnersOf } from '../game/order.js';
import type { Seat } from '../game/state.js';
import type { Rules } from '../rules/rules.js';
import { dailyDateOf } from '../zilch/daily.js';
import { type PlayerStats, playerStats } from '../zilch/score-sheet.js';
import type { ZilchGame } from '../zilch/zilch-game.js';

export interface SeatSummary extends Seat, Omit<PlayerStats, 'zilchRate'> {
  readonly total: number;
  readonly won: boolean;
}

/** What a list of games or a record needs to know about one game, as plain data. */
export interface GameSummary {
  readonly id: string;
  readonly rules: Rules;
  readonly isOver: boolean;
  readonly round: number;
  readonly players: readonly SeatSummary[];
  /** The date of a daily game, unless it was ended before its last round. */
  readonly daily: string | null;
}

export function summarise(game: ZilchGame): GameSummary {
  const { id, rules, isOver, state, events } = game;
  const winners = isOver ? winnersOf(state) : [];
  const players = state.players.map(({ kind, name, total }, seat): SeatSummary => {
    const { zilchRate: _, ...stats } = playerStats(events, seat);
    return { kind, name, total, won: winners.includes(seat), ...stats };
  });
  const wasCutShort = game.steps.some(({ action }) => action.type === 'end');
  return { id, rules, isOver, round: state.round, players, daily: wasCutShort ? null : dailyDateOf(game) };
}
