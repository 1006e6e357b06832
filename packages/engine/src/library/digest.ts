import type { Puzzle } from '../coach/puzzle.js';
import type { Accuracy } from '../coach/review/accuracy.js';
import { mistakesOf, puzzleOf } from '../coach/review/mistakes.js';
import type { Review } from '../coach/review/review.js';
import { isCostly } from '../coach/severity.js';
import type { ZilchGame } from '../game/zilch-game.js';
import { peopleHere } from './identities.js';
import { seatsPlayedHere } from './own-games.js';
import { summarise } from './summary.js';

/** What is kept of one seat's review. */
export interface SeatDigest extends Accuracy {
  readonly decisions: number;
  readonly mistakes: number;
  /** The costliest mistakes of a person who played here, for practice. */
  readonly puzzles: readonly Puzzle[];
}

const PUZZLES_PER_GAME = 3;

/** By seat, the little that a record and practice need from a review. */
export function digestOf(game: ZilchGame, review: Review): SeatDigest[] {
  const summary = summarise(game);
  const [ownSeats, people] = [seatsPlayedHere(summary), peopleHere(summary)];
  return game.state.players.map((_, seat) => {
    const mistakes = mistakesOf(review, seat);
    const { accuracy, turns, lostTo } = review.players[seat]!;
    const practised = ownSeats.includes(seat) ? mistakes.filter(({ severity }) => isCostly(severity)) : [];
    return {
      decisions: review.decisions.filter((decision) => decision.seat === seat).length,
      mistakes: mistakes.length,
      accuracy,
      turns,
      lostTo,
      puzzles: practised
        .slice(0, PUZZLES_PER_GAME)
        .map((mistake) => ({ ...puzzleOf(game, mistake), owner: people[ownSeats.indexOf(seat)] })),
    };
  });
}
