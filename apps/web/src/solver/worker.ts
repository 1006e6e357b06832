import { loadGame, type Rules, type Snapshot } from '@zilch-dice/engine';
import {
  type Advice,
  bankingCard,
  type Card,
  hint,
  type Review,
  Reviewer,
  solverFor,
} from '@zilch-dice/engine/analysis';
import { expose } from 'comlink';

/** Sent beside the answers, which comlink carries. */
export interface ProgressMessage {
  readonly progress: number;
}

function finish(task: { work(): number }): void {
  let reported = 0;
  for (let progress = task.work(); progress < 1; progress = task.work()) {
    if (progress - reported < 0.01) continue;
    reported = progress;
    postMessage({ progress } satisfies ProgressMessage);
  }
}

const api = {
  solve(rules: Rules, seats: number): void {
    finish(solverFor(rules, seats));
  },
  hint(rules: Rules, snapshot: Snapshot): Advice {
    api.solve(rules, snapshot.players.length);
    return hint(rules, snapshot);
  },
  card(rules: Rules): Card {
    return bankingCard(rules);
  },
  firstPlayerWins(rules: Rules): number | null {
    api.solve(rules, 2);
    return solverFor(rules, 2).firstPlayerWins;
  },
  review(savedGame: string): Review {
    const game = loadGame(savedGame);
    api.solve(game.rules, game.players.length);
    const reviewer = new Reviewer(game);
    finish(reviewer);
    return reviewer.finish();
  },
};

export type SolverApi = typeof api;

expose(api);
