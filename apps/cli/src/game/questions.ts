import {
  type Action,
  type KeepEvent,
  type KeepOption,
  type Move,
  moverOf,
  needsOf,
  type PendingKeep,
  type PendingOffer,
  type PendingRoll,
  type Rules,
  type TableView,
} from '@zilch-dice/engine';
import { plainDigits } from '@zilch-dice/engine/input';
import { isMove, keepAction, roomLeft } from '@zilch-dice/engine/play';
import { amongFaces, facesKey } from '@zilch-dice/engine/rules';
import { formatPercent, formatPoints, parseDice } from '@zilch-dice/engine/text';
import {
  afreshLabel,
  bankLabel,
  countDice,
  describeBar,
  describeNeeds,
  describeTriple,
  formatFaces,
  formatLabel,
  rollLabel,
  takeOverLabel,
} from '@zilch-dice/engine/wording';
import { UsageError } from '../errors.js';
import { columns, paragraph } from '../terminal/layout.js';
import { style } from '../terminal/output.js';
import { findChoice } from '../terminal/prompter.js';
import { BANK, findOfferMove, type Question, ROLL, readKeep, splitMove, TAKE_OVER } from './answers.js';
import { totalsLine } from './event-view.js';
import { realDiceQuestion, refuseBareTotal } from './real-dice-question.js';
import { byFaces, type Keep, keepsNamed, whichQuestion } from './which-dice.js';

/** `asksForFaces`: the choice to roll real dice has been made. */
export function questionFor(view: TableView, asksForFaces: boolean): Question {
  const { pending, entersDice } = view;
  if (pending.type === 'round' || pending.type === 'over') return ROUND_QUESTION;
  if (pending.type === 'keep') return withScores(view, keepQuestion(view, pending));
  if (asksForFaces) return realDiceQuestion(view, pending);
  if (pending.type === 'offer') return withScores(view, offerQuestion(view, pending));
  if (pending.type === 'choice') return withScores(view, choiceQuestion(view, pending));
  const question = entersDice ? realDiceQuestion(view, pending) : throwQuestion(pending);
  return pending.turn === 0 ? withScores(view, question) : question;
}

/** Puts the rivals' totals, and what the mover needs, above a question. */
export function withScores({ state }: TableView, question: Question): Question {
  const all = needsOf(state);
  const needs = describeNeeds(state.turnPoints > 0 ? { ...all, toMeld: null } : all, state.turnPoints);
  const text = [totalsLine(state, state.seat), needs.join(', ')].filter(Boolean).join('  |  ');
  return text === '' ? question : { ...question, lines: [...paragraph(text, '  ').map(style.dim), ...question.lines] };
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
    prompt: `${formatLabel(rollLabel(pending))} [Enter]`,
    read(answer) {
      const { move } = splitMove(answer);
      if (answer === '' || move) return move === 'bank' ? BANK : ROLL;
      throw new UsageError('Press Enter to roll.');
    },
  };
}

function offerQuestion(view: TableView, pending: PendingOffer): Question {
  const { entersDice, state } = view;
  const triple =
    state.lastBank && describeTriple(state.rules, state.lastBank.hand, roomLeft(state) - pending.offer.turn);
  /** Real dice that were typed before the choice, and fit either. */
  let dice: readonly number[] | undefined;
  return {
    lines: [
      `  ${style.cyan('1')} ${formatLabel(takeOverLabel(pending))}${triple ? ` · ${triple}` : ''}`,
      `  ${style.cyan('2')} ${formatLabel(afreshLabel(pending))}`,
    ],
    prompt: 'Take over, or start afresh? (t/f)',
    read(answer) {
      const move = findOfferMove(answer);
      if (move) return { ...move, dice };
      if (!entersDice || !/^([-+]?\d|z|win)/i.test(plainDigits(answer)))
        throw new UsageError('Answer t to take over or f to start afresh.');
      const entered = realDiceQuestion(view, pending).read(answer);
      if (!isMove(entered) || entered.dice?.length !== pending.offer.left) return entered;
      if (pending.offer.left < pending.left) return { ...TAKE_OVER, dice: entered.dice };
      dice = entered.dice;
      throw new UsageError('Now say which those dice were for: t to take over, or f to start afresh.');
    },
  };
}

