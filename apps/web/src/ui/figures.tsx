import type { VNode } from 'preact';

/** A few named numbers, which wrap to fit any width. */
export function Figures({
  figures,
  isSmall,
}: {
  figures: readonly (readonly [name: string, value: string])[];
  isSmall?: boolean;
}): VNode {
  return (
    <dl class={isSmall ? 'figures small' : 'figures'}>
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
