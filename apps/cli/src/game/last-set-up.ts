import { LIMITS, type OwnDice, type Rules, resolveRules, type Seat } from '@zilch-dice/engine';
import { PLAYER_KINDS } from '@zilch-dice/engine/play';
import { formatDie, readStoredDie } from '@zilch-dice/engine/rules';
import * as v from 'valibot';
import { notePath, readNote, writeNote } from '../storage/notes.js';

export interface ChosenSeat extends Seat {
  readonly dice?: OwnDice | undefined;
}

export interface LastSetUp {
  readonly seats: readonly ChosenSeat[];
  readonly rules: Rules;
  readonly realDice: boolean;
}

const PATH = notePath('last-table');

/** The seats and rules that were last chosen from the menu. */
export function lastSetUp(): LastSetUp | undefined {
  const dice = v.optional(v.array(v.pipe(v.unknown(), v.transform(readStoredDie))));
  const seat = v.object({ kind: v.picklist(PLAYER_KINDS), name: v.string(), dice });
  const seats = v.pipe(v.array(seat), v.minLength(1), v.maxLength(LIMITS.seats));
  const rules = v.pipe(
    v.looseObject({}),
    v.transform((file) => resolveRules(file)),
  );
  return readNote(PATH, v.object({ seats, rules, realDice: v.boolean() }));
}

export function rememberSetUp(setUp: LastSetUp): void {
  writeNote(PATH, { ...setUp, seats: setUp.seats.map((seat) => ({ ...seat, dice: seat.dice?.map(formatDie) })) });
}
