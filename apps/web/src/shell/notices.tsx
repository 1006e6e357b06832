import type { VNode } from 'preact';
import { announcements, notice } from '../state/messages.js';

export function Notice(): VNode {
  const dismiss = (): void => {
    notice.value = null;
  };
  return (
    <div role="alert">
      {notice.value && (
        <div class="notice">
          <p>{notice.value}</p>
          <button type="button" class="icon" aria-label="Dismiss" onClick={dismiss}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}

export function Announcer(): VNode {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label="Announcements">
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
