import { loadGame, type ZilchGame } from '@zilch-dice/engine';
import type { Review } from '@zilch-dice/engine/analysis';
import { Problem } from '../attempt.js';
import { askSolver } from '../solver/client.js';
import { storedGame } from '../storage/games.js';

export interface OpenedReview {
  readonly game: ZilchGame;
  readonly review: Review;
  /** The seat that was played here, if the game was online. */
  readonly ownSeat: number | null;
}

/** The latest is kept, since people go from a review to its positions and back. */
let latest: { text: string; review: Review } | undefined;

export async function openReview(gameKey: string): Promise<OpenedReview> {
  const stored = await storedGame(gameKey);
  if (!stored) throw new Problem('This game is not in this browser.');
  const { text, entry } = stored;
  const game = loadGame(text);
  if (entry.summary?.daily && !game.isOver)
    throw new Problem('The daily game has no hints, so its review opens when it is over.');
  const review = latest?.text === text ? latest.review : await askSolver((solver) => solver.review(text));
  latest = { text, review };
  return { game, review, ownSeat: entry.ownSeat ?? null };
}
