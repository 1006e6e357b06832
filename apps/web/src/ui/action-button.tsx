import type { VNode } from 'preact';

export interface ActionProps {
  /** What follows a " · " goes on a second line. */
  readonly label: string;
  readonly shortcut?: string;
  /** Why it is not allowed, if it is not. */
  readonly refusal?: string | null;
  /** Deaf while the last action is stored and shown, without looking so. */
  readonly isBusy?: boolean;
  readonly tone?: 'go' | 'safe';
  readonly onPress?: () => void;
}

/** A big button under the thumb. It stays focusable when it is not allowed. */
export function ActionButton({ label, shortcut, refusal, isBusy, tone, onPress }: ActionProps): VNode {
  const [main, ...details] = label.split(' · ');
  const detail = refusal ?? details.join(' · ');
  const isOff = Boolean(refusal) || !onPress;
  return (
    <button
      type="button"
      class={`action ${isOff ? 'off' : (tone ?? '')}`}
      aria-disabled={isOff || isBusy === true}
      aria-keyshortcuts={shortcut}
      onClick={isOff || isBusy ? undefined : () => onPress?.()}
    >
      <strong>{main}</strong>
      {detail && (
        <small>
          <span class="unseen"> · </span>
          {detail}
        </small>
      )}
      <Key name={shortcut} />
    </button>
  );
}

/** Shows a shortcut, on devices that are likely to have a keyboard. Screen readers get `aria-keyshortcuts` instead. */
export function Key({ name }: { name: string | undefined }): VNode | null {
  return name ? <kbd data-key={name.split(' ')[0]} /> : null;
}
