import {
  cleanName,
  createPlayer,
  defaultName,
  LIMITS,
  PLAYER_KINDS,
  type Player,
  type Rules,
  type Seat,
} from '@zilch-dice/engine';
import { KIND_STYLES, parseWholeNumber } from '@zilch-dice/engine/text';
import { kindWords } from '../options.js';
import { table } from '../terminal/layout.js';
import { say, style } from '../terminal/output.js';
import type { Prompter } from '../terminal/prompter.js';

export async function askSeats(prompter: Prompter): Promise<Seat[]> {
  const count = await prompter.ask(`How many players, 1 to ${LIMITS.seats}? [2]`, (answer) =>
    parseWholeNumber(answer || '2', 1, LIMITS.seats, 'The number of players'),
  );
  const kinds = PLAYER_KINDS.map((kind, index) => [
    style.cyan(String(index + 1)),
    kind,
    kind === 'human' ? KIND_STYLES[kind] : `${defaultName(kind, 0)} ${KIND_STYLES[kind]}`,
  ]);
  say(...table([[], ...kinds], 'lll').slice(1));
  const choices = PLAYER_KINDS.map((kind) => ({ value: kind, words: kindWords(kind) }));
  const seats: Seat[] = [];
  for (let seat = 0; seat < count; seat++) {
    const kind = await prompter.choose(`Player ${seat + 1}'s kind?`, choices, {
      onEnter: seat === 0 ? 'human' : 'standard',
    });
    const usual = defaultName(kind, seat);
    const name = await prompter.ask(`Player ${seat + 1}'s name? [${usual}]`, (answer) => cleanName(answer || usual));
    seats.push({ kind, name });
  }
  return seats;
}

export function hasOpal(seats: readonly Seat[]): boolean {
  return seats.some(({ kind }) => kind === 'optimal');
}

/** The solver is loaded only for a table that needs it. */
export async function playerMaker(seats: readonly Seat[], rules: Rules): Promise<(seat: Seat) => Player> {
  return hasOpal(seats) ? (await import('./solving.js')).makerWithOpal(rules, seats.length) : createPlayer;
}
