import {
  beginDaily,
  countedDaily,
  type DailyNote,
  dailySeed,
  isCountedDaily,
  localDate,
} from '@zilch-dice/engine/library';
import { about, UsageError } from '../errors.js';
import { showDailyResult } from '../game/daily.js';
import { playLocally } from '../game/local-game.js';
import { playersName } from '../game/own-name.js';
import { dailyNotes, dailyPrefix, storeDailyNotes } from '../storage/daily-notes.js';
import { SaveFile } from '../storage/save-file.js';
import { gameFiles, newGamePath, openEach } from '../storage/saved-games.js';
import { type Prompter, withPrompter } from '../terminal/prompter.js';

/** If the attempt's file has been deleted or changed, it is made again from its note. */
function goOn(prompter: Prompter, date: string, note: DailyNote): Promise<void> {
  const saved = [...openEach(gameFiles(dailyPrefix(date)))].find(({ game }) => isCountedDaily({ [date]: note }, game));
  if (saved) return playLocally(prompter, saved.game, new SaveFile(saved.path, saved.bytes));
  return playLocally(prompter, countedDaily(date, note), SaveFile.create(newGamePath(dailyPrefix(date))), {
    isNew: true,
  });
}

export async function playDaily(prompter: Prompter, date: string = localDate()): Promise<void> {
  const note = dailyNotes()[date];
  if (note?.finishedOn === null) return goOn(prompter, date, note);
  if (note) {
    await showDailyResult(date);
    if (!prompter.isInteractive || !(await prompter.confirm('Only the first attempt counts. Play it again for fun?')))
      return;
  }
  const { game, notes } = beginDaily(dailyNotes(), date, playersName(), localDate());
  storeDailyNotes(notes);
  await playLocally(prompter, game, SaveFile.create(newGamePath(dailyPrefix(date))), { isNew: true });
}

export function run(options: { date?: string }): Promise<void> {
  const date = options.date?.trim() ?? localDate();
  about('--date', () => dailySeed(date));
  if (date > localDate()) throw new UsageError(`--date: ${date} has not come yet.`);
  return withPrompter((prompter) => playDaily(prompter, date));
}
