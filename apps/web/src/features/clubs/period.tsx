// Which evening or year a club's figures are for.
import type { Period } from '@zilch-dice/engine/library';
import { currentLocale, t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { thisHour } from '../../platform/today.js';
import { IconButton } from '../../ui/buttons.js';
import { Segments } from '../../ui/fields.js';
import { periodOf, SPANS, type Span, spanTitle } from '../../ui/spans.js';
import { useAsync } from '../../ui/use-async.js';
import type { ClubVisit } from './visit.js';

export interface Shown {
  readonly span: Span;
  readonly period: Period;
  /** Its date or its year. */
  readonly title: string;
  readonly isTonight: boolean;
}

/** Until one is chosen it is tonight, if anything has been played or there is no signal, and otherwise the year. */
export function shownPeriod(visit: ClubVisit): Shown {
  const isEvening =
    visit.tonight.length > 0 ||
    (visit.device.notes?.games ?? []).some(({ sent }) => !sent) ||
    visit.isLive.value === false;
  const [span, step] = [visit.span.value ?? (isEvening ? 'tonight' : 'year'), visit.steps.value.at(-1)];
  const period = periodOf(span, step ?? thisHour.value);
  const format = span === 'year' ? ({ year: 'numeric' } as const) : ({ dateStyle: 'full' } as const);
  const title = span === 'always' ? spanTitle(span) : new Date(period.from).toLocaleDateString(currentLocale(), format);
  return { span, period, title, isTonight: span === 'tonight' && step === undefined };
}

/** The arrows step to the evenings or years in which something was played. */
export function PeriodChooser({ visit }: { visit: ClubVisit }): VNode {
  const { span, period, title } = shownPeriod(visit);
  const steps = visit.steps.value;
  const before = { from: Number.NEGATIVE_INFINITY, to: period.from };
  const found = useAsync(
    async () => (span === 'always' ? undefined : (await visit.api.games(before, {}, 1)).games[0]?.startedAt),
    [period.from, visit.changes.value],
  );
  const earlier = found?.value !== undefined && found.value < period.from ? found.value : undefined;
  const show = (chosen: Span, chosenSteps: readonly number[]): void => {
    visit.span.value = chosen;
    visit.steps.value = chosenSteps;
  };
  const titleOf = (it: Span): string => (it === 'tonight' ? t('Evening') : it === 'year' ? t('Season') : spanTitle(it));
  return (
    <div class="period">
      <Segments
        label={t('Period')}
        value={span}
        options={SPANS.map((it) => [it, titleOf(it)])}
        onChange={(it) => show(it, [])}
      />
      {span !== 'always' && (
        <p>
          <IconButton
            symbol="‹"
            label={t('Earlier')}
            disabled={earlier === undefined}
            onClick={() => earlier && show(span, [...steps, earlier])}
          />
          <b aria-live="polite">{span === 'tonight' && steps.length === 0 ? spanTitle(span) : title}</b>
          <IconButton
            symbol="›"
            label={t('Later')}
            disabled={steps.length === 0}
            onClick={() => show(span, steps.slice(0, -1))}
          />
        </p>
      )}
    </div>
  );
}
