import { hasDecisionToJudge } from '../coach/review/reviewable.js';
import type { OwnDice } from '../dice/own-die.js';
import { type PlayerStats, playerStats } from '../game/score-sheet.js';
import type { ZilchGame } from '../game/zilch-game.js';
import { winnersOf } from '../play/order.js';
import type { Seat } from '../play/state.js';
import type { Rules } from '../rules/rules.js';
import { dailyDateOf } from './daily.js';

export interface SeatSummary extends Seat, Omit<PlayerStats, 'zilchRate'> {
  readonly dice?: OwnDice | undefined;
  readonly total: number;
  readonly won: boolean;
  readonly hasLeft?: true | undefined;
}

/** What a list of games or a record needs to know about one game, as plain data. */
export interface GameSummary {
  readonly id: string;
  readonly rules: Rules;
  readonly isOver: boolean;
  readonly round: number;
  readonly players: readonly SeatSummary[];
  /** The date, if this is an attempt at a daily game. */
  readonly daily: string | null;
  /** Summaries that version 0.2 stored have none of these. */
  readonly realDice?: boolean;
  readonly wonInstantly?: boolean;
  readonly ownSeats?: readonly number[] | null;
  /** Whether a review would have anything to judge. */
  readonly hasDecision: boolean;
}

export type SeatResult = Omit<SeatSummary, 'dice'>;

/** The part of a summary that standings are worked out from. */
export interface GameResult {
  readonly players: readonly SeatResult[];
  readonly wonInstantly?: boolean;
}

export function summarise(game: ZilchGame): GameSummary {
  const { id, rules, isOver, state, events, realDice, ownSeats } = game;
  const winners = isOver ? winnersOf(state) : [];
  const players = state.players.map(({ kind, name, dice, total, hasLeft }, seat): SeatSummary => {
    const { zilchRate: _, ...stats } = playerStats(events, seat);
    return {
      kind,
      name,
      ...(dice && { dice }),
      total,
      won: winners.includes(seat),
      ...(hasLeft && { hasLeft }),
      ...stats,
    };
  });
  const { round, wonInstantly } = state;
  const [daily, hasDecision] = [dailyDateOf(game), hasDecisionToJudge(game)];
  return { id, rules, isOver, round, players, daily, wonInstantly, realDice, ownSeats, hasDecision };
}
