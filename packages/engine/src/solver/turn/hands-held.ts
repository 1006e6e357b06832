import { type RollModel, rowLength } from '../kernel/roll-model.js';

/** The hands that a turn from a full hand can hold, by the levels that it has gained. */
export interface HandsHeld {
  /** Up to where it can first have had hot dice. */
  readonly opening: readonly (readonly number[])[];
  /** After that, by what the levels leave over when they are divided by this list's length. */
  readonly later: readonly (readonly number[])[];
}

/** Dice that never come to hot dice have an opening of this many levels. */
const LONGEST_OPENING = 64;

/** `period` is the graph's. */
export function handsHeld(rolls: RollModel, period: number): HandsHeld {
  const [row, full] = [rowLength(rolls.length), rolls.findIndex(({ isFull }) => isFull)];
  const reachedBy = (wrap: (cell: number) => number): Set<number> => {
    const cells = new Set([full]);
    for (const cell of cells) {
      for (const offset of rolls[cell % row]!.offsets) cells.add(wrap(cell - (cell % row) + offset));
    }
    return cells;
  };
  const byLevel = (cells: Set<number>, length: number): number[][] =>
    Array.from({ length }, (_, level) => [...rolls.keys()].filter((hand) => cells.has(level * row + hand)));
  const early = byLevel(
    reachedBy((cell) => (cell < LONGEST_OPENING * row ? cell : full)),
    LONGEST_OPENING,
  );
  const firstHot = early.findIndex((hands, level) => level > 0 && hands.includes(full));
  return {
    opening: firstHot === -1 ? early : early.slice(0, firstHot),
    later: byLevel(
      reachedBy((cell) => cell % (period * row)),
      period,
    ),
  };
}
