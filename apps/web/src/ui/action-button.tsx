import type { VNode } from 'preact';

export interface ActionProps {
  /** What follows a " · " goes on a second line. */
  readonly label: string;
  readonly shortcut?: string;
  /** Why it is not allowed, if it is not. */
  readonly refusal?: string | null;
  /** Briefly deaf after the last action, without looking so. */
  readonly isSettling?: boolean;
  readonly tone?: 'go' | 'safe';
  readonly onPress?: () => void;
}

/** A big button under the thumb. It stays focusable when not allowed, and a double click presses it once. */
export function ActionButton({ label, shortcut, refusal, isSettling, tone, onPress }: ActionProps): VNode {
  const [main, ...details] = label.split(' · ');
  const detail = details.join(' · ');
  const isOff = Boolean(refusal) || !onPress;
  const press = (event: MouseEvent): void => {
    if (!isOff && !isSettling && event.detail !== 2) onPress?.();
  };
  return (
    <button
      type="button"
      class={`action ${isOff ? 'off' : (tone ?? '')}`}
      aria-disabled={isOff || isSettling}
      aria-keyshortcuts={shortcut}
      onClick={press}
    >
      <strong>{main}</strong>
      {(refusal ?? detail) && (
        <small>
          <span class="unseen"> · </span>
          {refusal ?? detail}
        </small>
      )}
      <Key name={shortcut} />
    </button>
  );
}

/** Shows a shortcut, on devices that are likely to have a keyboard. Screen readers get `aria-keyshortcuts` instead. */
export function Key({ name }: { name: string | undefined }): VNode | null {
  return name ? <kbd data-key={name} /> : null;
}
