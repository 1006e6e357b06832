import { workerData } from 'node:worker_threads';
import { type GameState, type MoveChoice, type Rules, resolveRules, startState } from '@zilch-dice/engine';
import { hint } from '@zilch-dice/engine/analysis';
import { type Endpoint, expose } from 'comlink';

const thinking = {
  /** Throws the reason if these rules are unplayable. */
  checkRules(rules: Rules): void {
    resolveRules(rules);
  },
  /** Throws the reason if Opal cannot play these rules. */
  checkOpal(rules: Rules): void {
    thinking.opalsMove(startState({ rules, seats: ['A', 'B'].map((name) => ({ kind: 'optimal', name })) }));
  },
  opalsMove(state: GameState): MoveChoice {
    return hint(state.rules, state, 'estimate').moves[0] as MoveChoice;
  },
};

export type Thinking = typeof thinking;

expose(thinking, workerData as Endpoint);
