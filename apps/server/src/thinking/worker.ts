import { getHeapStatistics } from 'node:v8';
import { type MessagePort, workerData } from 'node:worker_threads';
import {
  type GameState,
  type Move,
  type OwnDice,
  type Refusal,
  type Rules,
  resolveDice,
  resolveRules,
  startState,
} from '@zilch-dice/engine';
import { hint, Solvers } from '@zilch-dice/engine/analysis';
import { checkComputers, computersMove } from '@zilch-dice/engine/coach';
import { causeOf } from '@zilch-dice/engine/input';
import { checkWinnable } from '@zilch-dice/engine/rules';
import { type Endpoint, expose } from 'comlink';
import { replayBatch, replaySent, restoreVersion } from './replays.js';

/** In effect no limit, since `Thinkers` ends a thread that grows too large. */
const SOLVES_KEPT = 1000;

const port: MessagePort = workerData;
const solvers = new Solvers(SOLVES_KEPT);

/** An error would cross to the main thread without its reason, so the refusal is returned. */
function refusalOf(check: () => unknown): Refusal | null {
  try {
    check();
    return null;
  } catch (error) {
    return causeOf(error);
  }
}

const thinking = {
  /** Why these rules cannot be played or won, if they cannot. */
  checkRules: (rules: Rules): Refusal | null => refusalOf(() => checkWinnable(resolveRules(rules))),
  /** Why these dice are unplayable, if they are. */
  checkDice: (rules: Rules, dice?: OwnDice): Refusal | null => refusalOf(() => resolveDice(dice, rules)),
  /** Why Opal cannot play these rules, or at a table with these dice, if she cannot. */
  checkOpal(rules: Rules, dice?: OwnDice): Refusal | null {
    const seats = ['A', 'B'].map((name) => ({ kind: 'optimal', name, dice }));
    return refusalOf(() => hint(rules, startState({ rules, seats }), 'estimate', new Solvers(1)));
  },
  checkPia: (rules: Rules, dice?: OwnDice): Refusal | null =>
    refusalOf(() => checkComputers(rules, [{ kind: 'points', name: 'A', dice }], new Solvers(1))),
  computersMove: (state: GameState): Move => computersMove(state, 'estimate', solvers),
  replaySent,
  replayBatch,
  restoreVersion,
  /** What this thread's objects and arrays take, garbage included. */
  bytes: (): number => getHeapStatistics().total_heap_size + process.memoryUsage().arrayBuffers,
};

export type Thinking = typeof thinking;

expose(thinking, port as unknown as Endpoint);