function choiceQuestion({ state, entersDice, events }: TableView, pending: PendingRoll): Question {
  const bank = formatLabel(bankLabel(state, pending));
  return {
    lines: [`  ${style.cyan('1')} ${formatLabel(rollLabel(pending))}    ${style.cyan('2')} ${bank}`],
    prompt: 'Roll or bank? (r/b)',
    read(answer) {
      if (entersDice) refuseBareTotal(answer);
      const { keep, move } = splitMove({ 1: 'r', 2: 'b' }[plainDigits(answer)] ?? answer);
      if (move && keep !== '') {
        const { dice } = events.findLast(({ type }) => type === 'keep') as KeepEvent;
        if (facesKey(amongFaces(parseDice(keep), dice)) !== facesKey(dice))
          throw new UsageError(`${formatFaces(dice)} is already set aside. Answer r or b.`);
      }
      if (move) return move === 'bank' ? BANK : ROLL;
      // A lone 1 or 2 is the menu's number, so only two dice or more can skip the question.
      if (entersDice && /^([1-6w][\s,;-]*){2,}$/i.test(plainDigits(answer)))
        return { ...ROLL, dice: parseDice(answer) };
      throw new UsageError('Answer r to roll or b to bank.');
    },
  };
}

/** A keep's risk, or the span of risks where it depends on which dice are taken. */
function formatRisk(keeps: readonly KeepOption[]): string {
  const chances = keeps.map(({ zilchChance }) => zilchChance);
  const [least, most] = [formatPercent(Math.min(...chances)), formatPercent(Math.max(...chances))];
  return least === most ? most : `${least.replace('%', '')}–${most}`;
}

function keepLines(rules: Rules, { options, roll }: PendingKeep): string[] {
  const rows = byFaces(options).map((option, index) => [
    style.cyan(`#${index + 1}`),
    formatFaces(option.dice),
    formatPoints(option.points),
    formatPoints(option.turn),
    option.lands ? '' : countDice(option.left),
    option.lands ? '' : formatRisk(keepsNamed(option.dice, roll, options)),
    option.lands ? style.green('wins') : style.dim(describeBar(option, rules) ?? ''),
  ]);
  return columns([['', 'Keep', 'Points', 'Turn', 'Next roll', 'Zilch', ''], ...rows], 'llrrrrl');
}

function keepQuestion({ state, entersDice }: TableView, pending: PendingKeep): Question {
  const { options, roll } = pending;
  return {
    lines: keepLines(state.rules, pending),
    prompt: `Keep which? Faces or a #, and r or b if you like [${formatFaces(options[0]?.dice ?? [])}]`,
    read(answer) {
      if (entersDice) refuseBareTotal(answer);
      const { keep: text, move } = splitMove(answer);
      if (move && text === '')
        throw new UsageError('First keep some dice: type their faces, or press Enter for the highest keep.');
      const faces = readKeep(text, byFaces(options));
      const named = keepsNamed(faces, roll, options);
      const [option] = named;
      if (move === 'bank' && option?.bar)
        throw new UsageError(`That cannot be banked: ${describeBar(option, state.rules)}.`);
      const finish = ({ dice, which }: Pick<Keep, 'dice' | 'which'>): Action | Move =>
        move ? { keep: dice, which, action: move } : keepAction({ dice, which });
      // It makes no difference which dice a bank leaves.
      if (named.length > 1 && move !== 'bank' && !option?.lands)
        return whichQuestion(named, moverOf(state).dice, finish);
      return finish(option?.which ? option : { dice: faces });
    },
  };
}
