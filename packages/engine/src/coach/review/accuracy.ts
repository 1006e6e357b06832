// Accuracy: the share of their turns' worth that a player kept, whatever the dice did.
import type { Lesson } from '../reason.js';

/** With fewer decisions than this, a game says little about anybody's skill. */
export const FEW_DECISIONS = 10;

export interface Accuracy {
  /** From 0 to 1. Null if every turn was entered as a total. */
  readonly accuracy: number | null;
  /** How many turns it rests on. */
  readonly turns: number;
  /** The share of the turns' worth that each kind of mistake gave up. */
  readonly lostTo: Readonly<Partial<Record<Lesson, number>>>;
}

interface CountedTurn {
  readonly seat: number;
  readonly worth: number;
  readonly losses: [cost: number, lesson: Lesson | null][];
  isLeftOut: boolean;
}

const sum = (amounts: readonly number[]): number => amounts.reduce((total, amount) => total + amount, 0);

/** What each turn of a game was worth, and what its moves gave up. */
export class TurnWorths {
  readonly #turns: CountedTurn[] = [];

  /** `worth` is the mover's value by perfect play, less their value had the turn been a zilch. */
  begin(seat: number, worth: number): void {
    this.#turns.push({ seat, worth: Math.max(0, worth), losses: [], isLeftOut: false });
  }

  giveUp(cost: number, lesson: Lesson | null): void {
    this.#turns.at(-1)?.losses.push([cost, lesson]);
  }

  /** The turn under way is known only as a total, or was played by a stand-in. */
  leaveOut(): void {
    this.#turns.at(-1)!.isLeftOut = true;
  }

  accuracyOf(seat: number): Accuracy {
    const turns = this.#turns.filter((turn) => turn.seat === seat && !turn.isLeftOut);
    const losses = turns.flatMap((turn) => turn.losses);
    const lost = sum(losses.map(([cost]) => cost));
    const whole = Math.max(lost, sum(turns.map(({ worth }) => worth)));
    const lostTo: Partial<Record<Lesson, number>> = {};
    for (const [cost, lesson] of losses) if (lesson) lostTo[lesson] = (lostTo[lesson] ?? 0) + cost / whole;
    return { accuracy: turns.length === 0 ? null : lost === 0 ? 1 : 1 - lost / whole, turns: turns.length, lostTo };
  }
}

/** The mean of some games', weighted by their turns. Null if none has one. */
export function meanAccuracy(games: readonly Omit<Accuracy, 'lostTo'>[]): number | null {
  const turns = sum(games.map((game) => game.turns));
  return turns === 0 ? null : sum(games.map((game) => (game.accuracy ?? 0) * game.turns)) / turns;
}
