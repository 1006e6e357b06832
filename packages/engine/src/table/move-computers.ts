import { refuse } from '../base/errors.js';
import type { Move } from '../play/move.js';
import { actionsOf } from '../play/move.js';
import type { GameState } from '../play/state.js';
import type { LocalTable } from './local-table.js';
import type { TableView } from './table.js';

export interface Driving {
  /** Comes before each of a computer's actions. Giving false stops the driver. */
  wait?(view: TableView): unknown;
  /** The move of Opal or Pia, where her seat has a `RemotePlayer`. The app decides which thread finds it. */
  askSolver?(state: GameState): Move | Promise<Move>;
}

/** Plays the computers' turns, until a person has to act or the game is over. */
export async function moveComputers(table: LocalTable, { wait, askSolver }: Driving = {}): Promise<void> {
  while (table.view.waitsFor === 'computer') {
    const { view } = table;
    if ((await wait?.(view)) === false) return;
    if (table.view !== view) continue;
    // A computer's move is shown an action at a time, so that it can be followed.
    const action = table.nextAction() ?? (askSolver && actionsOf(view.state, await askSolver(view.state))[0]);
    if (!action) refuse('usage', { usage: 'This computer needs an askSolver, or a game loaded with createAnyPlayer.' });
    // An undo and a new entry can bring the same index back, so the view itself is compared.
    if (table.view === view) await table.send(action, view.index);
  }
}
