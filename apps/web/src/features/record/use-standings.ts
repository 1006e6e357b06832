import {
  ALL_TIME,
  eveningOf,
  isWithin,
  type Period,
  type StandingsRow,
  seasonOf,
  standingsHere,
} from '@zilch-dice/engine/library';
import { t } from '@zilch-dice/engine/wording';
import { useMemo } from 'preact/hooks';
import { aliases } from '../../data/storage/aliases.js';
import { dailyNotes } from '../../data/storage/daily-notes.js';
import { ownName } from '../../data/storage/set-ups.js';
import { thisHour } from '../../platform/today.js';
import type { RecordedGame } from './recorded-game.js';

export const SPANS = ['tonight', 'year', 'always'] as const;
export type Span = (typeof SPANS)[number];

export function spanTitle(span: Span): string {
  return { tonight: t('Tonight'), year: t('This year'), always: t('All time') }[span];
}

/** The standings of each span, which follow the clock and the names that are joined. */
export function useStandings(games: readonly RecordedGame[]): Record<Span, StandingsRow<RecordedGame>[]> {
  return useMemo(() => {
    const now = new Date(thisHour.value);
    const over = (period: Period): StandingsRow<RecordedGame>[] => {
      const begun = games.filter(({ entry }) => isWithin(period, entry.startedAt));
      return standingsHere(begun, dailyNotes.value, ownName(), aliases.value);
    };
    return { tonight: over(eveningOf(now)), year: over(seasonOf(now)), always: over(ALL_TIME) };
  }, [games, thisHour.value, aliases.value]);
}
