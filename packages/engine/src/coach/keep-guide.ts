import { TurnGrid } from '../solver/turn/turn-grid.js';
import type { TurnModel } from '../solver/turn/turn-model.js';
import type { Thresholds } from './card-rows.js';

/** Take the keep with the highest score: its points, plus the bonus for the dice left if the card says to roll them. */
export interface KeepGuide {
  /** For each of the card's hands. */
  readonly bonuses: readonly number[];
  /** The points a turn that following the card gives up against best play. */
  readonly cost: number;
}

/** The levels at which dice are valued for the bonuses. Those that cost a reader least are used. */
const BONUS_LEVELS = [2, 3, 4, 5, 6, 8, 12];
/** Fewer, since each takes far longer to try. */
const OWN_DICE_LEVELS = [4, 8];
/** A turn is followed until it goes on with less than this chance. Best play and the card are cut alike. */
const FOLLOWED = 1e-4;
/** A bonus is rounded to this part of a level. */
const BONUS_PARTS = 5;

export function keepGuide(turns: TurnModel, bankAt: Thresholds, zilch: number): KeepGuide {
  const firstBank = turns.firstBank(true);
  const top = firstBank + turns.horizon(FOLLOWED);
  const grid = new TurnGrid(turns.rolls, { top, bank: turns.pointsAt, ceiling: Number.POSITIVE_INFINITY });
  const best = grid.solve(0, firstBank, zilch);
  const rounding = turns.step / BONUS_PARTS;
  const guides = (turns.hasOwnDice ? OWN_DICE_LEVELS : BONUS_LEVELS).map((level): KeepGuide => {
    const gains = turns.rolls.map((_, index) => grid.rollWorth(level, index, zilch) - turns.pointsAt(level));
    const bonuses = gains.map((gain) => Math.max(0, Math.round(gain / rounding) * rounding));
    const cost = best.sure + best.risk * zilch - worthOfCard(turns, bankAt, bonuses, zilch, top);
    return { bonuses, cost: Math.max(0, cost) };
  });
  return guides.reduce((cheapest, guide) => (guide.cost < cheapest.cost ? guide : cheapest));
}

/** What a turn averages for a reader of the card, who between equal scores takes the keep with more points. */
function worthOfCard(
  { graph, step, rolls }: TurnModel,
  bankAt: Thresholds,
  bonuses: readonly number[],
  zilch: number,
  top: number,
): number {
  const hands = graph.hands.length;
  const cells = (top + Math.max(...rolls.map(({ span }) => span))) * hands;
  /** By level × hands + hand: what the turn then averages, and the bonus that the reader gives those dice. */
  const [worths, added] = [new Float64Array(cells), new Float64Array(cells)];
  for (let cell = cells - 1; cell >= 0; cell--) {
    const hand = cell % hands;
    const held = ((cell - hand) / hands) * step;
    const banks = held >= (bankAt[hand] ?? Number.POSITIVE_INFINITY);
    added[cell] = banks ? 0 : bonuses[hand]!;
    worths[cell] = banks || held >= top * step ? held : worthOfRoll(hand, cell - hand);
  }
  return worths[graph.full]!;

  function worthOfRoll(hand: number, firstCell: number): number {
    const { zilchChance, groups } = graph.odds(hand);
    let sum = zilchChance * zilch;
    for (let group = 0; group < groups.length; group++) {
      const { chance, gains } = groups[group]!;
      let chosen = 0;
      for (let at = 0, highest = 0; at < gains.length; at++) {
        const { points, next } = gains[at]!;
        const cell = firstCell + (points / step) * hands + next;
        if (points + added[cell]! <= highest) continue;
        chosen = cell;
        highest = points + added[cell]!;
      }
      sum += chance * worths[chosen]!;
    }
    return sum;
  }
}
