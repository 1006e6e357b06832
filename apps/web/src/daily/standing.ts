import { dayBefore, streakUpTo } from '@zilch-dice/engine';
import type { GameEntry } from '../storage/database.js';
import { dailyEntries } from '../storage/games.js';

export interface DailyStanding {
  /** The first attempt that was finished. */
  readonly counted: GameEntry | undefined;
  readonly unfinished: GameEntry | undefined;
  /** Up to this date or, while that is still to be played, the day before. */
  readonly streak: number;
}

export async function dailyStanding(date: string): Promise<DailyStanding> {
  const entries = (await dailyEntries()).sort((a, b) => a.playedAt - b.playedAt);
  const finished = entries.filter(({ summary }) => summary?.isOver);
  const counted = finished.find(({ summary }) => summary?.daily === date);
  return {
    counted,
    unfinished: entries.find(({ summary }) => summary?.daily === date && !summary.isOver),
    streak: streakUpTo(counted ? date : dayBefore(date), new Set(finished.map(({ summary }) => summary?.daily ?? ''))),
  };
}
