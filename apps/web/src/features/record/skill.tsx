// The record's part about skill: the headline, the chart and the costliest mistake.
import { describeLesson, formatAccuracy } from '@zilch-dice/engine/coach';
import { featOf, RECENT_GAMES, type RulesRecord, type Skill, skillOf } from '@zilch-dice/engine/library';
import { formatPercent } from '@zilch-dice/engine/text';
import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { awaitsReview, reviewInBackground } from '../../data/solver/background-reviews.js';
import type { GameEntry } from '../../data/storage/database.js';
import type { RecordedGame } from '../../data/storage/recorded-games.js';
import { nameFeat } from '../../table/performance.js';
import { Rung } from '../../table/rung.js';
import { LineChart } from '../../ui/line-chart.js';
import { Progress } from '../../ui/solved.js';

/** The figures are drawn again no more often than this, while reviews come in. */
const REDRAW_MS = 500;

export interface Reviewed {
  readonly skill: Skill | null;
  /** Of the latest game. */
  readonly feat: ReturnType<typeof featOf>;
  /** How many games have yet to be reviewed. */
  readonly waiting: number;
}

/** A record's games are reviewed in the background, the latest first. */
export function useReviewed({ appearances }: RulesRecord<RecordedGame>): Reviewed {
  const [fresh, setFresh] = useState<ReadonlyMap<string, GameEntry>>(new Map());
  const entries = appearances.map(({ game: { entry } }) => fresh.get(entry.key) ?? entry);
  const waiting = entries.filter(awaitsReview);
  useEffect(() => {
    const found = new Map(fresh);
    let [isWanted, drawnAt] = [true, 0];
    const draw = (): void => {
      drawnAt = performance.now();
      if (isWanted) setFresh(new Map(found));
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
  }, [appearances]);
  const figures = appearances.flatMap(({ seat }, at) => entries[at]?.reviewed?.[seat] ?? []);
  return { skill: skillOf(figures), feat: waiting.length === 0 ? featOf(figures) : null, waiting: waiting.length };
}

export function SkillHeadline({ skill, record }: { skill: Skill; record: RulesRecord<RecordedGame> }): VNode {
  const hasRival = record.appearances.slice(-RECENT_GAMES).some(({ game }) => game.players.length > 1);
  return (
    <p class="accuracy">
      <span>
        {t('Accuracy')} <b>{formatAccuracy(skill.accuracy)}</b>
      </span>{' '}
      {!record.hasOwnDice && (
        <Rung
          key={`${JSON.stringify(record.rules)} ${hasRival}`}
          accuracy={skill.accuracy}
          rules={record.rules}
          hasRival={hasRival}
        />
      )}{' '}
      {skill.atFirst !== null && (
        <small>
          {t('That is for the last {games, number} games. At first it was {accuracy}.', {
            games: RECENT_GAMES,
            accuracy: formatAccuracy(skill.atFirst),
          })}
        </small>
      )}
    </p>
  );
}

/** `practice` is the route that practises a kind of mistake. */
export function SkillCard({
  reviewed: { skill, feat, waiting },
  games,
  practice,
}: {
  reviewed: Reviewed;
  games: number;
  practice: (lesson: string) => string;
}): VNode | null {
  if (!skill && waiting === 0) return null;
  const { trend = [], best = null, flawless = 0, costliest = null } = skill ?? {};
  const bests = [
    feat && t('Latest game: {feat}', { feat: nameFeat(feat) }),
    best !== null && t('Best: {accuracy}', { accuracy: formatAccuracy(best) }),
    flawless > 0 && t('{games, plural, one {# flawless game} other {# flawless games}}', { games: flawless }),
  ];
  return (
    <section class="card stack" aria-label={t('Accuracy')}>
      {costliest && (
        <div class="costliest">
          <h2>
            <small>{t('Costliest mistake')}</small> {describeLesson(costliest.lesson)}
          </h2>
          <a class="button go" href={`#/${practice(costliest.lesson)}`}>
            {t('Practise it')}
          </a>
        </div>
      )}
      {trend.length > 1 && (
        <LineChart
          label={t('Accuracy, game by game')}
          series={[{ name: t('Accuracy'), values: trend }]}
          range={[Math.min(0.8, Math.floor(Math.min(...trend) * 10) / 10), 1]}
          format={formatPercent}
          ends={[t('First game'), t('Latest game')]}
          hidesLegend
        />
      )}
      {bests.some(Boolean) && <p>{bests.filter(Boolean).join(' · ')}</p>}
      <small>{t("Accuracy is the share of your turns' worth that your moves kept, whatever the dice did.")}</small>
      {waiting > 0 && (
        <Progress
          label={t('Reviewing {games, plural, one {# game} other {# games}}', { games: waiting })}
          done={1 - waiting / games}
        />
      )}
    </section>
  );
}
