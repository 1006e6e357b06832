import { signal } from '@preact/signals';
import { localDate } from '@zilch-dice/engine/library';

const LOOK_MS = 20_000;

/** The player's date, which moves on at midnight and when a sleeping page wakes. */
export const today = signal(localDate());

const startOfHour = (): number => new Date().setMinutes(0, 0, 0);

/** When this hour began by the player's clock, for what moves on at some other time than midnight. */
export const thisHour = signal(startOfHour());

/** Reads the clock, for what must not go by a date that was shown a moment ago. */
export function checkToday(): string {
  today.value = localDate();
  thisHour.value = startOfHour();
  return today.peek();
}

export function followToday(): void {
  setInterval(checkToday, LOOK_MS);
  for (const event of ['focus', 'pageshow', 'visibilitychange']) addEventListener(event, checkToday);
}
