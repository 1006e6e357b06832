import type { ZilchGame } from '@zilch-dice/engine';
import { formatAccuracy } from '@zilch-dice/engine/coach';
import {
  bestStreak,
  type DailyResult,
  describeDailyRace,
  keepsStreak,
  lateDailyNote,
  localDate,
  shareDaily,
  streakOn,
} from '@zilch-dice/engine/library';
import { formatPoints } from '@zilch-dice/engine/text';
import { counted } from '@zilch-dice/engine/wording';
import { askSolver } from '../solver/solver.js';
import { dailyNotes } from '../storage/daily-notes.js';
import { columns, heading, paragraph } from '../terminal/layout.js';
import { report, say, style } from '../terminal/output.js';

/** Reports the attempt that counts. `played` is the game that has just ended, which may be another. */
export async function showDailyResult(date: string, played?: ZilchGame): Promise<void> {
  const notes = dailyNotes();
  const note = notes[date];
  if (!note?.finishedOn)
    return say('', `  This game does not count. For the one that does: zilch daily --date ${date}`);
  const streak = streakOn(notes, localDate());
  const result: DailyResult = { ...(await askSolver((solver) => solver.dailyResult(date, note))), streak };
  report({ type: 'daily', ...result }, () => [
    ...heading(`The daily game, ${date}${played && played.id !== note.id ? ': your first attempt' : ''}`),
    ...columns(
      [
        ['Points', 'Accuracy', 'Opal', 'Streak', 'Best streak'],
        [
          style.bold(formatPoints(result.points)),
          formatAccuracy(result.accuracy),
          formatPoints(result.opal),
          counted(streak, 'day'),
          counted(bestStreak(notes), 'day'),
        ],
      ],
      'r',
    ),
    ...(keepsStreak(notes, date) ? [] : paragraph(lateDailyNote(), '  ')),
    `  ${describeDailyRace(result)} To share:`,
    '',
    shareDaily(result, keepsStreak(notes, date)),
  ]);
}
