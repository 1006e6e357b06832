import {
  type GameSummary,
  isSamePerson,
  type PersonRecord,
  type RulesRecord,
  recordNote,
  recordsOf,
} from '@zilch-dice/engine/library';
import { describeRules, formatPercent, formatPoints } from '@zilch-dice/engine/text';
import { t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { awaitsReview, reviewInBackground } from '../../data/solver/background-reviews.js';
import { dailyNotes } from '../../data/storage/daily-notes.js';
import type { GameEntry } from '../../data/storage/database.js';
import { allEntries } from '../../data/storage/games.js';
import { ownName } from '../../data/storage/set-ups.js';
import { DataGrid } from '../../ui/data-grid.js';
import { DiceRow } from '../../ui/die.js';
import { Select } from '../../ui/fields.js';
import { Figures } from '../../ui/figures.js';
import { LineChart } from '../../ui/line-chart.js';
import { Page } from '../../ui/page.js';
import { Progress } from '../../ui/solved.js';
import { useAsync } from '../../ui/use-async.js';
import { mistakeTrend, TREND_GAMES } from './mistake-trend.js';
import './record.css';

type Game = GameSummary & { readonly entry: GameEntry };

/** The chart is drawn again no more often than this, while reviews come in. */
const REDRAW_MS = 500;

export function RecordScreen(): VNode {
  const entries = useAsync(allEntries, [])?.value;
  return (
    <Page title={tAs("a player's statistics", 'Record')} layout="wide">
      {entries && <Records entries={entries} />}
    </Page>
  );
}

function withSummary(entry: GameEntry): Game[] {
  return entry.summary ? [{ ...entry.summary, entry }] : [];
}

function titleOf({ rules, hasOwnDice }: RulesRecord<Game>): string {
  return hasOwnDice ? t('{rules}, with loaded dice', { rules: describeRules(rules) }) : describeRules(rules);
}

function describeAll(record: PersonRecord<Game>, hasOwnDice: boolean): string {
  const { games, wins } = (hasOwnDice && record.withOwnDice) || record;
  const counts = { games, wins };
  if (hasOwnDice)
    return t(
      '{games, plural, one {# game} other {# games}} and {wins, plural, one {# win} other {# wins}} with loaded dice',
      counts,
    );
  if (record.withOwnDice)
    return t(
      '{games, plural, one {# game} other {# games}} and {wins, plural, one {# win} other {# wins}} with ordinary dice',
      counts,
    );
  return t(
    '{games, plural, one {# game} other {# games}} and {wins, plural, one {# win} other {# wins}} in all',
    counts,
  );
}

function Records({ entries }: { entries: readonly GameEntry[] }): VNode {
  const records = useMemo(() => recordsOf(entries.flatMap(withSummary).reverse(), dailyNotes.value, ownName()), []);
  const own = records.findIndex(({ name }) => isSamePerson(name, ownName()));
  const [[person, set], choose] = useState([Math.max(0, own), 0]);
  const record = records[person];
  const byRules = record?.byRules[set];
  if (!record || !byRules)
    return (
      <section class="felt record-head no-record">
        <DiceRow dice={[1, 5, 1]} />
        <h2>{t('Finish a game, and your record begins here.')}</h2>
        <small>{t('It keeps your wins, your best turn, and how your mistakes fall over time.')}</small>
        <a class="button go" href="#/play">
          {t('Play a game')}
        </a>
      </section>
    );
  const { games, wins, pointsPerTurn, bestTurn, zilchRate, opponents } = byRules;
  return (
    <div class="columns">
      <div class="stack">
        <section class="felt record-head" aria-label={tAs('statistics', 'Figures')}>
          <h2>
            <bdi>{record.name}</bdi>
          </h2>
          <small>{describeAll(record, byRules.hasOwnDice)}</small>
          <h3>{titleOf(byRules)}</h3>
          <Figures
            figures={[
              [t('Games'), formatPoints(games)],
              [t('Wins'), formatPoints(wins)],
              [t('Points a turn'), formatPoints(pointsPerTurn)],
              [t('Best turn'), formatPoints(bestTurn)],
              [t('Zilch rate'), formatPercent(zilchRate)],
            ]}
          />
        </section>
        <section class="card stack" aria-label={t('Whose record')}>
          {records.length > 1 && (
            <Select
              label={t('Player')}
              value={String(person)}
              options={records.map(({ name }, at) => [String(at), name])}
              onChange={(at) => choose([Number(at), 0])}
            />
          )}
          <Select
            label={t('Under the rules')}
            value={String(set)}
            options={record.byRules.map((it, at) => [String(at), titleOf(it)])}
            note={t('Figures under different rules cannot be compared, so each set has its own.')}
            onChange={(at) => choose([person, Number(at)])}
          />
          <small>{recordNote()}</small>
        </section>
      </div>
      <div class="stack">
        <Mistakes key={`${person} ${set}`} record={byRules} />
        {opponents.length > 0 && (
          <section class="card stack">
            <h2>{t('Against each opponent')}</h2>
            <DataGrid
              label={t('Results by opponent')}
              headings={[
                t('Opponent'),
                t('Games'),
                tAs('a heading: games won', 'Won'),
                tAs('a heading: games lost', 'Lost'),
              ]}
              rows={opponents.map((rival) => [
                <Rival key={rival.name} {...rival} />,
                ...[rival.games, rival.wins, rival.losses].map(formatPoints),
              ])}
            />
          </section>
        )}
      </div>
    </div>
  );
}

/** A name over a bar of the games won and lost against them. */
function Rival({ name, games, wins, losses }: RulesRecord<Game>['opponents'][number]): VNode {
  return (
    <>
      <bdi>{name}</bdi>
      <span class="shares won-lost">
        <i class="seat-0" style={{ flexGrow: wins }} />
        <i style={{ flexGrow: games - wins - losses }} />
        <i class="seat-1" style={{ flexGrow: losses }} />
      </span>
    </>
  );
}

function Mistakes({ record: { appearances } }: { record: RulesRecord<Game> }): VNode {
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
