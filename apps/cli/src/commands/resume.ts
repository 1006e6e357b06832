import { loadGame, saveGame } from '@zilch-dice/engine';
import { UsageError } from '../errors.js';
import { Session } from '../game/session.js';
import { hasOpal, playerMaker } from '../game/set-up.js';
import { SaveFile } from '../storage/save-file.js';
import { latestGame, openGame } from '../storage/saved-games.js';
import { type Prompter, withPrompter } from '../terminal/prompter.js';

export async function resume(prompter: Prompter, path?: string): Promise<void> {
  const saved = path === undefined ? await latestGame((game) => !game.isOver) : await openGame(path);
  if (!saved) throw new UsageError('There is no unfinished game to resume.');
  const { players, rules } = saved.game;
  const game = hasOpal(players) ? loadGame(saveGame(saved.game), await playerMaker(players, rules)) : saved.game;
  await new Session(game, new SaveFile(saved.path, saved.stamp), prompter).run();
}

export function run(_options: object, [path]: string[]): Promise<void> {
  return withPrompter((prompter) => resume(prompter, path));
}
