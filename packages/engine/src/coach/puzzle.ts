import { checkState } from '../play/check-state.js';
import { startState } from '../play/start-state.js';
import type { GameState } from '../play/state.js';
import type { FullQuestion } from './question.js';
import type { Lesson } from './reason.js';

/** A position in which to find the best move. */
export interface Puzzle {
  readonly id: string;
  /** By seat. */
  readonly names: readonly string[];
  /** The person whose mistake it was, whose seat may have had a number added to their name. */
  readonly owner?: string | undefined;
  /** What it teaches, or what the mistake was. Puzzles that version 0.3 stored have none. */
  readonly lesson?: Lesson | null;
  readonly question: FullQuestion;
}

/** A puzzle as a game's state, which waits for the keep or the offer that the puzzle is about. */
export function stateOf({ names, question: { rules, position, turn, dice, inHand, hand, offer } }: Puzzle): GameState {
  const start = startState({ rules, seats: names.map((name) => ({ kind: 'human', name })) });
  const players = start.players.map((seat, at) => ({ ...seat, ...position.players[at] }));
  const diceLeft = offer ? rules.dice : dice.length;
  // The check makes whole hands of these.
  return checkState({
    ...start,
    ...position,
    players,
    turnPoints: turn,
    diceLeft,
    inHand,
    hand: offer ? start.hand : (hand ?? start.hand),
    roll: dice,
    lastBank: offer ? { ...offer, hand: hand ?? start.hand } : null,
  });
}
