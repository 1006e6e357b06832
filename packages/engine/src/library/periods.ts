// The stretches of time that standings cover, by the reader's clock.
import { checkDate } from './check-date.js';

/** In milliseconds since 1970. `to` is not included. */
export interface Period {
  readonly from: number;
  readonly to: number;
}

export const ALL_TIME: Period = { from: Number.NEGATIVE_INFINITY, to: Number.POSITIVE_INFINITY };

/** A game that runs past midnight still belongs to its evening. */
const EVENING_BEGINS = 6;

export function isWithin({ from, to }: Period, instant: number): boolean {
  return instant >= from && instant < to;
}

/** From six in the morning to the next six. */
export function eveningOf(now: Date): Period {
  const day = now.getDate() - Number(now.getHours() < EVENING_BEGINS);
  const morning = (date: number): number => new Date(now.getFullYear(), now.getMonth(), date, EVENING_BEGINS).getTime();
  return { from: morning(day), to: morning(day + 1) };
}

/** A calendar year. */
export function seasonOf(now: Date): Period {
  return { from: new Date(now.getFullYear(), 0).getTime(), to: new Date(now.getFullYear() + 1, 0).getTime() };
}

/** Whole days, given as YYYY-MM-DD. Both are included, and either may be left out. */
export function daysBetween(first?: string, last?: string): Period {
  const midnight = (date: string, daysLater: number): number => {
    const day = new Date(`${checkDate(date)}T00:00`);
    return day.setDate(day.getDate() + daysLater);
  };
  return {
    from: first === undefined ? ALL_TIME.from : midnight(first, 0),
    to: last === undefined ? ALL_TIME.to : midnight(last, 1),
  };
}
