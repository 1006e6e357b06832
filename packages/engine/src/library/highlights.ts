// What stands out in one person's games.
import { cached } from '../base/cached.js';
import type { Contender, StandingsRow } from './standings.js';
import type { GameResult, SeatResult } from './summary.js';
import { type Appearance, compareFinish } from './tally.js';

/** The games that two people both sat in, and in how many the first finished ahead or behind. The rest were level. */
export interface HeadToHead extends Contender {
  readonly games: number;
  readonly ahead: number;
  readonly behind: number;
}

export interface Highlights<Game> {
  /** The most met comes first. */
  readonly rivals: readonly HeadToHead[];
  readonly bestTurn: { readonly game: Game; readonly points: number };
  /** The game with their highest total. */
  readonly bestGame: { readonly game: Game; readonly points: number };
}

/** `contenderAt` is the one that made the row. Of equal bests, the one that was given first stands. */
export function highlightsOf<Game extends GameResult>(
  { appearances }: StandingsRow<Game>,
  contenderAt: (game: Game, seat: number) => Contender | null,
): Highlights<Game> {
  const resultOf = ({ game, seat }: Appearance<Game>): SeatResult => game.players[seat] as SeatResult;
  const rivals = new Map<string, Contender & { games: number; ahead: number; behind: number }>();
  for (const own of appearances) {
    for (const [seat, theirs] of own.game.players.entries()) {
      const contender = seat === own.seat ? null : contenderAt(own.game, seat);
      if (!contender) continue;
      const rival = cached(rivals, contender.id, () => ({ ...contender, games: 0, ahead: 0, behind: 0 }));
      const lead = compareFinish(resultOf(own), theirs);
      rival.games++;
      rival.ahead += Number(lead > 0);
      rival.behind += Number(lead < 0);
    }
  }
  const best = (figure: 'bestTurn' | 'total'): { game: Game; points: number } => {
    const top = appearances.reduce((most, it) => (resultOf(it)[figure] > resultOf(most)[figure] ? it : most));
    return { game: top.game, points: resultOf(top)[figure] };
  };
  return {
    rivals: [...rivals.values()].sort((a, b) => b.games - a.games || a.name.localeCompare(b.name, 'en')),
    bestTurn: best('bestTurn'),
    bestGame: best('total'),
  };
}
