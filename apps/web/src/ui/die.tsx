import type { VNode } from 'preact';

/** For each face, its pips' places on a grid of three by three. */
const PIPS: readonly (readonly number[])[] = [
  [],
  [4],
  [2, 6],
  [2, 4, 6],
  [0, 2, 6, 8],
  [0, 2, 4, 6, 8],
  [0, 2, 3, 5, 6, 8],
];

/** A picture only: whatever shows it says the face in words. Face 0 is blank, and past 6 it is a numeral. */
export function Die({ face, numeral = face > 6 }: { face: number; numeral?: boolean }): VNode {
  return (
    <svg class="die" viewBox="0 0 100 100" aria-hidden="true">
      <rect class="die-edge" y="4" width="100" height="96" rx="21" />
      <rect class="die-face" width="100" height="94" rx="21" />
      {numeral ? (
        <text x="50" y="49" font-size={face > 99 ? 34 : 50}>
          {face || ''}
        </text>
      ) : (
        PIPS[face]?.map((place) => (
          <circle
            key={place}
            class={face === 1 ? 'ace' : undefined}
            cx={26 + (place % 3) * 24}
            cy={23 + Math.floor(place / 3) * 24}
            r={face === 1 ? 12 : 8.5}
          />
        ))
      )}
    </svg>
  );
}

export function DiceRow({ dice }: { dice: readonly number[] }): VNode {
  return (
    <span class="dice-row" role="img" aria-label={`Dice: ${dice.join(' ')}`}>
      {dice.map((face, index) => (
        <Die key={index} face={face} />
      ))}
    </span>
  );
}
