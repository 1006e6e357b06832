import type { TableUpdate } from '@zilch-dice/engine';
import { scaleOf } from '@zilch-dice/engine/rules';
import { paced } from '../../data/settings.js';

/** When the first die comes to rest, how much later each of the others does, and the last one's wait when much is at stake. */
const SETTLE_MS = { first: 400, next: 24, suspense: 340 };
/** The last die rocks for this long, and then the screen follows. */
const ROCK_MS = 90;
/** A turn with this many points in it, under the usual scoring, has much to lose. */
const HIGH_STAKES = 600;

/** How long a movement takes: shorter at fast speeds, never longer, and no time at all under reduced motion. */
export function moving(milliseconds: number): number {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : Math.min(milliseconds, paced(milliseconds));
}

/** When each die of a roll comes to rest. Empty where dice do not tumble. */
export function settleTimes(count: number, isTense = false): number[] {
  if (moving(1) === 0) return [];
  const { first, next, suspense } = SETTLE_MS;
  return Array.from({ length: count }, (_, place) =>
    moving(first + next * place + (isTense && place === count - 1 ? suspense : 0)),
  );
}

export function tumbleMs(times: readonly number[]): number {
  return times.length === 0 ? 0 : Math.max(...times) + moving(ROCK_MS);
}

/** It goes only by what was known before the roll, so the wait gives nothing away. */
export function settleTimesIn({ before: { state }, events }: TableUpdate): number[] {
  const at = events.findLastIndex(({ type }) => type === 'roll');
  const [roll, earlier] = [events[at], events[at - 1]];
  const stake =
    earlier?.type === 'keep' ? earlier.turn : earlier?.type === 'piggyback' ? earlier.points : state.turnPoints;
  const isTense = stake >= HIGH_STAKES * scaleOf(state.rules) || (stake > 0 && state.closer !== null);
  return roll?.type === 'roll' ? settleTimes(roll.dice.length, isTense) : [];
}
