import { ALL_TIME, eveningOf, type Period, seasonOf } from '@zilch-dice/engine/library';
import { t } from '@zilch-dice/engine/wording';

/** What standings may cover. */
export const SPANS = ['tonight', 'year', 'always'] as const;
export type Span = (typeof SPANS)[number];

export function spanTitle(span: Span): string {
  return { tonight: t('Tonight'), year: t('This year'), always: t('All time') }[span];
}

/** The evening or the year that an instant is in. */
export function periodOf(span: Span, instant: number): Period {
  return { tonight: eveningOf, year: seasonOf, always: () => ALL_TIME }[span](new Date(instant));
}
