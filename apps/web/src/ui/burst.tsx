import type { VNode } from 'preact';
import './burst.css';

const PIECES = 16;

/** Pieces that fly out once from the middle of whatever holds them. */
export function Burst({ kind }: { kind: 'coins' | 'sparks' | 'confetti' }): VNode {
  return (
    <span class={`burst ${kind}`} aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <i
          key={piece}
          class={`seat-${piece % 8}`}
          style={{ '--aim': piece / (PIECES - 1) - 0.5, '--height': 0.5 + ((piece * 7) % 5) / 8 }}
        />
      ))}
    </span>
  );
}
