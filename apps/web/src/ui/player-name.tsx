import type { VNode } from 'preact';

/** A name on one line. Where it is cut short, the number that tells it from its namesake stays. */
export function PlayerName({ name }: { name: string }): VNode {
  const [, stem = name, number] = /^(.+)( \d)$/.exec(name) ?? [];
  return (
    <span class="name" title={name}>
      <bdi>{stem}</bdi>
      {number}
    </span>
  );
}
