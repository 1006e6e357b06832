import { type DailyNote, type DailyNotes, dayBefore, keepsStreak } from '@zilch-dice/engine/library';
import { formatPercent } from '@zilch-dice/engine/text';
import { currentLocale, t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { askSolver } from '../../data/solver/client.js';
import { replace } from '../../platform/router.js';
import { useAsync } from '../../ui/use-async.js';

export function formatDay(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(`${date}T12:00`).toLocaleDateString(currentLocale(), options);
}

function Day({
  date,
  note,
  isKept,
  isShown,
}: {
  date: string;
  note?: DailyNote;
  isKept: boolean;
  isShown: boolean;
}): VNode {
  const result = useAsync(
    async () => note?.finishedOn && askSolver((solver) => solver.dailyResult(date, note)),
    [note?.finishedOn],
  )?.value;
  return (
    <li class={isKept ? 'kept' : note?.finishedOn ? 'late' : undefined}>
      <button type="button" aria-current={isShown && 'date'} onClick={() => replace(`daily/${date}`)}>
        <small>{formatDay(date, { weekday: 'short' })}</small>
        <i /> <small>{result ? formatPercent(result.accuracy) : '–'}</small>
      </button>
    </li>
  );
}

/** The last seven days, each with its accuracy. Those that kept up a streak are ticked, and any can be opened. */
export function Week({ notes, today, shown }: { notes: DailyNotes; today: string; shown: string }): VNode {
  const days = [today];
  while (days.length < 7) days.unshift(dayBefore(days[0] as string));
  return (
    <ol class="week" aria-label={t('The last seven days')}>
      {days.map((day) => (
        <Day key={day} date={day} note={notes[day]} isKept={keepsStreak(notes, day)} isShown={day === shown} />
      ))}
    </ol>
  );
}
