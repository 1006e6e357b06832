// How accurately each computer plays under some rules, for a person to be compared with.
import { ZilchGame } from '../game/zilch-game.js';
import { type ComputerKind, DEFAULT_NAMES } from '../players/kinds.js';
import type { Rules } from '../rules/rules.js';
import { playerFor } from '../solver/any-player.js';
import { ROUNDS_FOR_ASK } from '../solver/simulation/simulation.js';
import type { Solvers } from '../solver/solvers.js';
import { type Accuracy, meanAccuracy } from './review/accuracy.js';
import { Reviewer } from './review/review.js';

export type Yardsticks = Readonly<Record<ComputerKind, number>>;

/** Opal's is 1, so she need not play. With a rival, the first two play each other, and so do the last two. */
const MEASURED = ['standard', 'timid', 'aggressive', 'points'] as const;
/** How many turns each plays. */
const TURNS = 1200;
/** A longer game is cut short. */
const MOST_ROUNDS = 60;

export function yardsticksOf([standard = 0, timid = 0, aggressive = 0, points = 0]: Iterable<number>): Yardsticks {
  return { standard, timid, aggressive, points, optimal: 1 };
}

/** Seeded games between the computers, which are reviewed as a person's would be. */
export class AccuracyTrial {
  readonly #rules: Rules;
  readonly #seats: number;
  readonly #solvers: Solvers;
  /** By their place in `MEASURED`. */
  readonly #games: Accuracy[][] = MEASURED.map(() => []);
  #current: { readonly reviewer: Reviewer; readonly places: readonly number[] } | null = null;

  constructor(rules: Rules, hasRival: boolean, solvers: Solvers) {
    [this.#rules, this.#seats, this.#solvers] = [rules, hasRival ? 2 : 1, solvers];
  }

  /** What `yardsticksOf` takes. */
  get accuracies(): Float64Array {
    return Float64Array.from(this.#games, (games) => meanAccuracy(games) ?? 0);
  }

  /** Reviews one more action, and returns the share that is done: 1 at the end. */
  work(): number {
    const turns = this.#games.map((games) =>
      Math.min(
        TURNS,
        games.reduce((sum, game) => sum + game.turns, 0),
      ),
    );
    const due = turns.findIndex((count) => count < TURNS);
    if (due === -1) return 1;
    this.#current ??= this.#play(due - (due % this.#seats));
    const { reviewer, places } = this.#current;
    if (reviewer.work() === 1) {
      for (const [seat, account] of reviewer.finish().players.entries()) this.#games[places[seat]!]!.push(account);
      this.#current = null;
    }
    return turns.reduce((sum, count) => sum + count) / (TURNS * turns.length);
  }

  #play(first: number): { reviewer: Reviewer; places: number[] } {
    const number = this.#games[first]!.length;
    const places = Array.from({ length: this.#seats }, (_, seat) => first + ((seat + number) % this.#seats));
    const players = places.map((at) =>
      playerFor({ kind: MEASURED[at]!, name: DEFAULT_NAMES[MEASURED[at]!] }, this.#solvers),
    );
    const game = new ZilchGame({ players, rules: this.#rules, seed: `accuracy ${number}` });
    while (!game.isOver && game.state.round <= MOST_ROUNDS) {
      if (game.playTurn().length === 0) game.apply({ type: game.state.round < ROUNDS_FOR_ASK ? 'continue' : 'stop' });
    }
    return { reviewer: new Reviewer(game, this.#solvers), places };
  }
}
