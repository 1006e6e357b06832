// The words that change a game in play: total, undo, redo, fix, adjust, add, remove, return, rename and end.
import {
  type Fix,
  type GameState,
  LIMITS,
  type Rules,
  type Seat,
  type SeatState,
  type Table,
  type TableAction,
  ZilchError,
} from '@zilch-dice/engine';
import { parsePoints, parseWholeNumber, plainDigits, quote } from '@zilch-dice/engine/input';
import { isUnusualTotal } from '@zilch-dice/engine/play';
import { formatPoints } from '@zilch-dice/engine/text';
import { UsageError } from '../errors.js';
import { paragraph } from '../terminal/layout.js';
import { say, style } from '../terminal/output.js';
import type { Prompter } from '../terminal/prompter.js';

export const CHANGES = 'add NAME, remove PLAYER, return PLAYER, rename PLAYER NAME, end';
export const CORRECTIONS =
  'total POINTS (to finish this turn), undo, redo, fix ROUND PLAYER POINTS, adjust PLAYER -500 (or +500)';

function findName(text: string, players: readonly Seat[]): number {
  return players.findIndex(({ name }) => name.toLowerCase() === text.toLowerCase());
}

function findSeat(text: string, players: readonly Seat[]): number {
  const number = plainDigits(text);
  return /^\d$/.test(number) && players[Number(number) - 1] ? Number(number) - 1 : findName(text, players);
}

/** A seat by its number, from 1, or by its name. */
export function readSeat(text: string, players: readonly Seat[]): number {
  const seat = findSeat(text, players);
  if (seat !== -1) return seat;
  throw new UsageError(`${quote(text)} is not a player. Give a name, or a seat from 1 to ${players.length}.`);
}

function readTotal(words: readonly string[], { rules }: GameState): TableAction {
  if (words.length === 0) throw new UsageError("Write total POINTS, such as total 400, with the whole turn's points.");
  return { type: 'result', points: parsePoints(rules, words.join(' '), 0, LIMITS.points, 'turnResult') };
}

function readFix(words: readonly string[], { rules, players }: GameState): Fix {
  if (words.length < 3) throw new UsageError('Write fix ROUND PLAYER POINTS, such as fix 3 2 400. A zilch is 0.');
  const points = (words.at(-1) ?? '').replace(/^z(ilch)?$/i, '0');
  return {
    type: 'fix',
    round: parseWholeNumber(words[0] ?? '', 1, LIMITS.rounds, 'roundNumber'),
    seat: readSeat(words.slice(1, -1).join(' '), players),
    points: parsePoints(rules, points, 0, LIMITS.points, 'turnResult'),
  };
}

function readAdjustment(words: readonly string[], { rules, players }: GameState): TableAction {
  const pointsAt = ['-', '+'].includes(plainDigits(words.at(-2) ?? '')) ? -2 : -1;
  const player = words.slice(0, pointsAt).join(' ');
  if (player === '' || findName(words.join(' '), players) !== -1)
    throw new UsageError('Write adjust PLAYER POINTS, such as adjust 2 -500 or adjust 2 +500.');
  return {
    type: 'adjust',
    seat: readSeat(player, players),
    points: parsePoints(rules, words.slice(pointsAt).join(''), -LIMITS.points, LIMITS.points, 'adjustment'),
  };
}

/** The name of someone who has left brings them back. */
function readArrival(name: string, players: readonly SeatState[]): TableAction {
  const seat = findName(name, players);
  return players[seat]?.hasLeft ? { type: 'return', seat } : { type: 'join', name };
}

/** Where only one has left, they need not be named. */
function readReturn(player: string, players: readonly SeatState[]): TableAction {
  if (player !== '') return { type: 'return', seat: readSeat(player, players) };
  const [seat, another] = [...players.keys()].filter((it) => players[it]?.hasLeft);
  if (seat === undefined) throw new UsageError('Nobody has left the game.');
  if (another !== undefined) throw new UsageError(`Write return PLAYER, such as return ${seat + 1}.`);
  return { type: 'return', seat };
}

/** A name may have spaces, so the longest one that the words begin with is the player's. */
function readRename(words: readonly string[], players: readonly Seat[]): TableAction {
  if (words.length < 2) throw new UsageError('Write rename PLAYER NAME, such as rename 2 Bo.');
  const fits = (count: number): boolean => findSeat(words.slice(0, count).join(' '), players) !== -1;
  const count = [...words.keys()].findLast((it) => it > 0 && fits(it)) ?? 1;
  return {
    type: 'rename',
    seat: readSeat(words.slice(0, count).join(' '), players),
    name: words.slice(count).join(' '),
  };
}

/** Null if the answer is no such command. */
function readCommand(answer: string, state: GameState): TableAction | null {
  const { players } = state;
  const [first = '', ...words] = answer.split(' ');
  const command = first.toLowerCase();
  if (words.length === 0 && (command === 'u' || command === 'undo')) return { type: 'undo' };
  if (words.length === 0 && (command === 'redo' || command === 'end')) return { type: command };
  if (command === 'total') return readTotal(words, state);
  if (command === 'fix') return readFix(words, state);
  if (command === 'adjust') return readAdjustment(words, state);
  if (command === 'add') return readArrival(words.join(' '), players);
  if (command === 'return') return readReturn(words.join(' '), players);
  if (command === 'remove') return { type: 'leave', seat: readSeat(words.join(' '), players) };
  return command === 'rename' ? readRename(words, players) : null;
}

/** Asks about points that look like a slip of the finger. A pipe is taken at its word, and no line is read. */
export async function confirmPoints(prompter: Prompter, rules: Rules, points: number): Promise<boolean> {
  if (!prompter.isInteractive || !isUnusualTotal(rules, points)) return true;
  const isMeant = await prompter.confirm(`${formatPoints(points)} is a great many points. Is it right?`);
  if (!isMeant) say('Nothing has changed.');
  return isMeant;
}

/** False if the answer is no such command. */
export async function changeTable(answer: string, table: Table, prompter: Prompter): Promise<boolean> {
  const { index, state, realDice } = table.view;
  const action = readCommand(answer, state);
  if (!action) return false;
  if (realDice && 'points' in action && !(await confirmPoints(prompter, state.rules, action.points))) return true;
  try {
    await table.send(action, index);
  } catch (error) {
    if (!(error instanceof ZilchError && error.code === 'DROPS_LATER_TURNS' && action.type === 'fix')) throw error;
    say(...paragraph(error.message).map(style.yellow));
    if (await prompter.confirm('Make the correction?')) await table.send({ ...action, agreed: true }, index);
    else say('Nothing has changed.');
  }
  return true;
}
