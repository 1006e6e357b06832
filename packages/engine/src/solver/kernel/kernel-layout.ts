// Where things are in the memory of kernel.wat. The package's build puts these numbers in place of that file's {NAMES}.
import { MAX_NODES } from './wiring.js';

const MB = 2 ** 20;

/** In bytes. A line is a worth and its risk: one is the answer, and one is each cell of a grid. */
export const SIZE = { page: 2 ** 16, key: 8, line: 16, header: 32, node: 16 } as const;

/**
 * The address of each part. Keys come first, since they are read most and an address of 0 saves an addition. The memory
 * never grows: that detaches a buffer, after which V8 slows every typed array.
 */
export const START = {
  keys: 0,
  answer: MAX_NODES * SIZE.key,
  gains: MAX_NODES * SIZE.key + SIZE.line,
  circuits: 2 * MB,
  grid: 16 * MB,
  end: 64 * MB,
} as const;

/** Offsets in the header of a circuit. Its gains follow it, and then its comparisons. */
export const HEADER = { zilchChance: 0, winChance: 8, gainsEnd: 16, comparisonsEnd: 20 } as const;

/** Offsets in a node. A gain has the offset of its `cell`, and a comparison four `inputs` of 16 bits. */
export const NODE = { chance: 0, cell: 8, inputs: 8 } as const;

export const MEMORY = { pages: START.end / SIZE.page, cells: (START.end - START.grid) / SIZE.line } as const;
