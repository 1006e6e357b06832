// The hint, given unasked, with Enter to accept it.

import { type Action, type GameState, type Move, moverOf, type TableView } from '@zilch-dice/engine';
import type { Advice } from '@zilch-dice/engine/analysis';
import { alternativeOf } from '@zilch-dice/engine/coach';
import { isMove, likeliestOrder } from '@zilch-dice/engine/play';
import { canShow, diceAt } from '@zilch-dice/engine/rules';
import { describeMove, explainAdvice } from '@zilch-dice/engine/text';
import { isRefusal } from '../errors.js';
import { askSolver, solveInBackground } from '../solver/solver.js';
import { paragraph } from '../terminal/layout.js';
import { say, style } from '../terminal/output.js';
import { rankingLines } from './advice-view.js';
import { type Question, ROLL } from './answers.js';
import { withScores } from './questions.js';

/** The move that the reason speaks of is shown too. */
const MOVES_SHOWN = 3;

/** Advises one seat. With real dice, the other people's turns are asked for as totals. */
export class Coach {
  readonly #seat: number;
  readonly #isInteractive: boolean;

  constructor(seat: number, state: GameState, isInteractive: boolean) {
    this.#seat = seat;
    this.#isInteractive = isInteractive;
    void solveInBackground((solver) => solver.prepareCoach(state));
  }

  /** Faces that the dice cannot have shown in the order typed are given to the likeliest dice. */
  amend({ state }: TableView, answer: Action | Move): Move | undefined {
    const typed = isMove(answer) && answer.keep.length === 0 ? answer.dice : undefined;
    const dice = diceAt(moverOf(state).dice, state.hand.places);
    if (typed?.length !== dice.length || typed.every((face, at) => dice[at] && canShow(dice[at], face)))
      return undefined;
    const guess = likeliestOrder(state, typed);
    if (!guess) return undefined;
    say(
      ...paragraph(
        'Those faces are in another order, so which die is which is a guess. To put it right, type u.',
        '  ',
      ).map(style.yellow),
    );
    return { ...ROLL, dice: guess };
  }

  /** A game's question, as the coach puts it. */
  async recast(view: TableView, question: Question): Promise<Question> {
    const { state, pending } = view;
    if (state.phase !== 'turn') return question;
    if (state.seat !== this.#seat) return rivalsQuestion(view, question);
    if (pending.type === 'roll') return question;
    try {
      const { advice, isFinal } = await askSolver((solver) => solver.quickHint(state));
      const first = advised(state, question, advice, isFinal);
      if (isFinal || !this.#isInteractive) return first;
      const replacement = solveInBackground((solver) => solver.hint(state, 'coach')).then(
        (exact) => exact && advised(state, { ...question, lines: [] }, exact, true),
      );
      return { ...first, replacement };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const excuse = paragraph(`There is no advice. ${error.message}`, '  ').map(style.yellow);
      return { ...question, lines: [...question.lines, ...excuse] };
    }
  }
}

function rivalsQuestion(view: TableView, question: Question): Question {
  const { state, pending, entersDice } = view;
  if (!entersDice || pending.type !== 'roll' || pending.turn > 0) return question;
  return withScores(view, {
    ...question,
    lines: [],
    prompt: `${moverOf(state).name}'s points this turn, or z for zilch:`,
  });
}

function advised({ seat }: GameState, question: Question, advice: Advice, isFinal: boolean): Question {
  const { objective, exact, moves } = advice;
  const [best] = moves;
  if (!best) return question;
  const { keep, which, action } = best;
  return {
    lines: [
      ...question.lines,
      '',
      ...rankingLines({
        ...advice,
        moves: moves.filter((move, at) => at < MOVES_SHOWN || move === alternativeOf(advice)),
      }),
      ...paragraph(explainAdvice(advice), '  '),
      ...(isFinal ? [] : [style.dim('  The exact answer is being worked out.')]),
    ],
    json: { type: 'advice', seat, objective, exact, moves },
    prompt: `Enter accepts, or type another move [${describeMove(best)}]`,
    read: (answer) => (answer === '' ? { keep, which, action } : question.read(answer)),
  };
}
