import { cached } from '../../base/cached.js';
import type { OwnDice } from '../../dice/own-die.js';
import { finishOf, leastBank, type Rules } from '../../rules/rules.js';
import { stepOf } from '../../rules/step.js';
import { type InstantWinAs, type TurnGraph, turnGraphOf } from '../../scoring/turn-graph.js';
import type { RollModel } from '../kernel/roll-model.js';
import { rowLength, sizeOfLevel } from '../kernel/roll-model.js';
import type { Pruning } from '../kernel/wiring.js';
import { CompiledTurn, NEGLIGIBLE } from './compiled-turn.js';
import type { Reuse } from './turn-grid.js';

/** A chance this close to 0 or 1 is taken as certain. It is a hundredth of the precision, since such cuts add up. */
export const CERTAIN = 1e-8;

/** How far ahead a turn with own dice is followed: for as long as so many comparisons last, and within so many cells. */
interface Sight {
  readonly comparisons: number;
  readonly cells: number;
}

/** These are budgets of time and memory, sized to the goals for own dice in docs/benchmarks.md. */
const SIGHTS = {
  /** For an answer that is asked for, and waited for. */
  far: { comparisons: 1e8, cells: 2 ** 19 },
  /** For a hint, which leaves nobody waiting. */
  near: { comparisons: 8e6, cells: 2 ** 17 },
  /** For a figure that only guides an estimate, or explains a move. */
  glance: { comparisons: 2e6, cells: 2 ** 14 },
} satisfies Record<string, Sight>;
const LEAST_SIGHT = 256;

/** One seat's turn, as the objectives see it. Scores are counted in levels, each of which is the rules' step. */
export class TurnModel {
  readonly rules: Rules;
  readonly graph: TurnGraph;
  /** How many different runs of zilches the rules tell apart. */
  readonly runs: number;
  /** The rolls when more points never hurt, and an instant win counts only for its points. */
  readonly rolls: RollModel;
  /** The best chance of gaining each number of levels in one turn, up to where it is negligible or `MAX_LEVELS`. */
  readonly reach: Float64Array;
  readonly step: number;
  /** Whether a turn can run further than this model follows it, so that what depends on its far end is an estimate. */
  readonly isCut: boolean;
  readonly #compiled: CompiledTurn;
  readonly #sight: Sight;
  readonly #farthest: number;
  readonly #nearer: Partial<Record<keyof typeof SIGHTS, TurnModel>> = {};

  constructor(rules: Rules, compiled: CompiledTurn, sight: Sight = SIGHTS.far) {
    this.rules = rules;
    this.graph = compiled.graph;
    this.runs = rules.penalty?.after ?? 1;
    this.step = compiled.step;
    this.#compiled = compiled;
    this.rolls = this.rollsFor('points', 'fewerPoints');
    this.reach = compiled.reach;
    this.#sight = sight;
    const affordable = Math.min(
      Math.floor(sight.comparisons / sizeOfLevel(this.rolls)),
      sight.cells / rowLength(this.rolls.length),
    );
    this.#farthest = compiled.hasOwnDice ? Math.max(affordable, LEAST_SIGHT) : Number.POSITIVE_INFINITY;
    this.isCut = compiled.horizon(CERTAIN) > this.#farthest;
  }

  /** Every bank that does not land on an exact target is a multiple of this many levels. */
  get period(): number {
    return this.graph.shape.period;
  }

  get hasOwnDice(): boolean {
    return this.#compiled.hasOwnDice;
  }

  /** What an exact solve needs to keep earlier play. */
  get reuse(): Reuse {
    const barsSomeHands = this.rolls.some(({ isForced, isFull }) => isForced && !isFull);
    return { reach: this.reach, isStrict: this.hasOwnDice || barsSomeHands };
  }

  /** The same turn, followed no further than a sight. With ordinary dice that is always all the way. */
  within(sight: keyof typeof SIGHTS): TurnModel {
    if (!this.#nearer[sight]) {
      const nearer = new TurnModel(this.rules, this.#compiled, SIGHTS[sight]);
      this.#nearer[sight] = nearer.horizon() < this.horizon() ? nearer : this;
    }
    return this.#nearer[sight];
  }

  readonly levelOf = (points: number): number => Math.trunc(points / this.step) + 0;

  readonly pointsAt = (level: number): number => level * this.step;

  /** The same turn, in a game with another ending or penalty, or with no piggybacking. */
  under(changes: Partial<Pick<Rules, 'end' | 'penalty' | 'piggyback'>>): TurnModel {
    return new TurnModel({ ...this.rules, ...changes }, this.#compiled, this.#sight);
  }

  /** By default, more points are taken to help except where a target must be hit exactly. */
  rollsFor(
    instantWinAs: InstantWinAs,
    pruning: Pruning = finishOf(this.rules) === 'exact' ? 'none' : 'fewerPoints',
  ): RollModel {
    return this.#compiled.rolls(instantWinAs, pruning);
  }

  /** The fewest levels that a turn gains with less than this chance, however it is played, or the most that are followed. */
  horizon(chance: number = NEGLIGIBLE): number {
    return Math.min(this.#compiled.horizon(chance), this.#farthest);
  }

  /** The first level at which a turn may be banked. */
  firstBank(melded: boolean): number {
    return Math.max(1, this.levelOf(leastBank(this.rules, melded)));
  }

  /** The best chance of banking at least this many levels, and at least the least that may be banked. */
  reachOf(gain: number, melded: boolean): number {
    return this.reach[Math.min(Math.max(gain, this.firstBank(melded)), this.reach.length - 1)]!;
  }

  /** The best chance of rolling a hand on to gain one or more levels, and banking them. */
  reachWith(hand: number, gain: number): number {
    return this.#compiled.reachWith(hand, gain);
  }
}

const models = new WeakMap<TurnGraph, TurnModel>();

/** One model for each graph, which solvers for any number of seats share. */
export function turnModelOf(rules: Rules, dice?: OwnDice): TurnModel {
  const graph = turnGraphOf(rules, dice);
  return cached(models, graph, () => new TurnModel(rules, new CompiledTurn(graph, stepOf(rules), dice !== undefined)));
}
