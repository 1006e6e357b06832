import { isPerson } from '../../players/kinds.js';
import type { ZilchGame } from '../../zilch/zilch-game.js';
import type { Puzzle } from '../practice.js';
import type { Review } from './review.js';
import { isCostly } from './severity.js';

/** What is kept of one seat's review. */
export interface SeatDigest {
  readonly decisions: number;
  readonly mistakes: number;
  readonly cost: number;
  /** A person's costliest mistakes, for practice. */
  readonly puzzles: readonly Puzzle[];
}

const PUZZLES_PER_GAME = 3;

/** By seat, the little that a record and practice need from a review. */
export function digestOf({ id, rules, state }: ZilchGame, review: Review): SeatDigest[] {
  const names = state.players.map(({ name }) => name);
  return state.players.map((player, seat) => {
    const mistakes = review.mistakes.filter((mistake) => mistake.seat === seat).sort((a, b) => b.cost - a.cost);
    const practised = isPerson(player) ? mistakes.filter(({ severity }) => isCostly(severity)) : [];
    return {
      decisions: review.decisions.filter((decision) => decision.seat === seat).length,
      mistakes: mistakes.length,
      cost: review.players[seat]!.cost,
      puzzles: practised
        .slice(0, PUZZLES_PER_GAME)
        .map(({ question, moment }) => ({ id: `${id}/${moment}`, names, question: { ...question, rules } })),
    };
  });
}
