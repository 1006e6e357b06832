import { isWithin, type StandingsRow, standingsHere } from '@zilch-dice/engine/library';
import { useMemo } from 'preact/hooks';
import { aliases } from '../../data/storage/aliases.js';
import { dailyNotes } from '../../data/storage/daily-notes.js';
import { ownName } from '../../data/storage/own-name.js';
import type { RecordedGame } from '../../data/storage/recorded-games.js';
import { thisHour } from '../../platform/today.js';
import { periodOf, type Span } from '../../ui/spans.js';

/** The standings of each span, which follow the clock and the names that are joined. */
export function useStandings(games: readonly RecordedGame[]): Record<Span, StandingsRow<RecordedGame>[]> {
  return useMemo(() => {
    const over = (span: Span): StandingsRow<RecordedGame>[] => {
      const period = periodOf(span, thisHour.value);
      const begun = games.filter(({ entry }) => isWithin(period, entry.startedAt));
      return standingsHere(begun, dailyNotes.value, ownName(), aliases.value);
    };
    return { tonight: over('tonight'), year: over('year'), always: over('always') };
  }, [games, thisHour.value, aliases.value]);
}
