import type { TurnModel } from '../turn/turn-model.js';
import { TurnTable } from '../turn/turn-table.js';
import { CERTAIN, type Stakes } from './objective.js';

/** With a fixed number of turns left in a game for two, the chance that the player to move wins. */
export interface Layer {
  /** A lead under this, in levels, is certain to lose. */
  readonly low: number;
  /** A lead over this is certain to win. */
  readonly high: number;
  chance(lead: number, melded: boolean, otherMelded: boolean): number;
}

/** No turns left. */
export const FINAL_LAYER: Layer = { low: 0, high: 0, chance: (lead) => (Math.sign(lead) + 1) / 2 };

/** The stakes of a turn after which the other player moves in `next`. */
export function stakesBefore(next: Layer, lead: number, melded: boolean, otherMelded: boolean): Stakes {
  return {
    bank: (level) => 1 - next.chance(-lead - level, otherMelded, true),
    zilch: 1 - next.chance(-lead, otherMelded, melded),
    settled: 1 - next.low - lead,
  };
}

/** The layer with one more turn left. */
export function layerBefore(next: Layer, turns: TurnModel): Layer {
  const curves = [0, 1, 2, 3].map((index) => sweep(next, turns, index >= 2, index % 2 === 1));
  return {
    low: Math.min(...curves.map(({ high, chances }) => high + 1 - chances.length)),
    high: Math.max(...curves.map(({ high }) => high)),
    chance(lead, melded, otherMelded) {
      const { high, chances } = curves[2 * Number(melded) + Number(otherMelded)]!;
      if (lead > high) return 1;
      return high - lead < chances.length ? chances[high - lead]! : 0;
    },
  };
}

/** The chances that are not certain, from the lead `high` downwards. */
interface Curve {
  readonly high: number;
  readonly chances: Float64Array;
}

/** Solves one turn for every lead. They share a table, since what a bank is worth depends only on the lead it gives. */
function sweep(next: Layer, turns: TurnModel, melded: boolean, otherMelded: boolean): Curve {
  // Before the meld a total is 0, which bounds the lead on that side.
  const highest = melded ? -next.low : 0;
  const lowest = otherMelded ? -next.high - turns.horizon(CERTAIN) : 0;
  const firstBank = turns.firstBank(melded);
  const table = new TurnTable(turns.rolls, {
    top: firstBank - next.low - lowest,
    bank: stakesBefore(next, lowest, melded, otherMelded).bank,
    ceiling: 1,
    reach: turns.reach,
  });
  let high = highest;
  const chances: number[] = [];
  for (let lead = highest; lead >= lowest; lead--) {
    const { zilch } = stakesBefore(next, lead, melded, otherMelded);
    const { sure, risk } = table.solve(lead - lowest, lead - lowest + firstBank, zilch);
    const chance = sure + risk * zilch;
    if (chance < CERTAIN) break;
    if (chances.length === 0 && lead > 0 && chance > 1 - CERTAIN) high--;
    else chances.push(chance);
  }
  return { high, chances: Float64Array.from(chances) };
}
