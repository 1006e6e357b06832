import { joinSentences, t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { SeatMark } from './player-name.js';
import './line-chart.css';

export interface Series {
  readonly name: string;
  readonly values: readonly number[];
}

interface ChartProps {
  readonly label: string;
  /** By seat. All are as long as the first. */
  readonly series: readonly Series[];
  readonly range?: readonly [number, number];
  readonly format: (value: number) => string;
  readonly ends: readonly [string, string];
  /** For one series that the label names. */
  readonly hidesLegend?: boolean;
  /** Places to flag with a diamond on a seat's line. */
  readonly flags?: readonly { readonly at: number; readonly seat: number }[];
  readonly cursor?: { readonly at: number; readonly label: string; readonly onMove: (at: number) => void };
}

/** So that lines differ by more than colour. */
const DASHES = ['', '7 4', '2 4', '12 4 2 4', '14 5', '4 4', '1 7', '8 3 2 3 2 3'];
const MAX_FLAGS = 100;

/** From a round number below the values to one above. */
function roundRange(series: readonly Series[]): [number, number] {
  const all = series.flatMap(({ values }) => values);
  const [least, most] = [all.reduce((a, b) => Math.min(a, b)), all.reduce((a, b) => Math.max(a, b))];
  const step = 10 ** Math.floor(Math.log10(Math.max(most - least, 200) / 2)) * 2;
  const low = Math.floor(least / step) * step;
  return [low, Math.max(Math.ceil(most / step) * step, low + step)];
}

export function LineChart(props: ChartProps): VNode {
  const { label, series, range = roundRange(series), format, ends, flags = [], cursor } = props;
  const [low, high] = range;
  const last = Math.max(1, (series[0]?.values.length ?? 0) - 1);
  const x = (at: number): number => (100 * at) / last;
  const y = (value: number): number => (100 * (high - value)) / (high - low);
  return (
    <figure class="chart">
      <figcaption>{label}</figcaption>
      <div class="chart-axis" aria-hidden="true">
        {[high, (low + high) / 2, low].map((value) => (
          <span key={value}>{format(value)}</span>
        ))}
      </div>
      <div class="chart-plot">
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={joinSentences(
            series.map(({ name, values }) => t('{name} ends at {value}.', { name, value: format(values.at(-1) ?? 0) })),
          )}
        >
          <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
          {series.map(({ name, values }, seat) => (
            <polyline
              key={name}
              class={`seat-${seat}`}
              stroke-dasharray={DASHES[seat]}
              points={values.map((value, at) => `${x(at).toFixed(2)},${y(value).toFixed(2)}`).join(' ')}
            />
          ))}
          {cursor && <path class="cursor" d={`M${x(cursor.at)} 0V100`} />}
        </svg>
        {flags.slice(0, MAX_FLAGS).map(({ at, seat }) => (
          <i
            key={at}
            class={`flag seat-${seat}`}
            style={{ left: `${x(at)}%`, top: `${y(series[seat]?.values[at] ?? low)}%` }}
          />
        ))}
        {cursor && (
          <input
            type="range"
            min={0}
            max={(series[0]?.values.length ?? 1) - 1}
            value={cursor.at}
            aria-label={t('Point in the game')}
            aria-valuetext={cursor.label}
            onInput={(event) => cursor.onMove(event.currentTarget.valueAsNumber)}
          />
        )}
      </div>
      <div class="chart-ends" aria-hidden="true">
        <span>{ends[0]}</span>
        <span>{ends[1]}</span>
      </div>
      {!props.hidesLegend && (
        <ul class="legend">
          {series.map(({ name }, seat) => (
            <li key={name}>
              <svg viewBox="0 0 30 4" aria-hidden="true">
                <path class={`seat-${seat}`} d="M0 2H30" stroke-dasharray={DASHES[seat]} />
              </svg>
              {series.length > 1 && <SeatMark names={series.map((it) => it.name)} seat={seat} />}
              <bdi>{name}</bdi>
            </li>
          ))}
          {flags.length > 0 && <li>◆ {t('a mistake')}</li>}
        </ul>
      )}
    </figure>
  );
}
