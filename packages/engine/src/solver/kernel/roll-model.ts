import type { TurnGraph } from '../../scoring/turn-graph.js';
import { INPUTS, WIN, type Wiring, ZILCH } from './wiring.js';

/** The rolls of one hand, as a `Wiring` with its chances, laid out for a `TurnGrid`. */
export interface RollCircuit {
  readonly zilchChance: number;
  readonly winChance: number;
  /** Whether a player with this hand has to roll it. */
  readonly isForced: boolean;
  /** Whether it is the hand that starts a turn. */
  readonly isFull: boolean;
  /** Its node's: a turn has this hand only when the levels gained leave this over by the graph's period. */
  readonly remainder: number;
  /** For each gain, its cell in a `TurnGrid` less the first cell of the level rolled from. */
  readonly offsets: Int32Array;
  readonly inputs: Uint16Array;
  /** For each node, the chance of the rolls whose best gain it is. */
  readonly chances: Float64Array;
  /** The most levels that one roll gains. */
  readonly span: number;
  /** The kernel's note of where it has a copy. */
  readonly copy: { era: number; address: number };
}

/** A circuit for each hand of a turn's graph. */
export type RollModel = readonly RollCircuit[];

/** A grid has a row of cells for each level, and in it a cell for each hand. A power of two is quickest. */
export function rowLength(hands: number): number {
  return 2 ** Math.ceil(Math.log2(hands));
}

/** A level is `step` points. */
export function rollModel(graph: TurnGraph, wirings: readonly Wiring[], step: number): RollModel {
  const row = rowLength(wirings.length);
  return wirings.map(({ gains, inputs, ends }, hand) => {
    const offered = graph.chances(hand);
    const chances = new Float64Array(gains.length + inputs.length / INPUTS);
    let [zilchChance, winChance] = [0, 0];
    for (let at = 0; at < ends.length; at++) {
      if (ends[at] === ZILCH) zilchChance += offered[at]!;
      else if (ends[at] === WIN) winChance += offered[at]!;
      else chances[ends[at]!]! += offered[at]!;
    }
    return {
      zilchChance,
      winChance,
      isForced: graph.isForced(hand),
      isFull: hand === graph.full,
      remainder: graph.shape.nodes[hand]!.remainder,
      offsets: Int32Array.from(gains.map(({ points, next }) => (points / step) * row + next)),
      inputs,
      chances,
      span: gains.reduce((most, { points }) => Math.max(most, points / step), 0),
      copy: { era: 0, address: 0 },
    };
  });
}

/** A roll costs about this many comparisons before it makes any. */
export const ROLL_OVERHEAD = 30;

/** What it takes to solve one level, in comparisons. */
export function sizeOfLevel(rolls: RollModel): number {
  return rolls.reduce((sum, { chances }) => sum + chances.length + ROLL_OVERHEAD, 0);
}

/** Each different number of levels that a keep can gain. */
export function levelsGained(rolls: RollModel): number[] {
  const row = rowLength(rolls.length);
  return [...new Set(rolls.flatMap(({ offsets }) => [...offsets].map((offset) => Math.floor(offset / row))))];
}

/** The hands that a turn can hold, by what the levels gained leave over when they are divided by this list's length. */
export function handsByRemainder(rolls: RollModel): number[][] {
  const hands: number[][] = [];
  for (const [hand, { remainder }] of rolls.entries()) hands[remainder] = [...(hands[remainder] ?? []), hand];
  return hands;
}

/** Dice that never come to hot dice are followed this far. */
const LONGEST_OPENING = 64;

/** By the levels gained, the hands that a turn can hold, up to where it can first have hot dice. */
export function openingOf(rolls: RollModel): number[][] {
  const [row, full] = [rowLength(rolls.length), rolls.findIndex(({ isFull }) => isFull)];
  const cells = new Set(rolls[full]!.offsets);
  const opening = [[full]];
  for (let first = row; !cells.has(first + full) && opening.length < LONGEST_OPENING; first += row) {
    const hands = [...rolls.keys()].filter((hand) => cells.has(first + hand));
    for (const hand of hands) for (const offset of rolls[hand]!.offsets) cells.add(first + offset);
    opening.push(hands);
  }
  return opening;
}
