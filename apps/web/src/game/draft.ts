import { type Signal, signal } from '@preact/signals';
import { type KeepOption, type PendingKeep, type Rules, scoreKeep } from '@zilch-dice/engine';
import { type Attempt, attempt } from '../attempt.js';

/** A move that a person is putting together. */
export interface Draft {
  /** The places, in the roll, of the dice tapped. */
  readonly chosen: Signal<readonly number[]>;
  /** The faces of real dice entered so far. */
  readonly entered: Signal<readonly number[]>;
  /** A turn's points as typed, and why they were refused. */
  readonly points: Signal<string>;
  readonly problem: Signal<string | undefined>;
}

export function emptyDraft(): Draft {
  return { chosen: signal([]), entered: signal([]), points: signal(''), problem: signal() };
}

/** The option that the tapped dice make, or the engine's reason that they make none. */
export function chosenKeep(
  { roll, options }: PendingKeep,
  chosen: readonly number[],
  rules: Rules,
): Attempt<KeepOption> {
  const faces = roll.filter((_, place) => chosen.includes(place));
  return attempt(() => {
    const { dice } = scoreKeep(roll, faces, rules);
    return options.find((option) => String(option.dice) === String(dice)) as KeepOption;
  });
}
