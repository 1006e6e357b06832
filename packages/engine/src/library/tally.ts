// What some games add up to for one person.
import { isWin } from './own-games.js';
import type { GameResult, SeatResult } from './summary.js';

/** One person's seat in one game. */
export interface Appearance<Game> {
  readonly game: Game;
  readonly seat: number;
}

export interface Tally {
  readonly games: number;
  /** A shared win counts. */
  readonly wins: number;
  /** The share of all their rivals that they finished ahead of, a tie counting half. Null if no game was a contest. */
  readonly ahead: number | null;
  readonly turns: number;
  /** A zilch is a turn of 0, and penalties are not counted. */
  readonly pointsPerTurn: number;
  readonly bestTurn: number;
  readonly zilchRate: number;
}

/** Whether a game ranks its players: it is finished, had two seats or more, and somebody scored. */
export function isContest(game: GameResult): boolean {
  return game.players.some((_, seat) => isWin(game, seat));
}

/** 1, 0 or -1. The winners come first and level, then those who stayed by total, and then those who left by total. */
export function compareFinish(mine: SeatResult, theirs: SeatResult): number {
  if (mine.won || theirs.won) return Number(mine.won) - Number(theirs.won);
  return Number(!mine.hasLeft) - Number(!theirs.hasLeft) || Math.sign(mine.total - theirs.total);
}

/** A caller that has picked out the contests says so, which spares a club's standings most of their time. */
export function tally(appearances: readonly Appearance<GameResult>[], areContests = false): Tally {
  let [banked, wins, turns, zilches, bestTurn, rivals, passed] = [0, 0, 0, 0, 0, 0, 0];
  for (const { game, seat } of appearances) {
    const mine = game.players[seat] as SeatResult;
    banked += mine.banked;
    turns += mine.turns;
    zilches += mine.zilches;
    bestTurn = Math.max(bestTurn, mine.bestTurn);
    if (!areContests && !isContest(game)) continue;
    wins += Number(mine.won);
    rivals += game.players.length - 1;
    for (const theirs of game.players) if (theirs !== mine) passed += (compareFinish(mine, theirs) + 1) / 2;
  }
  const perTurn = (amount: number): number => (turns === 0 ? 0 : amount / turns);
  const [games, ahead] = [appearances.length, rivals === 0 ? null : passed / rivals];
  return { games, wins, ahead, turns, pointsPerTurn: perTurn(banked), bestTurn, zilchRate: perTurn(zilches) };
}
