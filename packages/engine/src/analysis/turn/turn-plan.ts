import type { Turn } from '../../players/turn.js';
import { DICE, diceLeft } from '../../rules/counters.js';
import type { Score } from '../../rules/readings.js';
import type { Objective, Stakes } from '../objectives/objective.js';
import { levelOf } from './turn-model.js';
import { TurnTable } from './turn-table.js';

/** Levels are solved and kept a page at a time, since few turns get past the first. */
const PAGE = 64;

/** What each move is worth in one turn. An answer never depends on what was asked before it. */
export class TurnPlan {
  readonly #objective: Objective;
  readonly #stakes: Stakes;
  readonly #firstBank: number;
  readonly #pages: Float64Array[] = [];

  constructor(objective: Objective, stakes: Stakes, firstBank: number) {
    this.#objective = objective;
    this.#stakes = stakes;
    this.#firstBank = firstBank;
  }

  get zilch(): number {
    return settle(this.#stakes.zilch);
  }

  /** Null where these turn points may not be banked. */
  bank(points: number): number | null {
    const level = levelOf(points);
    return level >= this.#firstBank ? settle(this.#stakes.bank(level)) : null;
  }

  roll(points: number, dice: number): number {
    const level = levelOf(points);
    const page = Math.floor(level / PAGE);
    this.#pages[page] ??= this.#solvePage(page * PAGE);
    return this.#pages[page][(level % PAGE) * DICE + dice - 1]!;
  }

  /** Between equals it banks, unless banking is a certain loss. */
  banks(points: number, dice: number): boolean {
    const bank = this.bank(points);
    return bank !== null && bank > 0 && bank >= this.roll(points, dice);
  }

  /** Between equals, the highest. */
  bestKeep({ keeps, points, dice }: Turn): Score {
    const worths = keeps.map((keep) => this.#best(points + keep.points, diceLeft(dice, keep.dice.length)));
    return keeps[worths.indexOf(Math.max(...worths))]!;
  }

  #best(points: number, dice: number): number {
    return Math.max(this.roll(points, dice), this.bank(points) ?? Number.NEGATIVE_INFINITY);
  }

  #solvePage(first: number): Float64Array {
    const { rolls, horizon, kind } = this.#objective;
    const { bank, zilch, settled } = this.#stakes;
    const firstBank = this.#firstBank - first;
    const top = Math.max(Math.min(PAGE + horizon, settled - first), firstBank, 1);
    const ceiling = kind === 'win' ? 1 : Number.POSITIVE_INFINITY;
    const table = new TurnTable(rolls, { top, bank: (level) => bank(first + level), ceiling });
    table.solve(0, firstBank, zilch);
    const worths = new Float64Array(PAGE * DICE);
    for (let cell = 0; cell < worths.length; cell++) {
      worths[cell] = settle(table.rollWorth(Math.floor(cell / DICE), (cell % DICE) + 1, zilch));
    }
    return worths;
  }
}

/** Rounds away the noise of floating point, so that moves that are equal compare equal. */
function settle(worth: number): number {
  return Math.round(worth * 1e10) / 1e10;
}
