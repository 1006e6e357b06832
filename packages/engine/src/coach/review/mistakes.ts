import type { ZilchGame } from '../../game/zilch-game.js';
import type { Puzzle } from '../puzzle.js';
import { LESSONS } from '../reason.js';
import type { Review, ReviewedDecision } from './review.js';

/** One seat's mistakes, costliest first. */
export function mistakesOf({ mistakes }: Review, seat: number): ReviewedDecision[] {
  return mistakes.filter((mistake) => mistake.seat === seat).sort((a, b) => b.cost - a.cost);
}

/** A decision to make again. Its id is the same in a retry and in practice, so putting it right in one serves both. */
export function puzzleOf({ id, rules, state }: ZilchGame, { question, moment, reason }: ReviewedDecision): Puzzle {
  const names = state.players.slice(0, question.position.players.length).map(({ name }) => name);
  return { id: `${id}/${moment}`, names, lesson: reason && LESSONS[reason.kind], question: { ...question, rules } };
}
