import { attemptAsync } from '../../platform/attempt.js';
import { showNotice } from '../../platform/messages.js';
import type { GameEntry } from '../storage/database.js';
import { storedGame } from '../storage/games.js';
import { storeReview } from '../storage/puzzles.js';
import { askSolver } from './client.js';

/** Version 0.3's reviews have no accuracy, and are done again. */
export function awaitsReview({ summary, reviewed }: GameEntry): boolean {
  return summary?.isOver === true && (reviewed?.some(({ turns }) => turns === undefined) ?? true);
}

/**
 * Reviews each of these games that is finished and has no review yet, and keeps what the record and practice need.
 * It stops when `onReviewed` returns false.
 */
export async function reviewInBackground(
  keys: readonly string[],
  onReviewed: (entry: GameEntry) => boolean = () => true,
): Promise<void> {
  for (const key of keys) {
    const stored = await storedGame(key);
    if (!stored) continue;
    const { entry } = stored;
    let { reviewed } = entry;
    if (awaitsReview(entry)) {
      // A game that the solver refuses is marked as done. A solver that fails is tried again another time.
      const { value: digests, error } = await attemptAsync(() =>
        askSolver(async (solver) => (await attemptAsync(() => solver.digest(stored.text))).value ?? []),
      );
      if (!digests) return showNotice(error);
      reviewed = digests.map(({ puzzles: _, ...figures }) => figures);
      await storeReview(
        entry,
        reviewed,
        digests.flatMap(({ puzzles }) => puzzles),
      );
    }
    if (!onReviewed({ ...entry, reviewed })) return;
  }
}
