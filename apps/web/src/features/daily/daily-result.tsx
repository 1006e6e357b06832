import { formatAccuracy } from '@zilch-dice/engine/coach';
import {
  type DailyNote,
  type DailyResult,
  describeDailyRace,
  keepsStreak,
  lateDailyNote,
  shareDaily,
  streakOn,
} from '@zilch-dice/engine/library';
import { formatPoints } from '@zilch-dice/engine/text';
import { t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { serverForOthers } from '../../data/online/server.js';
import { askSolver } from '../../data/solver/client.js';
import { dailyNotes } from '../../data/storage/daily-notes.js';
import { today } from '../../platform/today.js';
import { Figures } from '../../ui/figures.js';
import { ShareButton } from '../../ui/share.js';
import { Solved } from '../../ui/solved.js';
import './daily.css';

/** A name, which is the same in every language. */
const OPAL = 'Opal';

async function resultOf(date: string, note: DailyNote): Promise<DailyResult> {
  return {
    ...(await askSolver((solver) => solver.dailyResult(date, note))),
    streak: streakOn(dailyNotes.value, today.value),
  };
}

/** A picture only: the figures say the same. */
function Race({ result: { points, opal } }: { result: DailyResult }): VNode {
  const width = (total: number): string => `${(100 * total) / Math.max(points, opal, 1)}%`;
  return (
    <div class="daily-race" aria-hidden="true">
      <small>{tAs('a label beside your own points', 'You')}</small>{' '}
      <i class="seat-0" style={{ width: width(points) }} />
      <small>{OPAL}</small> <i class="seat-1" style={{ width: width(opal) }} />
    </div>
  );
}

/** The attempt that counts for a date. `playedId` is the game on the screen, which may be another. */
export function DailyResultCard({ date, playedId }: { date: string; playedId?: string }): VNode {
  const note = dailyNotes.value[date];
  if (!note?.finishedOn) return <p class="card">{t('This game does not count: only your first attempt here does.')}</p>;
  return (
    <section key={date} class="card stack" aria-label={t('Daily result')}>
      <Solved label={t('Opal is playing the same dice')} ask={() => resultOf(date, note)}>
        {(result) => (
          <>
            <h2>{describeDailyRace(result)}</h2>
            <Race result={result} />
            {playedId && playedId !== note.id && (
              <p>{t('These are the figures of your first attempt, which is the one that counts.')}</p>
            )}
            {!keepsStreak(dailyNotes.value, date) && <p>{lateDailyNote()}</p>}
            <Figures
              figures={[
                [t('Your points'), formatPoints(result.points)],
                [t("Opal's points"), formatPoints(result.opal)],
                [t('Accuracy'), formatAccuracy(result.accuracy)],
                [
                  tAs('days played in a row', 'Streak'),
                  t('{days, plural, one {# day} other {# days}}', { days: result.streak }),
                ],
              ]}
            />
            <ShareButton
              label={t('Share the result')}
              text={`${shareDaily(result, keepsStreak(dailyNotes.value, date))}\n${serverForOthers()}#/daily/${date}`}
              prefersSheet
              tone="safe"
            />
          </>
        )}
      </Solved>
    </section>
  );
}
