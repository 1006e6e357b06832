import type { VNode } from 'preact';
import type { Visit } from './visit.js';

const TROUBLES = {
  open: '',
  down: 'Your connection is down. Trying again…',
  gone: 'The server no longer has this table.',
} as const;

/** `otherwise` is shown while the connection is good. */
export function ConnectionStatus({ visit, otherwise }: { visit: Visit; otherwise?: string | false }): VNode {
  const trouble = TROUBLES[visit.connection.value];
  return (
    <p class={trouble ? 'remark refusal' : 'remark note'} role="status">
      {trouble || otherwise}
    </p>
  );
}
