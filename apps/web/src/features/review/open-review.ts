import { openGame, type ZilchGame } from '@zilch-dice/engine';
import type { Review } from '@zilch-dice/engine/analysis';
import { mayReview, noReviewYetNote } from '@zilch-dice/engine/library';
import { t } from '@zilch-dice/engine/wording';
import { askSolver } from '../../data/solver/client.js';
import { storedGame } from '../../data/storage/games.js';
import { Problem } from '../../platform/problem.js';

export interface OpenedReview {
  readonly game: ZilchGame;
  readonly review: Review;
}

/** The latest is kept, since people go from a review to its positions and back. */
let latest: { text: string; review: Review } | undefined;

export async function openReview(gameKey: string): Promise<OpenedReview> {
  const stored = await storedGame(gameKey);
  if (!stored) throw new Problem(t('This game is not in this browser.'));
  const { text } = stored;
  const game = openGame(text);
  if (!mayReview(game)) throw new Problem(noReviewYetNote());
  const review = latest?.text === text ? latest.review : await askSolver((solver) => solver.review(text));
  latest = { text, review };
  return { game, review };
}
