import type { ComputerKind } from '@zilch-dice/engine/play';
import type { VNode } from 'preact';

/** Each is a die with a face on it. `lines` are stroked, and `dots` are its eyes. */
const FACES: Readonly<Record<ComputerKind, { tint: string; lines: string; eyes: number }>> = {
  aggressive: { tint: '#ffb89e', lines: 'M22 24l20 9M78 24l-20 9M28 64q22 26 44 0z', eyes: 46 },
  standard: { tint: '#fffaf0', lines: 'M24 27h18M58 27h18M34 70h32', eyes: 45 },
  timid: { tint: '#bcd8ff', lines: 'M22 31l18-8M78 31l-18-8M32 73q6-8 12 0t12 0t12 0', eyes: 46 },
  points: { tint: '#ffe08a', lines: 'M46 43a14 14 0 1 0 0 .1h8a14 14 0 1 0 0-.1M38 71q12 10 24 0', eyes: 43 },
  optimal: { tint: '#b5ecd6', lines: 'M30 27l-3-15 13 7 10-11 10 11 13-7-3 15zM36 70q18 10 32-5', eyes: 48 },
};

/** A picture only: a name stands beside it. */
export function OpponentFace({ kind }: { kind: ComputerKind }): VNode {
  const { tint, lines, eyes } = FACES[kind];
  return (
    <svg class="die" viewBox="0 0 100 100" aria-hidden="true">
      <rect class="die-edge" y="4" width="100" height="96" rx="21" />
      <rect width="100" height="94" rx="21" fill={tint} />
      <circle cx="32" cy={eyes} r="6.5" />
      <circle cx="68" cy={eyes} r="6.5" />
      <path d={lines} fill="none" stroke="#23201b" stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round" />
    </svg>
  );
}
