// All that a game needs of the solver. Loaded only for Opal or a hint.
import type { Player, Rules, Seat, ZilchGame } from '@zilch-dice/engine';
import { createAnyPlayer, hint, solverFor } from '@zilch-dice/engine/analysis';
import { isRefusal } from '../errors.js';
import { say, style } from '../terminal/output.js';
import { inBackground, withProgress } from '../terminal/progress.js';
import { adviceLines } from './advice-view.js';

/** Throws now, before a game is saved, if these are rules that Opal cannot solve. */
export function makerWithOpal(rules: Rules, seats: number): (seat: Seat) => Player {
  solverFor(rules, seats);
  return createAnyPlayer;
}

export function startSolving({ rules, players }: ZilchGame, signal: AbortSignal): void {
  void inBackground(solverFor(rules, players.length), signal);
}

export function finishSolving({ rules, players }: ZilchGame): Promise<void> {
  return withProgress('Solving', solverFor(rules, players.length));
}

export async function showHint(game: ZilchGame): Promise<void> {
  try {
    await finishSolving(game);
    say('', ...adviceLines(hint(game.rules, game.snapshot())), '');
  } catch (error) {
    if (!isRefusal(error)) throw error;
    say(style.yellow(`There is no hint. ${error.message}`));
  }
}
