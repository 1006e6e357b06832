import { t } from '@zilch-dice/engine/wording';
import { asStanding, type ClubGame, clubStandings, membersById, type Standing } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import type { Attempt } from '../../platform/attempt.js';
import { go } from '../../platform/router.js';
import { Champions, StandingsTable } from '../../ui/standings.js';
import { useAsync } from '../../ui/use-async.js';
import { PeriodChooser, shownPeriod } from './period.js';
import { isStillPlaying } from './tables.js';
import type { ClubProps } from './visit.js';

type StandingsProps = ClubProps & { readonly tonight: readonly ClubGame[] };

/** Those of the period on show. Tonight's are worked out here, so they need no signal. Null until the server answers. */
export function useStandings({ visit, club, tonight }: StandingsProps): Attempt<Standing[]> | null {
  const { period, isTonight } = shownPeriod(visit);
  const asked = useAsync(
    async () => ({ from: period.from, to: period.to, rows: isTonight ? [] : await visit.api.standings(period) }),
    [period.from, period.to, isTonight, visit.changes.value],
  );
  if (isTonight) return { value: clubStandings(tonight, club).map(asStanding) };
  if (!asked?.value) return asked;
  if (asked.value.from !== period.from || asked.value.to !== period.to) return null;
  const byId = membersById(club);
  return { value: asked.value.rows.map((row) => ({ ...row, name: byId.get(row.member)?.name ?? row.name })) };
}

/** Whether the period on show is this season, or an evening that is still being played. */
export function isPeriodOpen(props: StandingsProps): boolean {
  const { span, period, isTonight } = shownPeriod(props.visit);
  return span === 'year' ? period.to > Date.now() : isTonight && isStillPlaying(props, props.tonight);
}

export function Standings(props: StandingsProps): VNode {
  const { visit } = props;
  const { value, error } = useStandings(props) ?? {};
  const rows = value?.map((row) => ({ ...row, id: row.member }));
  return (
    <section class="card stack" aria-label={t('Standings')}>
      <h2>{t('Standings')}</h2>
      <PeriodChooser visit={visit} />
      {error && <p class="error">{error}</p>}
      {rows?.length === 0 && <p>{t('No game of this period counts yet.')}</p>}
      {rows && rows.length > 0 && (
        <>
          <Champions rows={rows} isOpen={isPeriodOpen(props)} />
          <StandingsTable rows={rows} onChoose={({ id }) => go(visit.path('member', id))} />
          <a class="button safe" href={`#/${visit.path('share')}`}>
            {t('Share the standings')}
          </a>
        </>
      )}
    </section>
  );
}
