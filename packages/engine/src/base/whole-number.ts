import { type Refusal, ZilchError } from './errors.js';
import type { REFUSALS } from './refusals.js';

/** What a number stands for, which picks the sentence that refuses it. A `name` is an option's or an argument's. */
export type Quantity = keyof typeof REFUSALS.BAD_NUMBER | { readonly name: string } | Refusal;

/** The sentence that says which numbers will do. */
export function wantedNumber(least: number, most: number, what: Quantity, step: number): Refusal {
  const { reason, params } =
    typeof what === 'string'
      ? { reason: what, params: {} }
      : 'reason' in what
        ? what
        : ({ reason: step === 1 ? 'namedNumber' : 'namedPoints', params: what } as const);
  return { reason, params: { ...params, least, most, step } };
}

export function checkWholeNumber(value: number, least: number, most: number, what: Quantity, step = 1): void {
  if (Number.isInteger(value) && value % step === 0 && value >= least && value <= most) return;
  throw new ZilchError(wantedNumber(least, most, what, step));
}
