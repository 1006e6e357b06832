import type { VNode } from 'preact';

/** A door to a screen. */
export function Tile({ path, title, summary }: { path: string; title: string; summary: string }): VNode {
  return (
    <a class="card" href={`#/${path}`}>
      <strong>{title}</strong> <small>{summary}</small>
    </a>
  );
}
