import { POINT_STEP } from '../../limits.js';
import { DICE } from '../../rules/counters.js';
import { leastBank, type Rules } from '../../rules/rules.js';
import { type RollModel, rollModel } from './roll-model.js';
import { TurnTable } from './turn-table.js';

/** No table is longer than this many levels. */
export const MAX_LEVELS = 2 ** 17;
const NEGLIGIBLE = 1e-10;

/** What the rules say about a single turn, compiled once. Scores are counted in levels: steps of 50. */
export class TurnModel {
  readonly rules: Rules;
  /** For objectives under which more points never hurt. */
  readonly rolls: RollModel;
  /** The best chance of gaining each number of levels in one turn, up to where it is negligible or `MAX_LEVELS`. */
  readonly reach: Float64Array;

  constructor(rules: Rules) {
    this.rules = rules;
    this.rolls = rollModel(rules, { morePointsHelp: true });
    let reach = this.#reachUpTo(512);
    while (reach.at(-1)! > NEGLIGIBLE && reach.length <= MAX_LEVELS) reach = this.#reachUpTo(2 * (reach.length - 1));
    this.reach = reach;
  }

  /** The fewest levels that a turn gains with less than this chance, however it is played. */
  horizon(chance: number = NEGLIGIBLE): number {
    const level = this.reach.findIndex((reached) => reached <= chance);
    return level === -1 ? Number.POSITIVE_INFINITY : level;
  }

  /** The first level at which a turn may be banked. */
  firstBank(melded: boolean): number {
    return Math.max(1, levelOf(leastBank(this.rules, melded)));
  }

  #reachUpTo(top: number): Float64Array {
    const table = new TurnTable(this.rolls, { top: top + 1, bank: () => 1, ceiling: 1 });
    table.solve(0, top + 1, 0);
    return Float64Array.from({ length: top + 1 }, (_, gain) => (gain ? table.line(top + 1 - gain, DICE).sure : 1));
  }
}

export function levelOf(points: number): number {
  return (points / POINT_STEP) | 0;
}
