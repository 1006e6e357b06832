import type { Stakes } from '../turn/objective.js';
import { TurnGrid } from '../turn/turn-grid.js';
import type { TurnModel } from '../turn/turn-model.js';
import { CERTAIN } from '../turn/turn-model.js';

/** The mover's chance by their lead, in levels: `chances` from the lead `high` downwards, and a constant on each side. */
export interface Curve {
  readonly high: number;
  readonly chances: Float64Array;
  /** These are 1 and 0, unless an instant win can overturn any lead. */
  readonly above: number;
  readonly below: number;
}

/** With a fixed number of turns left in a game for two, the chance that the player to move wins. */
export class Layer {
  /** By whether the mover has melded, and then whether the other has. */
  readonly curves: readonly Curve[];
  /** Below the lead `low`, and above `high`, the chance no longer changes. */
  readonly low: number;
  readonly high: number;

  constructor(curves: readonly Curve[]) {
    this.curves = curves;
    this.low = Math.min(...curves.map(({ high, chances }) => high + 1 - chances.length));
    this.high = Math.max(...curves.map(({ high }) => high));
  }

  chance(lead: number, melded: boolean, otherMelded: boolean): number {
    const { high, chances, above, below } = this.curves[2 * Number(melded) + Number(otherMelded)]!;
    if (lead > high) return above;
    return high - lead < chances.length ? chances[high - lead]! : below;
  }
}

/** One for each way that two players can have melded or not. */
export const CURVES = 4;
const LEADS_PER_SLICE = 4;

/** No turns left. */
export const FINAL_LAYER = new Layer(
  Array.from({ length: CURVES }, () => ({ high: 0, chances: Float64Array.of(0.5), above: 1, below: 0 })),
);

/** The stakes of a turn after which the other player moves in `next`. */
export function stakesBefore(
  next: Layer,
  turns: TurnModel,
  lead: number,
  melded: boolean,
  otherMelded: boolean,
): Stakes {
  return {
    rolls: turns.rollsFor('win'),
    horizon: turns.horizon(CERTAIN),
    bank: (level) => 1 - next.chance(-lead - level, otherMelded, true),
    zilch: 1 - next.chance(-lead, otherMelded, melded),
    settled: 1 - next.low - lead,
    isExact: true,
  };
}

/** Works out the layer with one more turn left, pausing every few turns. */
export function* layerBefore(next: Layer, turns: TurnModel): Generator<void, Layer, void> {
  const curves: Curve[] = [];
  for (let index = 0; index < CURVES; index++) curves.push(yield* sweep(next, turns, index >= 2, index % 2 === 1));
  return new Layer(curves);
}

/** Solves one turn for every lead. They share a grid, since what a bank is worth depends only on the lead it gives. */
function* sweep(next: Layer, turns: TurnModel, melded: boolean, otherMelded: boolean): Generator<void, Curve, void> {
  // Before the meld a total is 0, which bounds the lead on that side.
  const highest = melded ? -next.low : 0;
  const lowest = otherMelded ? -next.high - turns.horizon(CERTAIN) : 0;
  const firstBank = turns.firstBank(melded);
  const { rolls, bank } = stakesBefore(next, turns, lowest, melded, otherMelded);
  const options = {
    top: firstBank - next.low - lowest,
    bank,
    ceiling: 1,
    isAligned: true,
    reuse: turns.reuse,
    lean: turns.rollsFor('win', 'lean'),
  };
  const grids = Array.from({ length: turns.period }, () => new TurnGrid(rolls, options));

  /** With a lead that no turn can change, only instant wins are left to play for. */
  const chanceBeyondReach = (lead: number): number => {
    const { bank, zilch } = stakesBefore(next, turns, lead, melded, otherMelded);
    if (turns.rules.instantWin === null) return zilch;
    const { sure, risk } = new TurnGrid(rolls, { top: firstBank, bank, ceiling: 1 }).solve(0, firstBank, zilch);
    return sure + risk * zilch;
  };
  const [above, below] = [chanceBeyondReach(Number.POSITIVE_INFINITY), chanceBeyondReach(Number.NEGATIVE_INFINITY)];

  let high = highest;
  const chances: number[] = [];
  for (let lead = highest; lead >= lowest; lead--) {
    const zilch = 1 - next.chance(-lead, otherMelded, melded);
    const start = lead - lowest;
    const { sure, risk } = grids[start % grids.length]!.solve(start, start + firstBank, zilch);
    const chance = sure + risk * zilch;
    if (chance < below + CERTAIN) break;
    if (chances.length === 0 && lead > 0 && chance > above - CERTAIN) high--;
    else chances.push(chance);
    if (lead % LEADS_PER_SLICE === 0) yield;
  }
  return { high, chances: Float64Array.from(chances), above, below };
}

/** A layer solves a turn for each lead, so its work grows with the square of a turn's length. This bounds it. */
const MOST_EXACT_LEVELS = 6000;

/** Whether a turn is short enough for layers to be solved with it. */
export function isFollowedToItsEnd(turns: TurnModel): boolean {
  return !turns.isCut && turns.horizon(CERTAIN) <= MOST_EXACT_LEVELS;
}

const lastTurns = new WeakMap<TurnModel, Layer>();

/** The layer with one turn left. */
export function lastTurnLayer(turns: TurnModel): Layer {
  for (const work = layerBefore(FINAL_LAYER, turns); !lastTurns.has(turns); ) {
    const { done, value } = work.next();
    if (done) lastTurns.set(turns, value);
  }
  return lastTurns.get(turns)!;
}
