import { LIMITS, type Rules } from '@zilch-dice/engine';
import { groupMark, quote } from '@zilch-dice/engine/input';
import { isUnusualTotal } from '@zilch-dice/engine/play';
import { stepOf } from '@zilch-dice/engine/rules';
import { formatPoints } from '@zilch-dice/engine/text';
import { t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { announce } from '../platform/messages.js';
import { isTyping } from '../platform/shortcuts.js';
import { Key } from './action-button.js';
import { Button } from './buttons.js';
import './pad.css';

/** Beside the 0 are the endings that totals most often have. That is 50, unless banks go in steps of 25 or 100. */
function keysFor(rules: Rules): string[] {
  const ending = { 25: '25', 100: '000' }[rules.bankStep ?? stepOf(rules)] ?? '50';
  return ['1', '2', '3', '4', '5', '6', '7', '8', '9', ending, '0', '00'];
}

const MOST_TYPED = 9;

function withKey(digits: string, key: string): string {
  const typed = digits + key;
  return Number(typed) > LIMITS.points || typed.length > MOST_TYPED ? digits : typed.replace(/^0+/, '');
}

interface PadProps {
  readonly digits: string;
  /** Give the step of a total, and say which are so large that the pad asks first. */
  readonly rules: Rules;
  readonly hasZilch?: boolean;
  /** It keeps its place, and takes nothing. */
  readonly isOff?: boolean;
  /** Is given the latest digits, which a quick typist needs. */
  readonly onChange: (next: (digits: string) => string) => void;
  /** The word on the button that enters the total. */
  readonly action: string;
  /** With 0 for a zilch. */
  readonly onEnter: (points: number) => void;
}

/** What has been typed, as a number if it is one. */
export function formatDigits(digits: string): string {
  return /^\d+$/.test(digits) ? formatPoints(Number(digits)) : digits;
}

/** The app's own number pad, so that no system keyboard covers the scores. */
export function Pad({ digits, rules, hasZilch = true, isOff, onChange, action, onEnter }: PadProps): VNode {
  const [doubted, setDoubted] = useState<string | null>(null);
  // Zilch and Bank pass the turn, so each entry gives them a new meaning.
  const [entries, setEntries] = useState(0);
  const send = (points: number): void => {
    setDoubted(null);
    setEntries(entries + 1);
    onEnter(points);
  };
  const enter = useRef<HTMLButtonElement>(null);
  const type = (key: string, { currentTarget }: MouseEvent): void => {
    onChange((now) => withKey(now, key));
    announce(key);
    // After a digit is typed on a keyboard, Enter must bank it, whatever had the focus.
    if (document.activeElement !== currentTarget) enter.current?.focus({ preventScroll: true });
  };
  // A key that the pad lacks is typed too, so that -500 or 1.50 is refused and never read as its digits alone.
  const change = useRef(onChange);
  change.current = onChange;
  useLayoutEffect(() => {
    const typeOther = (event: KeyboardEvent): void => {
      const { key, defaultPrevented, ctrlKey, metaKey, altKey } = event;
      const isForPad = enter.current?.offsetParent && !enter.current.closest('[inert], :disabled') && !isTyping(event);
      if (
        isForPad &&
        !defaultPrevented &&
        !ctrlKey &&
        !metaKey &&
        !altKey &&
        /^[^\s\d'’_]$/.test(key) &&
        key !== groupMark()
      )
        change.current((now) => withKey(now, key));
    };
    addEventListener('keydown', typeOther);
    return () => removeEventListener('keydown', typeOther);
  }, []);
  const isNumber = /^\d+$/.test(digits);
  const problem =
    digits &&
    !isNumber &&
    t("A turn's points are only digits, so {text} cannot be entered. Erase it with ⌫.", { text: quote(digits) });
  const isDoubted = isNumber && doubted === digits;
  const submit = (): void => (isUnusualTotal(rules, Number(digits)) ? setDoubted(digits) : send(Number(digits)));
  return (
    <fieldset class="pad" aria-label={t('Number pad')} disabled={isOff}>
      {(problem || isDoubted) && (
        <div class="pad-question" role="alert">
          <p class="error">
            {problem ||
              t('{points, number} is a lot. Is that right? If not, erase it with ⌫.', { points: Number(digits) })}
          </p>
          {isDoubted && (
            <Button tone="danger" aria-keyshortcuts="Y" onClick={() => send(Number(digits))}>
              {t('Yes, it is')}
            </Button>
          )}
        </div>
      )}
      <div class="pad-keys">
        {keysFor(rules).map((key) => (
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
          aria-label={t('Erase a digit')}
          aria-keyshortcuts="Backspace"
          onClick={() => onChange((now) => now.slice(0, -1))}
        >
          ⌫
        </button>
        <button
          type="button"
          class="key no-score"
          aria-keyshortcuts={problem ? undefined : 'Z'}
          hidden={!hasZilch}
          data-meaning={entries}
          onClick={() => send(0)}
        >
          {tAs('the bust', 'Zilch')} <Key name="Z" />
        </button>
        <button
          ref={enter}
          type="button"
          class={isNumber && !isDoubted ? 'key enter safe' : 'key enter off'}
          aria-disabled={!isNumber || isDoubted}
          aria-keyshortcuts="Enter B"
          data-meaning={entries}
          onClick={() => isNumber && submit()}
        >
          {action} {isNumber && <small>{formatDigits(digits)}</small>}
        </button>
      </div>
    </fieldset>
  );
}
