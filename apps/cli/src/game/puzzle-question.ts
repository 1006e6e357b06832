import { type Move, pendingOf, scoreKeep } from '@zilch-dice/engine';
import type { Advice } from '@zilch-dice/engine/analysis';
import { describeQuestion, describeSituation, type Puzzle, stateOf } from '@zilch-dice/engine/coach';
import { amongFaces, faceName } from '@zilch-dice/engine/rules';
import { describeRules, formatPoints } from '@zilch-dice/engine/text';
import { describeBar, formatFaces } from '@zilch-dice/engine/wording';
import { UsageError } from '../errors.js';
import { heading, paragraph } from '../terminal/layout.js';
import { style } from '../terminal/output.js';
import { type Asking, findOfferMove, readKeep, splitMove } from './answers.js';
import { rollLines, setLines } from './dice-view.js';
import { byFaces, keepsNamed, whichQuestion } from './which-dice.js';

export type PuzzleQuestion = Asking<Move | PuzzleQuestion>;

/** The advice supplies the legal moves. Their order, which is the answer, is not shown. */
export function puzzleQuestion(puzzle: Puzzle, title: string, { moves }: Advice): PuzzleQuestion {
  const { question, names } = puzzle;
  const { rules, position, dice, inHand, offer } = question;
  const own = position.players[position.seat]?.dice;
  const distinct = new Map(moves.map((it) => [`${it.keep} ${it.which}`, { ...it, dice: it.keep }]));
  const options = [...distinct.values()].sort(
    (a, b) => b.turn - a.turn || b.keep.length - a.keep.length || String(a.which).localeCompare(String(b.which)),
  );
  const keeps = byFaces(options);
  const totals = position.players.map(({ total }, seat) => `${names[seat]}: ${formatPoints(total)}`);
  const lines = [
    ...heading(`${title} · ${describeRules(rules)}`),
    ...setLines(position.players.map((player, seat) => ({ ...player, name: names[seat] ?? '' }))).map(style.dim),
    ...paragraph(totals.join(' · '), '  ').map(style.dim),
    ...paragraph(`${describeSituation(question)} ${describeQuestion(question)}`, '  '),
    ...(offer ? [] : rollLines('You roll', inHand ? { dice: own, places: inHand } : null, dice)),
  ];
  if (offer) return { lines, prompt: 'Take over, or start afresh? (t/f)', read: readOffer };

  const read = (answer: string): Move | PuzzleQuestion => {
    const { keep: text, move } = splitMove(answer);
    const isLost = keeps.length > 1 ? text === '' : !move && !/[\p{N}#]/u.test(text);
    if (isLost)
      throw new UsageError(
        keeps.length > 1 ? 'Give the faces to keep and then r or b, such as 15 b.' : 'Answer r to roll or b to bank.',
      );
    const keep = scoreKeep(dice, amongFaces(readKeep(text, keeps), dice), rules, question.hand?.triple).dice;
    const allowed = moves.filter((it) => String(it.keep) === String(keep));
    if (!move && new Set(allowed.map(({ action }) => action)).size > 1)
      throw new UsageError(`Add r to roll on or b to bank, such as ${keep.map(faceName).join('')} b.`);
    if (move === 'bank') checkBankable(puzzle, keep);
    const [action, named] = [move ?? allowed[0]?.action ?? 'roll', keepsNamed(keep, dice, options)];
    if (named.length > 1 && action === 'roll')
      return whichQuestion(named, own, ({ which }) => ({ keep, which, action }));
    return { keep, which: named[0]?.which, action };
  };
  const prompt =
    keeps.length > 1
      ? 'Your move? Faces, then r or b (q to stop)'
      : `Set aside ${formatFaces(keeps[0]?.dice ?? [])}. Roll or bank? (r/b, q to stop)`;
  return { lines, prompt, read };
}

function checkBankable(puzzle: Puzzle, keep: readonly number[]): void {
  const pending = pendingOf(stateOf(puzzle));
  const [option] = pending.type === 'keep' ? keepsNamed(keep, pending.roll, pending.options) : [];
  if (option?.bar) throw new UsageError(`That cannot be banked: ${describeBar(option, puzzle.question.rules)}.`);
}

function readOffer(answer: string): Move {
  const move = findOfferMove(answer);
  if (!move) throw new UsageError('Answer t to take over or f to start afresh.');
  return move;
}
