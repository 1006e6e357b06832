import type { Rules } from '@zilch-dice/engine';
import type { VNode } from 'preact';
import { Die } from '../../ui/die.js';
import { describeGain, type OpenHand, sayTriple } from '../session/open-hand.js';
import './open-triple.css';

/** The open dice, and what one more adds. Under rules that have them it keeps its room, so that no die moves under a finger. */
export function OpenTriple({ rules, open }: { rules: Rules; open: OpenHand | null }): VNode | null {
  if (!rules.addToTriple) return null;
  const said = open && sayTriple(rules, open);
  return (
    <div class="open-triple">
      {said && (
        <p role="img" aria-label={said}>
          <span class="dice-row">
            {open.hand.triple?.map((face, place) => (
              <Die key={place} face={face} />
            ))}
          </span>
          <span>{describeGain(rules, open)}</span>
        </p>
      )}
    </div>
  );
}
