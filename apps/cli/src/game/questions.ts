import { type Action, LIMITS, type PendingKeep, type PendingRoll, type ZilchGame } from '@zilch-dice/engine';
import {
  countDice,
  describeRoll,
  describeShortfall,
  formatPercent,
  formatPoints,
  looseKey,
  parseDice,
  parsePoints,
  parseWholeNumber,
} from '@zilch-dice/engine/text';
import { UsageError } from '../errors.js';
import { table } from '../terminal/layout.js';
import { style } from '../terminal/output.js';
import { findChoice } from '../terminal/prompter.js';

/** `enterDice`: a person with real dice has chosen to roll on, and is asked for the faces next. */
export type Answer = Action | 'enterDice';

export interface Question {
  /** Shown once, above the prompt. */
  readonly lines: readonly string[];
  readonly prompt: string;
  /** Throws a refusal for an answer that makes no sense. Whether it is legal is for the game to say. */
  read(answer: string): Answer;
  readonly atEnd?: Action;
}

const ROLL_WORDS = ['roll', 'r'];
const BANK_WORDS = ['bank', 'b'];
const isBank = (answer: string): boolean => BANK_WORDS.includes(looseKey(answer));
const isRoll = (answer: string): boolean => ROLL_WORDS.includes(looseKey(answer));

export function questionFor(game: ZilchGame, entersDice: boolean): Question {
  const { pending } = game;
  if (pending.type === 'keep') return keepQuestion(pending);
  if (pending.type === 'round' || pending.type === 'over') return ROUND_QUESTION;
  if (pending.type === 'choice' && !entersDice) return choiceQuestion(pending, game.player.total);
  return pending.realDice ? realDiceQuestion(pending) : throwQuestion(pending);
}

const ROUND_QUESTION: Question = {
  lines: [''],
  prompt: 'Another round? [Y/n]',
  read(answer) {
    const choice = findChoice<Action>(answer || 'y', [
      { value: { type: 'continue' }, words: ['yes', 'y'] },
      { value: { type: 'stop' }, words: ['no', 'n'] },
    ]);
    if (!choice) throw new UsageError('Answer yes or no.');
    return choice.value;
  },
  atEnd: { type: 'stop' },
};

function throwQuestion(pending: PendingRoll): Question {
  return {
    lines: [],
    prompt: `${describeRoll(pending)} [Enter]`,
    read(answer) {
      if (answer === '' || isRoll(answer)) return { type: 'roll' };
      if (isBank(answer)) return { type: 'bank' };
      throw new UsageError('Press Enter to roll.');
    },
  };
}

function choiceQuestion(pending: PendingRoll, total: number): Question {
  const bank = `Bank ${formatPoints(pending.turn)} · total ${formatPoints(total + pending.turn)}`;
  return {
    lines: [`  ${style.cyan('1')} ${describeRoll(pending)}    ${style.cyan('2')} ${bank}`],
    prompt: 'Roll or bank? (r/b)',
    read(answer) {
      const choice = findChoice<Answer>(answer, [
        { value: pending.realDice ? 'enterDice' : { type: 'roll' }, words: ROLL_WORDS },
        { value: { type: 'bank' }, words: BANK_WORDS },
      ]);
      if (choice) return choice.value;
      // A lone 1 or 2 is the menu's number, so only two dice or more can skip the question.
      if (pending.realDice && /^([1-6][\s,;-]*){2,}$/.test(answer)) return { type: 'roll', dice: parseDice(answer) };
      throw new UsageError('Answer r to roll or b to bank, or h for a hint.');
    },
  };
}

function keepQuestion({ options }: PendingKeep): Question {
  const rows = options.map((option, index) => [
    style.cyan(`#${index + 1}`),
    option.dice.join(' '),
    formatPoints(option.points),
    formatPoints(option.turn),
    countDice(option.left),
    formatPercent(option.zilchChance),
    style.dim(option.shortfall ? describeShortfall(option.shortfall) : ''),
  ]);
  return {
    lines: table([['', 'Keep', 'Points', 'Turn', 'Next roll', 'Zilch', ''], ...rows], 'llrrrrl'),
    prompt: `Keep which? Faces, or a # from the list [${options[0]?.dice.join(' ')}]`,
    read(answer) {
      if (isBank(answer)) return { type: 'bank' };
      if (isRoll(answer))
        throw new UsageError('First keep some dice: type their faces, or press Enter for the highest keep.');
      if (
        /^[2-9]$/.test(answer) &&
        options[Number(answer) - 1] &&
        !options.some(({ dice }) => String(dice) === answer)
      ) {
        throw new UsageError(`A lone ${answer} does not score here. For that keep in the list, type #${answer}.`);
      }
      if (answer !== '' && !answer.startsWith('#')) return { type: 'keep', dice: parseDice(answer) };
      const number = parseWholeNumber(answer === '' ? '1' : answer.slice(1), 1, options.length, 'The # of a keep');
      return { type: 'keep', dice: options[number - 1]?.dice ?? [] };
    },
  };
}

function realDiceQuestion({ left, turn }: PendingRoll): Question {
  const others = turn === 0 ? "the turn's points, or z for zilch" : 'or z for zilch';
  return {
    lines: [],
    prompt: `Roll ${countDice(left)}. ${left === 1 ? 'Its face' : 'Their faces'}, ${others}:`,
    read(answer) {
      if (['z', 'zilch', 'farkle'].includes(looseKey(answer))) return { type: 'result', points: 0 };
      if (isBank(answer)) return { type: 'bank' };
      if (answer === '') throw new UsageError(`Type the faces of ${countDice(left)}, ${others}.`);
      // Points always end in 0, which no die shows.
      if (!answer.endsWith('0')) return { type: 'roll', dice: parseDice(answer) };
      return { type: 'result', points: parsePoints(answer, 0, LIMITS.points, "A turn's points") };
    },
  };
}
