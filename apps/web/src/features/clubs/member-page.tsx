import type { GameFilter } from '@zilch-dice/client/internal';
import { formatPercent, formatPoints } from '@zilch-dice/engine/text';
import { t, tAs } from '@zilch-dice/engine/wording';
import { apiError, type MemberRecord, membersById } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { go } from '../../platform/router.js';
import { DataGrid } from '../../ui/data-grid.js';
import { ProblemPage } from '../../ui/page.js';
import { useAsync } from '../../ui/use-async.js';
import { ClubPage } from './club-page.js';
import { GameList } from './game-list.js';
import { MendMember } from './mend-member.js';
import { PeriodChooser, shownPeriod } from './period.js';
import type { ClubProps } from './visit.js';

/** One member over a period. Each figure opens its game, or lists its games below. */
export function MemberPage({ item, ...props }: ClubProps & { item: string }): VNode {
  const { visit, club } = props;
  const [byId, { period }] = [membersById(club), shownPeriod(visit)];
  const member = byId.get(item);
  const asked = useAsync(() => visit.api.record(item, period), [period.from, period.to, visit.changes.value]);
  const [filter, setFilter] = useState<GameFilter>({});
  const heading = useRef<HTMLHeadingElement>(null);
  if (!member) return <ProblemPage title={t('Members')} problem={apiError('notInClub').toLocaleString()} />;
  const list = (wanted: GameFilter): void => {
    setFilter(wanted);
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  };
  const record = asked?.value;
  const rival = byId.get(filter.against ?? '');
  return (
    <ClubPage {...props} title={member.name} layout="wide">
      <div class="columns">
        <section class="card stack" aria-label={tAs('statistics', 'Figures')}>
          <PeriodChooser visit={visit} />
          {asked?.error && <p class="error">{asked.error}</p>}
          {record === null && <p>{t('No game of this period counts yet.')}</p>}
          {record && <MemberFigures record={record} onList={list} onOpen={(game) => go(visit.path('game', game))} />}
        </section>
        <div class="stack">
          {record && record.rivals.length > 0 && (
            <section class="card stack head-to-head">
              <h2>{t('Head to head')}</h2>
              <DataGrid
                label={t('Head to head')}
                headings={[
                  t('Opponent'),
                  t('Games'),
                  tAs('a heading: games finished ahead of a rival', 'Ahead'),
                  tAs('a heading: games finished behind a rival', 'Behind'),
                ]}
                rows={record.rivals.map(({ id, name, games, ahead, behind }) => [
                  <button key={id} type="button" onClick={() => list({ against: id })}>
                    <bdi>{byId.get(id)?.name ?? name}</bdi>
                  </button>,
                  ...[games, ahead, behind].map(formatPoints),
                ])}
              />
            </section>
          )}
          {club.you && <MendMember key={member.id} {...props} member={member} />}
        </div>
      </div>
      {record && (
        <section class="stack member-games">
          <h2 ref={heading} tabIndex={-1}>
            {rival ? t('Games with {name}', rival) : filter.won ? t('Wins') : t('Games in the standings')}
          </h2>
          <GameList {...props} period={period} filter={{ ...filter, member: member.id }} />
        </section>
      )}
    </ClubPage>
  );
}

interface FiguresProps {
  readonly record: MemberRecord;
  readonly onList: (filter: GameFilter) => void;
  readonly onOpen: (game: string) => void;
}

function MemberFigures({ record, onList, onOpen }: FiguresProps): VNode {
  const all = (): void => onList({});
  const figures = [
    [t('Wins'), formatPoints(record.wins), () => onList({ won: true })],
    [t('Games'), formatPoints(record.games), all],
    [tAs('a heading: the share of rivals finished ahead of', 'Ahead'), formatPercent(record.ahead), all],
    [t('Points a turn'), formatPoints(record.pointsPerTurn), all],
    [t('Best turn'), formatPoints(record.bestTurn), () => onOpen(record.bestTurnGame)],
    [t('Best game'), formatPoints(record.bestGame.points), () => onOpen(record.bestGame.game)],
  ] as const;
  return (
    <div class="felt member-figures">
      {figures.map(([name, value, open]) => (
        <button key={name} type="button" onClick={open}>
          <small>{name}</small> <b>{value}</b>
        </button>
      ))}
    </div>
  );
}
