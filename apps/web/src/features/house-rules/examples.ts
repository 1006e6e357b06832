// Rolls that show what a rule does. Only the faces are chosen here: what comes of them is the engine's word.
import type { BankBar, Rules } from '@zilch-dice/engine';
import { type TriedRoll, tryRolls } from '@zilch-dice/engine/rules';

/** Whole rolls, the plainest first. With five dice the last face is left off. */
const ROLLS: readonly (readonly number[])[] = [
  '123366 153366 112346 115366 115523 444236 666234 111234 444523 666123 666523 111523',
  '444423 444152 666112 111552 111153 666613 666653 444115 111555 111155',
].flatMap((line) => line.split(' ').map((faces) => [...faces].map(Number)));

/** Rules that differ only in whether one of them is in force. */
export interface Contrast {
  readonly bar: BankBar;
  readonly on: Partial<Rules>;
  readonly off: Partial<Rules>;
}

/** A roll that this rule alone keeps from being banked. Failing that, it is one that no other rule speaks of. */
export function rollBarredBy(rules: Rules, { bar, on, off }: Contrast): readonly number[] {
  const barring: Rules = { ...rules, ...on };
  const allowing: Rules = { ...rules, ...off };
  return (
    ROLLS.find((roll) => firstRoll(barring, roll).bar === bar && mayBank(firstRoll(allowing, roll))) ??
    ROLLS.find((roll) => firstRoll(rules, roll).bar === bar) ??
    ROLLS.find((roll) => mayBank(firstRoll(rules, roll))) ??
    (ROLLS[0] as number[])
  );
}

function mayBank({ keeps, bar }: TriedRoll): boolean {
  return keeps.length > 0 && bar === null;
}

function firstRoll(rules: Rules, faces: readonly number[]): TriedRoll {
  return tryRolls(rules, [faces])[0] as TriedRoll;
}

/** Four faces or more, and then enough others for a full hand. They make no larger pattern. */
export function filledUp(faces: readonly number[]): number[] {
  return [...faces, 3, 6].slice(0, 6);
}
