import { LIMITS } from '@zilch-dice/engine';
import { formatPoints } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { announce } from '../shell/messages.js';
import { Key } from '../ui/action-button.js';
import './pad.css';

const KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '50', '0', '00'];

interface PadProps {
  readonly digits: string;
  /** Is given the latest digits, which a quick typist needs. */
  readonly onChange: (next: (digits: string) => string) => void;
  /** The word on the button that enters the total. */
  readonly action: string;
  /** With 0 for a zilch. */
  readonly onEnter: (points: number) => void;
}

/** The app's own number pad, so that no system keyboard covers the scores. */
export function Pad({ digits, onChange, action, onEnter }: PadProps): VNode {
  const enter = useRef<HTMLButtonElement>(null);
  const type = (key: string, { currentTarget }: MouseEvent): void => {
    onChange((now) => (Number(now + key) > LIMITS.points ? now : (now + key).replace(/^0+/, '')));
    announce(key);
    // After a digit is typed on a keyboard, Enter must bank it, whatever had the focus.
    if (document.activeElement !== currentTarget) enter.current?.focus({ preventScroll: true });
  };
  return (
    <fieldset class="pad" aria-label="Number pad">
      {KEYS.map((key) => (
        <button
          key={key}
          type="button"
          class="key"
          data-repeats="true"
          aria-keyshortcuts={key.length === 1 ? key : undefined}
          onClick={(event) => type(key, event)}
        >
          {key}
        </button>
      ))}
      <button
        type="button"
        class="key erase"
        data-repeats="true"
        aria-label="Erase a digit"
        aria-keyshortcuts="Backspace"
        onClick={() => onChange((now) => now.slice(0, -1))}
      >
        ⌫
      </button>
      <button type="button" class="key no-score" aria-keyshortcuts="Z" onClick={() => onEnter(0)}>
        Zilch <Key name="Z" />
      </button>
      <button
        ref={enter}
        type="button"
        class={digits ? 'key enter safe' : 'key enter off'}
        aria-disabled={!digits}
        aria-keyshortcuts="Enter B"
        onClick={() => digits && onEnter(Number(digits))}
      >
        {action} {digits && <small>{formatPoints(Number(digits))}</small>}
      </button>
    </fieldset>
  );
}
