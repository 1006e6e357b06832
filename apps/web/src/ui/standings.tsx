import type { StandingsRow } from '@zilch-dice/engine/library';
import { formatPercent, formatPoints } from '@zilch-dice/engine/text';
import { describeChampions, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import './standings.css';

type Row = Omit<StandingsRow<unknown>, 'appearances'>;
type Figure = 'wins' | 'ahead' | 'games' | 'pointsPerTurn' | 'bestTurn';

function columns(): [figure: Figure, heading: string, format: (value: number) => string][] {
  return [
    ['wins', t('Wins'), formatPoints],
    ['ahead', tAs('a heading: the share of rivals finished ahead of', 'Ahead'), formatPercent],
    ['games', t('Games'), formatPoints],
    ['pointsPerTurn', t('Points a turn'), formatPoints],
    ['bestTurn', t('Best turn'), formatPoints],
  ];
}

/** Nothing, where nobody is champion. */
export function Champions({ rows, isOpen }: { rows: readonly Row[]; isOpen?: boolean }): VNode | null {
  const champions = describeChampions(rows, isOpen);
  return champions ? <p class="champions">{champions}</p> : null;
}

interface StandingsTableProps {
  /** In the order of their places, which they keep however they are sorted. */
  readonly rows: readonly Row[];
  readonly onChoose: (row: Row) => void;
}

/** A heading sorts by its figure, highest first, and then lowest first. */
export function StandingsTable({ rows, onChoose }: StandingsTableProps): VNode {
  const [{ by, isRising }, sort] = useState<{ by: Figure; isRising: boolean }>({ by: 'wins', isRising: false });
  const falling = rows.toSorted((a, b) => b[by] - a[by]);
  const direction = isRising ? 'ascending' : 'descending';
  return (
    <div class="league">
      <table aria-label={t('Standings')}>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{t('Player')}</span>
            </th>
            {columns().map(([figure, heading]) => (
              <th key={figure} scope="col" aria-sort={figure === by ? direction : undefined}>
                <button type="button" onClick={() => sort({ by: figure, isRising: figure === by && !isRising })}>
                  {heading}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(isRising ? falling.toReversed() : falling).map((row) => (
            <tr key={row.id}>
              <th scope="row">
                <button type="button" onClick={() => onChoose(row)}>
                  <span>{formatPoints(row.place)}</span> <bdi>{row.name}</bdi>
                </button>
              </th>
              {columns().map(([figure, , format]) => (
                <td key={figure} class={figure === by ? 'sorted' : undefined}>
                  {format(row[figure])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <small>
        {t('Places go by wins, then by “Ahead”: the share of all their rivals that a person finished ahead of.')}
      </small>
    </div>
  );
}
