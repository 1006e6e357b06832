import type { RulesRecord } from '@zilch-dice/engine/library';
import { formatPercent } from '@zilch-dice/engine/text';
import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { awaitsReview, reviewInBackground } from '../../data/solver/background-reviews.js';
import type { GameEntry } from '../../data/storage/database.js';
import { LineChart } from '../../ui/line-chart.js';
import { Progress } from '../../ui/solved.js';
import { mistakeTrend, TREND_GAMES } from './mistake-trend.js';
import type { RecordedGame } from './recorded-game.js';

/** The chart is drawn again no more often than this, while reviews come in. */
const REDRAW_MS = 500;

export function Mistakes({ record: { appearances } }: { record: RulesRecord<RecordedGame> }): VNode {
  const [fresh, setFresh] = useState<ReadonlyMap<string, GameEntry>>(new Map());
  const entries = appearances.map(({ game: { entry } }) => fresh.get(entry.key) ?? entry);
  const waiting = entries.filter(awaitsReview);
  useEffect(() => {
    const found = new Map<string, GameEntry>();
    let [isWanted, drawnAt] = [true, 0];
    const draw = (): void => {
      drawnAt = performance.now();
      setFresh(new Map(found));
    };
    const note = (entry: GameEntry): boolean => {
      found.set(entry.key, entry);
      if (performance.now() - drawnAt > REDRAW_MS) draw();
      return isWanted;
    };
    void reviewInBackground(waiting.map(({ key }) => key).reverse(), note).then(draw);
    return () => {
      isWanted = false;
    };
  }, []);

  const tested = appearances
    .flatMap(({ seat }, at) => entries[at]?.reviewed?.[seat] ?? [])
    .filter(({ decisions }) => decisions > 0);
  const trend = mistakeTrend(tested);
  const top = Math.max(0.1, Math.ceil(Math.max(0, ...trend) * 10) / 10);
  return (
    <section class="card stack" aria-label={t('Mistakes')}>
      {trend.length > 1 ? (
        <>
          <LineChart
            label={t('Mistakes over time')}
            series={[{ name: t('Share of decisions'), values: trend }]}
            range={[0, top]}
            format={formatPercent}
            ends={[t('First game'), t('Game {number, number}', { number: tested.length })]}
          />
          <small>
            {t(
              'Lower is better. Each point takes in the {games, plural, one {# or more games} other {# or more games}} before it.',
              { games: TREND_GAMES },
            )}
          </small>
        </>
      ) : (
        <>
          <h2>{t('Mistakes over time')}</h2>
          {waiting.length === 0 && (
            <p>{t('The chart needs two games under these rules that were played roll by roll.')}</p>
          )}
        </>
      )}
      {waiting.length > 0 && (
        <Progress
          label={t('Reviewing {games, plural, one {# game} other {# games}}', { games: waiting.length })}
          done={1 - waiting.length / entries.length}
        />
      )}
    </section>
  );
}
