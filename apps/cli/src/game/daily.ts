import { saveGame, streakUpTo, summarise, type ZilchGame } from '@zilch-dice/engine';
import { counted, type DailyResult, describeDailyRace, formatPoints, shareDaily } from '@zilch-dice/engine/text';
import { askSolver } from '../solver/solver.js';
import { gameFiles, openEach } from '../storage/saved-games.js';
import { heading, table } from '../terminal/layout.js';
import { report, style } from '../terminal/output.js';

/** A daily game's file is named for its date, so that it is found without opening any other. */
export function dailyPrefix(date = ''): string {
  return `daily-${date}`;
}

function finishedAttempts(date?: string): { game: ZilchGame; date: string }[] {
  return [...openEach(gameFiles(dailyPrefix(date)).reverse())].flatMap(({ game }) => {
    const { isOver, daily } = summarise(game);
    return isOver && daily ? [{ game, date: daily }] : [];
  });
}

/** The first attempt that was finished. */
export function countedAttempt(date: string): ZilchGame | undefined {
  return finishedAttempts(date)[0]?.game;
}

/** Reports the attempt that counts, which is the one just played unless there was an earlier one. */
export async function showDailyResult(date: string, played: ZilchGame): Promise<void> {
  const attempts = finishedAttempts();
  const game = attempts.find((attempt) => attempt.date === date)?.game ?? played;
  const [review, opal] = await askSolver((solver) =>
    Promise.all([solver.review(saveGame(game)), solver.opalsDaily(date)]),
  );
  const streak = streakUpTo(date, new Set([date, ...attempts.map((attempt) => attempt.date)]));
  const result: DailyResult = { date, points: game.player.total, cost: review.players[0]?.cost ?? 0, opal, streak };
  report({ type: 'daily', ...result }, () => [
    ...heading(`The daily game, ${date}${game.id === played.id ? '' : ': your first attempt'}`),
    ...table(
      [
        ['Points', 'Given away', 'Opal', 'Streak'],
        [
          style.bold(formatPoints(result.points)),
          formatPoints(result.cost),
          formatPoints(opal),
          counted(streak, 'day'),
        ],
      ],
      'r',
    ),
    `  ${describeDailyRace(result)} To share:`,
    '',
    shareDaily(result),
  ]);
}
