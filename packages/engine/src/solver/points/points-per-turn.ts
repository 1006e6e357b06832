import { cached } from '../../base/cached.js';
import { refuse } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import type { Position, Standing } from '../../play/state.js';
import { afterZilch, penaltyFor } from '../../play/turn-rules.js';
import { MAX_LEVELS } from '../turn/compiled-turn.js';
import type { PointsObjective, Stakes } from '../turn/objective.js';
import { type Line, TurnGrid } from '../turn/turn-grid.js';
import type { TurnModel } from '../turn/turn-model.js';

const SETTLED = 1e-9;
const MAX_ITERATIONS = 100;

/**
 * The most points per turn in the long run, by policy iteration over (melded, zilches in a row). Each of those
 * states has a bias: what it is worth beside being melded with no zilch behind, which is where every bank leads.
 */
export class LongRun implements PointsObjective {
  readonly kind = 'points';
  readonly isExact: boolean;
  /** The total that a melded player is taken to have, which is the most that a penalty that stops at 0 can take. */
  readonly holding: number;
  readonly #horizon: number;
  readonly #turns: TurnModel;
  #pointsPerTurn = 0;
  readonly #meldedBias: number[];
  readonly #unmeldedBias: number[];
  readonly #banksAt = new Map<string, readonly (number | null)[]>();

