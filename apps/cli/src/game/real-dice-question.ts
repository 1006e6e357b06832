// Asking what real dice showed: their faces, or the whole turn's points.
import { LIMITS, moverOf, type PendingOffer, type PendingRoll, type TableView } from '@zilch-dice/engine';
import { looseKey, parsePoints, plainDigits } from '@zilch-dice/engine/input';
import { diceAt, hasUnlikeDice, stepOf } from '@zilch-dice/engine/rules';
import { describeDice, parseDice } from '@zilch-dice/engine/text';
import { countDice } from '@zilch-dice/engine/wording';
import { UsageError } from '../errors.js';
import { paragraph } from '../terminal/layout.js';
import { BANK, type Question, ROLL, splitMove } from './answers.js';

/** No die shows a 0. An answer that is neither points nor faces is refused as whichever it is more like. */
function isMeantAsPoints(digits: string, left: number, takesTotal: boolean): boolean {
  if (digits.endsWith('0')) return takesTotal || Number(digits) === 0;
  const isLikeFaces = /^[1-6][1-6\s,;-]*$|^\d([\s,;-]+\d)+$/.test(digits) || digits.match(/\d/g)?.length === left;
  return takesTotal && !isLikeFaces;
}

/** Where points go in fives, 115 can be a total. It is one unless it could be the faces of a roll that is due. */
function isTotalInFives({ state }: TableView, pending: PendingRoll | PendingOffer, typed: string): boolean {
  const digits = typed.replace(/^(\+?\d{1,3}),(?=\d{3}$)/, '$1');
  if (!/^\+?\d*5$/.test(digits) || Number(digits) % stepOf(state.rules) !== 0) return false;
  if (digits !== typed || /[^1-6]/.test(digits)) return true;
  const { length } = digits;
  const isOfRoll = length === pending.left || (pending.type === 'offer' && length === pending.offer.left);
  // As many digits as a full hand, or one fewer, are more likely a roll, perhaps with a die missed.
  if (!isOfRoll) return length < state.rules.dice - 1;
  if (length === 1 || length >= state.rules.dice || Number(digits) <= state.turnPoints) return false;
  throw new UsageError(
    `${digits} could be faces or points. Type ${[...digits].join(' ')} for faces, or +${digits} for points.`,
  );
}

/** In mid-turn a bare number may be a slip for faces, or one roll's points, so a total has to be called one. */
export function refuseBareTotal(answer: string): void {
  if (/^\+?[1-9][\d,]*0$|^\+\d[\d,]*$/.test(plainDigits(answer)))
    throw new UsageError(`This turn has begun roll by roll. To finish it with that many points, type total ${answer}.`);
}

/** How to type the faces of own dice. */
function orderLines({ state }: TableView): string[] {
  const dice = diceAt(moverOf(state).dice, state.hand.places);
  const notes = [
    hasUnlikeDice(dice) && `Type the faces in this order: ${describeDice(dice)}.`,
    dice.some(({ wild }) => wild) && 'A wild face is w or 1.',
  ].filter(Boolean);
  return notes.length > 0 ? paragraph(notes.join(' '), '  ') : [];
}

export function realDiceQuestion(view: TableView, pending: PendingRoll | PendingOffer): Question {
  const { state } = view;
  const { left, turn } = pending;
  const takesTotal = turn === 0 || state.tookOver;
  const canWin = state.rules.instantWin !== null && (left === state.rules.dice || state.tookOver);
  const others = `${takesTotal ? "the turn's points, " : ''}${canWin ? 'win, ' : ''}or z for zilch`;
  return {
    lines: orderLines(view),
    prompt: `Roll ${countDice(left)}. ${left === 1 ? 'Its face' : 'Their faces'}, ${others}:`,
    read(answer) {
      if (['z', 'zilch', 'farkle'].includes(looseKey(answer))) return { type: 'result', points: 0 };
      if (['win', 'instantwin'].includes(looseKey(answer))) return { type: 'instantWin' };
      if (splitMove(answer).move === 'bank') return BANK;
      if (!takesTotal) refuseBareTotal(answer);
      const digits = plainDigits(answer);
      if (/^[1-6w\s,;-]*$/i.test(digits) && /w/i.test(digits)) return { ...ROLL, dice: parseDice(answer) };
      if (!/\d/.test(digits))
        throw new UsageError(`Type the faces of ${countDice(left)}, ${others}. For more, type ?.`);
      if ((takesTotal && isTotalInFives(view, pending, digits)) || isMeantAsPoints(digits, left, takesTotal))
        return { type: 'result', points: parsePoints(state.rules, answer, 0, LIMITS.points, 'turnResult') };
      const isOddLength = takesTotal && pending.type !== 'offer' && /^\d+$/.test(digits) && digits.length !== left;
      if (isOddLength && Number(digits) % stepOf(state.rules) === 0)
        throw new UsageError(`This roll is of ${countDice(left)}, not ${digits.length}. For points, type +${digits}.`);
      if (isOddLength && /^\d{2,4}$/.test(digits))
        throw new UsageError(
          `${digits} is neither the faces of ${countDice(left)} nor a multiple of ${state.rules.bankStep ?? stepOf(state.rules)}.`,
        );
      return { ...ROLL, dice: parseDice(answer) };
    },
  };
}
