import type { ComponentChildren, VNode } from 'preact';
import { useDraft } from '../../ui/use-draft.js';

interface FoldProps {
  /** What it is remembered by, through a reload. */
  readonly name: string;
  readonly title: string;
  /** Shown while it is shut: what has been answered so far. */
  readonly answer?: string;
  readonly children: ComponentChildren;
}

/** A part of the editor that opens when it is tapped. */
export function Fold({ name, title, answer, children }: FoldProps): VNode {
  const [isOpen, setOpen] = useDraft(`fold ${name}`, () => false);
  return (
    <details class="fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b>{title}</b> {answer && <small>{answer}</small>}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
