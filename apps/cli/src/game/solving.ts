// All that a game needs of the solver. Loaded only for Opal or a hint.
import type { ZilchGame } from '@zilch-dice/engine';
import { hint, solverFor } from '@zilch-dice/engine/analysis';
import { say } from '../terminal/output.js';
import { inBackground, withProgress } from '../terminal/progress.js';
import { adviceLines } from './advice-view.js';

export { createAnyPlayer } from '@zilch-dice/engine/analysis';

export function startSolving({ rules, players }: ZilchGame, signal: AbortSignal): void {
  void inBackground(solverFor(rules, players.length), signal);
}

export function finishSolving({ rules, players }: ZilchGame): Promise<void> {
  return withProgress('Solving', solverFor(rules, players.length));
}

export async function showHint(game: ZilchGame): Promise<void> {
  await finishSolving(game);
  say('', ...adviceLines(hint(game.rules, game.snapshot())), '');
}
