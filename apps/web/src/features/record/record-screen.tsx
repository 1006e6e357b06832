import { isSamePerson, mainName, type PersonRecord, peopleHere } from '@zilch-dice/engine/library';
import { t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { aliases } from '../../data/storage/aliases.js';
import { ownName } from '../../data/storage/own-name.js';
import { type RecordedGame, recordedGames, recordsHere } from '../../data/storage/recorded-games.js';
import { DiceRow } from '../../ui/die.js';
import { Segments } from '../../ui/fields.js';
import { Page } from '../../ui/page.js';
import { SPANS, spanTitle } from '../../ui/spans.js';
import { Champions, StandingsTable } from '../../ui/standings.js';
import { useAsync } from '../../ui/use-async.js';
import { OtherNames } from './other-names.js';
import { PersonView } from './person-view.js';
import { RankedGames } from './ranked-games.js';
import { useStandings } from './use-standings.js';
import './record.css';

export function RecordScreen(): VNode {
  const games = useAsync(recordedGames, [])?.value;
  return (
    <Page title={tAs("a player's statistics", 'Record')} layout="wide">
      <nav class="buttons" aria-label={tAs('a screen of exercises', 'Practice')}>
        <a class="button safe" href="#/practice">
          {tAs('a screen of exercises', 'Practice')}
        </a>
        <a class="button" href="#/card">
          {t('Bank or roll?')}
        </a>
        <a class="button" href="#/analyse">
          {t('Analyse')}
        </a>
      </nav>
      {games && <Records games={games} />}
    </Page>
  );
}

function NoRecord(): VNode {
  return (
    <section class="felt record-head no-record">
      <DiceRow dice={[1, 5, 1]} />
      <h2>{t('Finish a game, and your record begins here.')}</h2>
      <small>{t('It shows how well you play, whatever the dice do, and what to practise.')}</small>
      <a class="button go" href="#/play">
        {t('Play a game')}
      </a>
    </section>
  );
}

function Records({ games }: { games: readonly RecordedGame[] }): VNode {
  const records = useMemo(() => recordsHere(games), [games, aliases.value]);
  const standings = useStandings(games);
  const [span, setSpan] = useState(() => SPANS.find((it) => standings[it].length > 1) ?? 'always');
  const [[wanted, set], choose] = useState([mainName(aliases.value, ownName()), 0]);
  const head = useRef<HTMLElement>(null);

  const named = (name: string): PersonRecord<RecordedGame> | undefined =>
    records.find((it) => isSamePerson(it.name, name));
  const record = named(wanted) ?? named(mainName(aliases.value, wanted)) ?? records[0];
  const byRules = record?.byRules[set] ?? record?.byRules[0];
  if (!record || !byRules) return <NoRecord />;

  const hasStandings = standings.always.length > 1;
  const rows = standings[span];
  const row = rows.find(({ name }) => isSamePerson(name, record.name));
  const goTo = ({ name }: { name: string }): void => {
    choose([name, 0]);
    head.current?.focus({ preventScroll: true });
    head.current?.scrollIntoView();
  };
  const latest = games.findLast(({ isOver }) => isOver);
  // Someone who last played alone has come for their accuracy.
  const wasInCompany = latest !== undefined && peopleHere(latest).length > 1;
  const ranking = hasStandings && (
    <section class="card stack" aria-label={t('Standings')}>
      <h2>{t('Standings')}</h2>
      <Segments label={t('Period')} value={span} options={SPANS.map((it) => [it, spanTitle(it)])} onChange={setSpan} />
      <Champions rows={rows} isOpen={span === 'year'} />
      {rows.length > 0 ? (
        <StandingsTable rows={rows} onChoose={goTo} />
      ) : (
        <p>{t('No game of this period counts yet.')}</p>
      )}
    </section>
  );
  return (
    <>
      {wasInCompany && ranking}
      <PersonView
        record={record}
        byRules={byRules}
        names={records.map(({ name }) => name)}
        onChoose={(...choice) => choose(choice)}
        head={head}
      >
        {hasStandings && row && <RankedGames key={`${row.id} ${span}`} row={row} span={span} />}
        <OtherNames person={record} everyone={records} games={games} />
      </PersonView>
      {!wasInCompany && ranking}
    </>
  );
}
