import { cached } from '../../base/cached.js';
import type { InstantWinAs, TurnGraph } from '../../scoring/turn-graph.js';
import { type RollModel, rollModel } from '../kernel/roll-model.js';
import { type Pruning, wire } from '../kernel/wiring.js';
import { TurnGrid } from './turn-grid.js';

/** No grid is longer than this many levels. */
export const MAX_LEVELS = 2 ** 17;
/** A turn is not followed past points that it reaches with less than this chance, which is far below its precision. */
export const NEGLIGIBLE = 1e-10;
/** The reach is solved for this many levels, and then for twice as many until it is negligible. */
const FIRST_LEVELS = 512;
/**
 * A long turn is one hot hand after another, so its reach falls by the same share with every level. With own dice it
 * is extended by that share, once it is solved for three of the best rolls or for `MOST_SOLVED` levels.
 */
const ROLLS_TO_SETTLE = 3;
const MOST_SOLVED = 2048;

/** What takes time to work out from a turn's graph: its circuits, and how far a turn can go. */
export class CompiledTurn {
  readonly graph: TurnGraph;
  readonly step: number;
  /** Own dice can make a turn many times longer, and each level of it many times more work. */
  readonly hasOwnDice: boolean;
  /** The best chance of gaining each number of levels in one turn, up to where it is negligible or `MAX_LEVELS`. */
  readonly reach: Float64Array;
  readonly #models = new Map<string, RollModel>();
  readonly #horizons = new Map<number, number>();
  /** Large, and of use only where a turn can be taken over. */
  #reachGrid: TurnGrid | undefined;

  constructor(graph: TurnGraph, step: number, hasOwnDice: boolean) {
    this.graph = graph;
    this.step = step;
    this.hasOwnDice = hasOwnDice;
    let reach = this.#reachUpTo(FIRST_LEVELS);
    const settled = ROLLS_TO_SETTLE * this.rolls('points', 'fewerPoints')[graph.full]!.span;
    while (reach.at(-1)! > NEGLIGIBLE && reach.length <= MAX_LEVELS) {
      reach =
        hasOwnDice && reach.length > Math.min(settled, MOST_SOLVED)
          ? extended(reach)
          : this.#reachUpTo(2 * (reach.length - 1));
    }
    this.reach = reach;
  }

  rolls(instantWinAs: InstantWinAs, pruning: Pruning): RollModel {
    const { graph } = this;
    const key = `${pruning} ${instantWinAs === 'win' && graph.shape.rules.instantWin !== null}`;
    return cached(this.#models, key, () => rollModel(graph, wire(graph.shape, pruning, instantWinAs), this.step));
  }

  horizon(chance: number): number {
    const level = cached(this.#horizons, chance, () => this.reach.findIndex((reached) => reached <= chance));
    return level === -1 ? Number.POSITIVE_INFINITY : level;
  }

  reachWith(hand: number, gain: number): number {
    this.#reachGrid ??= this.#gridUpTo(this.reach.length - 1);
    return this.#reachGrid.line(Math.max(1, this.reach.length - gain), hand).sure;
  }

  #gridUpTo(top: number): TurnGrid {
    const grid = new TurnGrid(this.rolls('points', 'fewerPoints'), { top: top + 1, bank: () => 1, ceiling: 1 });
    grid.solve(0, top + 1, 0);
    return grid;
  }

  #reachUpTo(top: number): Float64Array {
    const grid = this.#gridUpTo(top);
    const { full } = this.graph;
    return Float64Array.from({ length: top + 1 }, (_, gain) => (gain ? grid.line(top + 1 - gain, full).sure : 1));
  }
}

/** A reach of twice the length, which goes on falling as its second half does. */
function extended(reach: Float64Array): Float64Array {
  const top = reach.length - 1;
  const fall = reach[top]! / reach[top / 2]!;
  return Float64Array.from(
    { length: 2 * top + 1 },
    (_, gain) => reach[gain] ?? reach[top]! * fall ** ((2 * gain) / top - 2),
  );
}
