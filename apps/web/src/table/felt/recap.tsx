import type { OwnDie } from '@zilch-dice/engine';
import type { ComponentChildren, VNode } from 'preact';
import { DiceRow } from '../../ui/die.js';

interface RecapProps {
  readonly dice: readonly number[];
  readonly own?: readonly OwnDie[];
  readonly text: string;
  /** Follows the text. */
  readonly children?: ComponentChildren;
}

/** What came of a turn or a roll, with its dice if they are known. */
export function Recap({ dice, own, text, children }: RecapProps): VNode {
  return (
    <p class="recap">
      {dice.length > 0 && <DiceRow dice={dice} own={own} />}
      <span>
        {text} {children}
      </span>
    </p>
  );
}