  constructor(turns: TurnModel, holding: number = LIMITS.points) {
    this.holding = holding;
    this.isExact = !turns.isCut;
    this.#turns = turns;
    this.#horizon = turns.horizon();
    if (this.#horizon > MAX_LEVELS) refuse('tooLargeToSolve', { most: this.#turns.pointsAt(MAX_LEVELS) });
    this.#meldedBias = new Array<number>(this.#turns.runs).fill(0);
    this.#iterate(true, (lines) => this.#valueMelded(lines));
    this.#unmeldedBias = [...this.#meldedBias];
    const meldMatters = turns.firstBank(false) > turns.firstBank(true) || this.#fine(false) < this.#fine(true);
    if (meldMatters) this.#iterate(false, (lines) => this.#valueUnmelded(lines));
  }

  /** After melding, and net of penalties. */
  get pointsPerTurn(): number {
    return this.#pointsPerTurn;
  }

  bias({ melded, zilches }: Omit<Standing, 'total'>): number {
    return this.#biases(melded)[zilches % this.#turns.runs]!;
  }

  key({ players, seat }: Position): number {
    const { melded, zilches } = players[seat]!;
    return 2 * (zilches % this.#turns.runs) + Number(melded);
  }

  stakes({ players, seat }: Position): Stakes {
    const { melded, zilches } = players[seat]!;
    const zilch = this.zilchWorth(melded, zilches);
    return {
      rolls: this.#turns.rolls,
      horizon: this.#horizon,
      bank: this.#turns.pointsAt,
      zilch,
      isExact: this.isExact,
    };
  }

  expectedTotal(standing: Standing, turns: number): number {
    return standing.total + this.bias(standing) + turns * this.#pointsPerTurn;
  }

  /** For each plain hand, the least turn points at which banking is best, given a zilch's worth. */
  bankAt(melded: boolean, zilch: number): readonly (number | null)[] {
    return cached(this.#banksAt, `${melded} ${zilch}`, () => this.#findBankAt(melded, zilch));
  }

  #findBankAt(melded: boolean, zilch: number): (number | null)[] {
    const { rolls, graph, period, pointsAt, isCut } = this.#turns;
    const pointsFrom = (level: number): number => pointsAt(Math.ceil(level / period) * period);
    const first = this.#turns.firstBank(melded);
    const last = first + this.#horizon;
    const grid = this.#grid(last + this.#horizon);
    grid.solve(0, 1, zilch);
    return rolls.slice(0, graph.plainHands.length).map(({ zilchChance, isForced }, hand) => {
      if (zilchChance === 0 || isForced) return null;
      const banks = (level: number): boolean => grid.rollWorth(level, hand, zilch) - pointsAt(level) <= SETTLED;
      if (!banks(last)) return isCut ? null : pointsFrom(this.#bankLevelFrom(last, hand, zilch));
      let [low, high] = [first, last];
      while (low < high) {
        const middle = (low + high) >> 1;
        [low, high] = banks(middle) ? [low, middle] : [middle + 1, high];
      }
      return pointsFrom(low);
    });
  }

  /** The same for a hand that is rolled even with more points than a turn ever has. */
  #bankLevelFrom(least: number, hand: number, zilch: number): number {
    const grid = this.#grid(this.#horizon + 1);
    // Holding some points is the same as holding none when a zilch costs that many more.
    const gainByRolling = (level: number): number => {
      grid.solve(0, 1, zilch - this.#turns.pointsAt(level));
      return grid.rollWorth(0, hand, zilch - this.#turns.pointsAt(level));
    };
    // The gain is convex and falls with the points held, so secants close in on its zero from below.
    let level = least;
    for (let [gain, stride] = [gainByRolling(level), 1]; gain > SETTLED; ) {
      const before = gain;
      level += stride;
      gain = gainByRolling(level);
      stride = Math.max(1, Math.floor((gain * stride) / (before - gain)));
    }
    return level;
  }

  #grid(top: number): TurnGrid {
    return new TurnGrid(this.#turns.rolls, { top, bank: this.#turns.pointsAt, ceiling: Number.POSITIVE_INFINITY });
  }

  #biases(melded: boolean): number[] {
    return melded ? this.#meldedBias : this.#unmeldedBias;
  }

  zilchWorth(melded: boolean, zilches: number): number {
    const before = this.#usualStanding(melded, zilches);
    const after = afterZilch(this.#turns.rules, before);
    return after.total - before.total + this.bias(after);
  }

  /** A player who has not melded has nothing. */
  #usualStanding(melded: boolean, zilches: number): Standing {
    return { total: melded ? this.holding : 0, melded, zilches };
  }

  /** What the zilch that ends a run costs. */
  #fine(melded: boolean): number {
    return penaltyFor(this.#turns.rules, this.#usualStanding(melded, this.#turns.runs - 1));
  }

  /** Finds best play for the biases, then the biases of that play, until they stop changing. */
  #iterate(melded: boolean, value: (lines: Line[]) => void): void {
    const firstBank = this.#turns.firstBank(melded);
    const grid = this.#grid(firstBank + this.#horizon);
    const biases = this.#biases(melded);
    for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
      const before = [...biases];
      value(biases.map((_, zilches) => grid.solve(0, firstBank, this.zilchWorth(melded, zilches))));
      if (biases.every((bias, zilches) => Math.abs(bias - before[zilches]!) <= SETTLED * (1 + Math.abs(bias)))) return;
    }
  }

  /** A run of zilches is a cycle that starts again at a bank or a penalty: its points over its turns. */
  #valueMelded(lines: Line[]): void {
    const points = lines.reduceRight((later, { sure, risk }) => sure + risk * later, -this.#fine(true));
    const turns = lines.reduceRight((later, { risk }) => 1 + risk * later, 0);
    this.#pointsPerTurn = points / turns;
    this.#fillBiases(true, lines, 0);
    this.#meldedBias[0] = 0;
  }

  #valueUnmelded(lines: Line[]): void {
    this.#fillBiases(false, lines, 0);
    const allZilch = lines.reduce((chance, { risk }) => chance * risk, 1);
    this.#fillBiases(false, lines, this.#unmeldedBias[0]! / (1 - allZilch));
  }

  #fillBiases(melded: boolean, lines: Line[], biasAfterPenalty: number): void {
    const biases = this.#biases(melded);
    let later = biasAfterPenalty - this.#fine(melded);
    for (let zilches = lines.length - 1; zilches >= 0; zilches--) {
      later = lines[zilches]!.sure + lines[zilches]!.risk * later - this.#pointsPerTurn;
      biases[zilches] = later;
    }
  }
}
