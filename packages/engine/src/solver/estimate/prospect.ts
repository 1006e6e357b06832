import { cached } from '../../base/cached.js';
import { LIMITS } from '../../base/limits.js';
import type { Standing } from '../../play/state.js';
import { afterZilch, penaltyFor } from '../../play/turn-rules.js';
import type { LongRun } from '../points/points-per-turn.js';
import type { TurnModel } from '../turn/turn-model.js';
import { Spread } from './spread.js';
import { type SteadyTurn, steadyTurn } from './steady-turn.js';

/** Up to this many turns from the end, a run of zilches is followed one by one to its penalty. */
const NEAR_TURNS = 4;
const NEAR_GAINS_KEPT = 4000;

/** Where a player's total will be: at the level `start` plus a gain. */
export interface Prospect {
  readonly start: number;
  readonly gain: Spread;
}

/**
 * Foresees totals, in levels. A player's last turn goes for whatever is needed, which the reach curve gives exactly.
 * Their earlier turns are played for points.
 */
export class Prospects {
  /** What a melded player's turn gains on average. */
  readonly averageTurn: number;
  readonly #turns: TurnModel;
  readonly #longRun: LongRun;
  readonly #top: number;
  readonly #steadyTurns = new Map<string, SteadyTurn>();
  readonly #nearGains = new Map<string, Spread>();
  readonly #nearBanks = new Map<string, Spread>();
  /** By whether the player has melded, then by the number of turns less one: what those turns gain. */
  readonly #farGains: readonly [unmelded: Spread[], melded: Spread[]] = [[], []];

  /** No turn counts for more than `top`. A penalty that comes after a bank finds the total that `longRun` is holding. */
  constructor(turns: TurnModel, longRun: LongRun, top: number) {
    this.#turns = turns;
    this.#longRun = longRun;
    this.#top = top;
    const usualTurn = this.#steady(true, 0).banks.or(this.#usualZilch(true));
    this.averageTurn = usualTurn.slices.reduce((sum, { level, chance }) => sum + level * chance, 0);
  }

  /** The chance that a player's total is under a level after some more turns. */
  under(level: number, turns: number, standing: Standing): number {
    if (turns === 0) return Number(this.#turns.levelOf(standing.total) < level);
    if (turns === 1) {
      if (level <= this.#turns.levelOf(afterZilch(this.#turns.rules, standing).total)) return 0;
      return 1 - this.#turns.reachOf(level - this.#turns.levelOf(standing.total), standing.melded);
    }
    const { start, gain } = this.after(turns, standing);
    return gain.under(level - start);
  }

  /** Where one or more turns may take a player. */
  after(turns: number, standing: Standing): Prospect {
    const { total, melded, zilches } = standing;
    const { penalty } = this.#turns.rules;
    if (penalty === null) return { start: this.#turns.levelOf(total), gain: this.#farGain(turns, melded) };
    if (turns <= NEAR_TURNS) {
      const atRisk = penalty.belowZero ? LIMITS.points : Math.min(total, penalty.points);
      return { start: this.#turns.levelOf(total), gain: this.#nearGain(turns, { total: atRisk, melded, zilches }) };
    }
    const likelyCost = this.#longRun.bias({ melded, zilches: 0 }) - this.#longRun.bias({ melded, zilches });
    const shareAtRisk = penalty.belowZero ? 1 : Math.min(total, penalty.points) / this.#usualFine;
    return { start: this.#turns.levelOf(total - likelyCost * shareAtRisk), gain: this.#farGain(turns, melded) };
  }

  get #usualFine(): number {
    return Math.max(this.#turns.step, Math.min(this.#longRun.holding, this.#turns.rules.penalty!.points));
  }

  #lastTurn(melded: boolean, fine: number): Spread {
    const atLeast = (gain: number): number => (gain > this.#top ? 0 : this.#turns.reachOf(gain, melded));
    const banks = Float64Array.from({ length: this.#top }, (_, index) => atLeast(index + 1) - atLeast(index + 2));
    return Spread.of(1, banks).or(Spread.at(0 - fine, 1 - atLeast(1)));
  }

  #steady(melded: boolean, zilches: number): SteadyTurn {
    const key = `${melded} ${zilches}`;
    const zilch = this.#turns.levelOf(this.#longRun.zilchWorth(melded, zilches));
    return cached(this.#steadyTurns, key, () => steadyTurn(this.#turns, melded, this.#top, zilch));
  }

  /** The standing's total is only what a penalty could take from it. */
  #nearGain(turns: number, standing: Standing): Spread {
    const { total, melded, zilches } = standing;
    const key = `${turns} ${total} ${melded} ${zilches}`;
    let gain = this.#nearGains.get(key);
    if (gain) return gain;
    const { rules } = this.#turns;
    const fine = this.#turns.levelOf(penaltyFor(rules, standing));
    if (turns === 1) gain = this.#lastTurn(melded, fine);
    else {
      const zilch = Spread.at(0 - fine, this.#steady(melded, zilches).zilchChance);
      gain = this.#nearBank(turns, standing).or(zilch.plus(this.#nearGain(turns - 1, afterZilch(rules, standing))));
    }
    if (this.#nearGains.size >= NEAR_GAINS_KEPT) this.#nearGains.clear();
    this.#nearGains.set(key, gain);
    return gain;
  }

  /** The part of a near gain in which the first turn banks. */
  #nearBank(turns: number, { melded, zilches }: Standing): Spread {
    const key = `${turns} ${melded} ${zilches}`;
    const banked = { total: this.#longRun.holding, melded: true, zilches: 0 };
    return cached(this.#nearBanks, key, () =>
      this.#steady(melded, zilches).banks.plus(this.#nearGain(turns - 1, banked)),
    );
  }

  #farGain(turns: number, melded: boolean): Spread {
    const known = this.#farGains[melded ? 1 : 0];
    if (known.length === 0) known.push(this.#lastTurn(melded, 0));
    while (known.length < turns) {
      const banked = this.#steady(melded, 0).banks.plus(this.#farGain(known.length, true));
      known.push(banked.or(this.#usualZilch(melded).plus(known.at(-1)!)));
    }
    return known[turns - 1]!;
  }

  /** Takes each zilch to bring the penalty by chance, as often as it does in the long run. */
  #usualZilch(melded: boolean): Spread {
    const { rules, runs } = this.#turns;
    const { zilchChance } = this.#steady(melded, 0);
    const fine = this.#turns.levelOf(
      penaltyFor(rules, { total: melded ? this.#longRun.holding : 0, melded, zilches: runs - 1 }),
    );
    const penalised = (zilchChance ** runs * (1 - zilchChance)) / (1 - zilchChance ** runs);
    return Spread.at(0 - fine, penalised).or(Spread.at(0, zilchChance - penalised));
  }
}
