import { beginDaily, countedDaily, type DailyNote, isCountedDaily } from '@zilch-dice/engine/library';
import { addGame, copiesOf } from '../../data/storage/add-games.js';
import { dailyNotes } from '../../data/storage/daily-notes.js';
import { ownName, settleOwnName } from '../../data/storage/own-name.js';
import { checkToday } from '../../platform/today.js';

/** The key of the attempt that counts. If its game has been deleted or changed, it is made again from its note. */
export async function keyOfCounted(date: string, note: DailyNote): Promise<string> {
  const stored = (await copiesOf(note.id)).find(({ game }) => isCountedDaily({ [date]: note }, game));
  return stored?.entry.key ?? addGame(countedDaily(date, note));
}

/** Goes on with a day's unfinished attempt, or else begins one. Returns its key. */
export function playDaily(date: string): Promise<string> {
  const note = dailyNotes.value[date];
  if (note?.finishedOn === null) return keyOfCounted(date, note);
  settleOwnName();
  const { game, notes } = beginDaily(dailyNotes.value, date, ownName(), checkToday());
  dailyNotes.value = notes;
  return addGame(game);
}
