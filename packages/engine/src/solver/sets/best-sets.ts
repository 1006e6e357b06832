import { checkArgument, isObject, refuse, ZilchError } from '../../base/errors.js';
import type { DiceInput } from '../../dice/dice-list.js';
import type { OwnDice, OwnDie } from '../../dice/own-die.js';
import { chancesOf } from '../../dice/weights.js';
import type { Rules, RulesInput } from '../../rules/rules.js';
import { FACES } from '../../scoring/counters.js';
import { checkPlayableDice } from '../../scoring/playable.js';
import { resolveRules } from '../../scoring/resolve-rules.js';
import type { Work } from '../turn/objective.js';
import { SetWorths } from './set-worth.js';
import { type Selection, Stock } from './stock.js';

export interface SetSearchOptions {
  /** The dice that are owned, such as `weighted,3xpie,odd`. There are always enough ordinary ones. */
  readonly own: DiceInput;
  readonly rules?: RulesInput;
  /** The most sets that are all tried. Among more, it searches. */
  readonly tryAllUpTo?: number;
}

export interface RankedSet {
  /** A full hand. */
  readonly dice: OwnDice;
  /** The expected points of one turn played for points, of which no more than the target count. */
  readonly points: number;
}

export interface BestSets {
  /** Whether every set was tried. If not, a better one may have been missed. */
  readonly exhaustive: boolean;
  /** How many sets the dice can make, and how many of those were tried. */
  readonly possible: number;
  readonly tried: number;
  /** The best few, best first. Sets that the rules do not allow are left out. */
  readonly sets: readonly RankedSet[];
  /** Only where some of the dice are wild, and the rules forbid those. */
  readonly leavesOutWild?: true;
  /** What ordinary dice are worth, to compare. */
  readonly ordinary: number;
}

const SETS_SHOWN = 10;
/** Fewer where each has to be followed a long way. */
const ALL_TRIED_UP_TO = { usual: 2000, long: 600 };
/** A search stops after this many sets, and values the best few of them again in full. */
const SEARCH = { sets: 2000, revalued: 30 };

/** Ranks the sets that a stock of dice can make, a slice at a time. */
export class SetSearch {
  readonly #rules: Rules;
  readonly #stock: Stock;
  readonly #worths: SetWorths;
  readonly #isExhaustive: boolean;
  readonly #tried = new Map<string, RankedSet>();
  readonly #work: Work;
  readonly #best: RankedSet[] = [];

  constructor(options: SetSearchOptions) {
    checkArgument(isObject(options), 'A search takes { own, rules }.');
    this.#rules = resolveRules(options.rules);
    if (this.#rules.piggyback) refuse('diceWithPiggyback');
    this.#stock = new Stock(options.own, this.#rules);
    this.#worths = new SetWorths(this.#rules);
    const { tryAllUpTo = ALL_TRIED_UP_TO[this.#worths.isRoughExact ? 'usual' : 'long'] } = options;
    this.#isExhaustive = this.#stock.countSets() <= tryAllUpTo;
    this.#work = this.#run();
  }

  /** Tries one more set, and returns the share of the work that is done: 1 at the end. */
  work(): number {
    return this.#work.next().value ?? 1;
  }

  finish(): BestSets {
    while (this.work() < 1);
    const ordinary = this.#worths.of(this.#stock.kinds.at(-1)!, 'true');
    const [possible, tried] = [this.#stock.countSets(), this.#tried.size];
    return {
      exhaustive: this.#isExhaustive,
      possible,
      tried,
      sets: this.#best,
      ordinary,
      ...(this.#stock.leavesOutWild && { leavesOutWild: true }),
    };
  }

  *#run(): Work {
    const most = this.#isExhaustive ? this.#stock.countSets() : SEARCH.sets;
    for (const selection of this.#isExhaustive ? this.#stock.everySelection() : this.#climbs()) {
      this.#worthOf(selection);
      yield (0.95 * this.#tried.size) / most;
      if (this.#tried.size >= most) break;
    }
    const isRough = !this.#isExhaustive && !this.#worths.isRoughExact;
    for (const set of [...this.#tried.values()].sort(byPoints)) {
      if (this.#best.length === (isRough ? SEARCH.revalued : SETS_SHOWN)) break;
      if (this.#isAllowed(set.dice))
        this.#best.push(isRough ? { ...set, points: this.#worths.of(set.dice, 'true') } : set);
      yield 0.95 + (0.04 * this.#best.length) / SEARCH.revalued;
    }
    this.#best.sort(byPoints).splice(SETS_SHOWN);
  }

  /**
   * Gives each set to try. From each start it swaps one die at a time for the best other, until no swap helps. Dice
   * that favour the same face are worth more together, so there is a start for each face, and one for 1s and 5s.
   */
  *#climbs(): Generator<Selection> {
    const stock = this.#stock;
    const chanceOf = (die: OwnDie, face: number): number => chancesOf(die.weights)[face - 1]!;
    const starts = [
      stock.selectBy((die) => 2 * chanceOf(die, 1) + chanceOf(die, 5)),
      ...FACES.map((face) =>
        stock.selectBy((die) => chanceOf(die, face) + (die.wild && face > 1 ? chanceOf(die, 1) : 0)),
      ),
    ];
    yield* starts;
    for (let best of starts.sort((a, b) => this.#worthOf(b) - this.#worthOf(a))) {
      for (let before: Selection | null = null; best !== before; ) {
        before = best;
        for (const out of best.keys()) {
          for (const swapped of best[out] ? stock.swaps(best, out) : []) {
            yield swapped;
            if (this.#worthOf(swapped) > this.#worthOf(best)) best = swapped;
          }
        }
      }
    }
  }

  #worthOf(selection: Selection): number {
    const key = String(selection);
    if (!this.#tried.has(key)) {
      const dice = this.#stock.diceOf(selection);
      this.#tried.set(key, { dice, points: this.#worths.of(dice, this.#isExhaustive ? 'true' : 'rough') });
    }
    return this.#tried.get(key)!.points;
  }

  #isAllowed(dice: OwnDice): boolean {
    try {
      checkPlayableDice(this.#rules, this.#worths.graphOf(dice));
      return true;
    } catch (error) {
      if (error instanceof ZilchError) return false;
      throw error;
    }
  }
}

function byPoints(a: RankedSet, b: RankedSet): number {
  return b.points - a.points;
}

export function bestSets(options: SetSearchOptions): BestSets {
  return new SetSearch(options).finish();
}
