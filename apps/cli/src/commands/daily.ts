import { DAILY_RULES, dailySeed, localDate } from '@zilch-dice/engine';
import { about, UsageError } from '../errors.js';
import { countedAttempt, dailyPrefix, showDailyResult } from '../game/daily.js';
import { lastPersonsName } from '../game/last-table.js';
import { playLocally, startLocally } from '../game/local-game.js';
import { SaveFile } from '../storage/save-file.js';
import { gameFiles, newGamePath, openEach } from '../storage/saved-games.js';
import { withPrompter } from '../terminal/prompter.js';

export function run(options: { date?: string }): Promise<void> {
  const date = options.date?.trim() ?? localDate();
  const seed = about('--date', () => dailySeed(date));
  if (date > localDate()) throw new UsageError(`--date: ${date} has not come yet.`);
  return withPrompter(async (prompter) => {
    const unfinished = [...openEach(gameFiles(dailyPrefix(date)))].find(({ game }) => !game.isOver);
    const counted = countedAttempt(date);
    if (counted) {
      await showDailyResult(date, counted);
      if (!prompter.isInteractive || !(await prompter.confirm('Only the first attempt counts. Play it again for fun?')))
        return;
    }
    if (unfinished) return playLocally(prompter, unfinished.game, new SaveFile(unfinished.path, unfinished.bytes));
    const seats = [{ kind: 'human', name: lastPersonsName() }];
    await startLocally(prompter, { seats, rules: DAILY_RULES, seed }, SaveFile.create(newGamePath(dailyPrefix(date))));
  });
}
