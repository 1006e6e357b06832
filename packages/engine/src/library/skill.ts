// How well somebody plays, and whether they are getting better.
import type { Lesson } from '../coach/reason.js';
import { FEW_DECISIONS, meanAccuracy } from '../coach/review/accuracy.js';
import type { SeatDigest } from './digest.js';

export type SeatFigures = Omit<SeatDigest, 'puzzles'>;

/** One game says little, so the headline takes in this many. */
export const RECENT_GAMES = 10;
const MOST_POINTS = 100;
/** A best needs this many games to beat. */
const GAMES_TO_BEAT = 2;

export interface Skill {
  /** Over the latest games. */
  readonly accuracy: number;
  /** Over the first games that are not among the latest. Null if there are none. */
  readonly atFirst: number | null;
  /** The accuracy of each game with a decision, the oldest first. With very many games, each value is that of several in a row. */
  readonly trend: readonly number[];
  /** These two leave out games with few decisions. */
  readonly best: number | null;
  readonly flawless: number;
  /** The kind of mistake that gave up the most in the latest games, and what it took off their accuracy. */
  readonly costliest: { readonly lesson: Lesson; readonly share: number } | null;
}

/** Whether a game has an accuracy that anybody earned. */
export function isTested<Figures extends SeatFigures>(
  game: Figures | undefined,
): game is Figures & { accuracy: number } {
  return game !== undefined && game.decisions > 0 && typeof game.accuracy === 'number';
}

const isTelling = ({ decisions }: SeatFigures): boolean => decisions >= FEW_DECISIONS;

function bestOf(games: readonly SeatFigures[]): number | null {
  const telling = games.filter(isTested).filter(isTelling);
  return telling.length === 0 ? null : telling.reduce((best, { accuracy }) => Math.max(best, accuracy), 0);
}

function costliestIn(games: readonly SeatFigures[]): Skill['costliest'] {
  const [shares, allTurns] = [new Map<Lesson, number>(), games.reduce((sum, { turns }) => sum + turns, 0)];
  for (const { lostTo, turns } of games)
    for (const [lesson, share] of Object.entries(lostTo) as [Lesson, number][])
      shares.set(lesson, (shares.get(lesson) ?? 0) + (share * turns) / allTurns);
  const [worst] = [...shares].sort((a, b) => b[1] - a[1]);
  return worst ? { lesson: worst[0], share: worst[1] } : null;
}

/** From one person's games under one set of rules, the oldest first. Null if none had a decision. */
export function skillOf(given: readonly SeatFigures[]): Skill | null {
  const [counted, games] = [given.filter(({ turns }) => turns > 0), given.filter(isTested)];
  const [recent, points] = [counted.slice(-RECENT_GAMES), Math.min(games.length, MOST_POINTS)];
  const accuracy = meanAccuracy(recent);
  if (accuracy === null || games.length === 0) return null;
  const endOf = (point: number): number => Math.round((point * games.length) / points);
  return {
    accuracy,
    atFirst: meanAccuracy(counted.slice(0, -RECENT_GAMES).slice(0, RECENT_GAMES)),
    trend: Array.from({ length: points }, (_, point) => meanAccuracy(games.slice(endOf(point), endOf(point + 1))) ?? 0),
    best: bestOf(games),
    flawless: games.filter((game) => isTelling(game) && game.mistakes === 0).length,
    costliest: costliestIn(recent),
  };
}

/** What is worth remarking on in the last of these games, if anything. */
export function featOf(games: readonly SeatFigures[]): 'flawless' | 'best' | null {
  const [last, earlier] = [games.at(-1), games.slice(0, -1).filter(isTested).filter(isTelling)];
  if (!isTested(last) || !isTelling(last)) return null;
  if (last.mistakes === 0) return 'flawless';
  return earlier.length >= GAMES_TO_BEAT && last.accuracy > (bestOf(earlier) ?? 1) ? 'best' : null;
}
