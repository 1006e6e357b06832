import { plainDigits } from '@zilch-dice/engine/input';
import { daysBetween, type Period } from '@zilch-dice/engine/library';
import { about, UsageError } from './errors.js';

export interface PeriodOptions {
  readonly from?: string;
  readonly to?: string;
}

/** Both days are included, and either may be left out. */
export function readPeriod({ from, to }: PeriodOptions): Period {
  const [first, last] = [from, to].map((date) => (date === undefined ? date : plainDigits(date).trim()));
  const period = {
    from: about('--from', () => daysBetween(first)).from,
    to: about('--to', () => daysBetween(undefined, last)).to,
  };
  if (period.from >= period.to) throw new UsageError(`--from ${first} is later than --to ${last}.`);
  return period;
}
