import { counted, type DailyResult, describeDailyRace, formatPoints, shareDaily } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { Problem } from '../attempt.js';
import { askSolver } from '../solver/client.js';
import { Solved } from '../solver/solved.js';
import { storedGame } from '../storage/games.js';
import { Figures } from '../ui/figures.js';
import { ShareButton } from '../ui/share.js';
import { dailyStanding } from './standing.js';

async function resultOf(date: string): Promise<DailyResult & { key: string }> {
  const { counted: entry, streak } = await dailyStanding(date);
  const stored = entry && (await storedGame(entry.key));
  if (!stored) throw new Problem('This game was ended early, so it does not count.');
  const [review, opal] = await askSolver((solver) =>
    Promise.all([solver.review(stored.text), solver.opalsDaily(date)]),
  );
  const points = entry.summary?.players[0]?.total ?? 0;
  return { key: entry.key, date, points, cost: review.players[0]?.cost ?? 0, opal, streak };
}

/** The attempt that counts for a date. `playedKey` is the game on the screen, which may be a later one. */
export function DailyResultCard({ date, playedKey }: { date: string; playedKey?: string }): VNode {
  return (
    <section class="card stack" aria-label="Daily result">
      <Solved label="Opal is playing the same dice" ask={() => resultOf(date)}>
        {(result) => (
          <>
            <h2>{describeDailyRace(result)}</h2>
            {playedKey && playedKey !== result.key && (
              <p>These are the figures of your first attempt, which is the one that counts.</p>
            )}
            <Figures
              figures={[
                ['Your points', formatPoints(result.points)],
                ["Opal's points", formatPoints(result.opal)],
                ['Given away', formatPoints(result.cost)],
                ['Streak', counted(result.streak, 'day')],
              ]}
            />
            <ShareButton label="Share the result" text={shareDaily(result)} prefersSheet tone="safe" />
          </>
        )}
      </Solved>
    </section>
  );
}
