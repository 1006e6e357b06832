import { cached } from '../../base/cached.js';
import type { Standing } from '../../play/state.js';
import { afterZilch } from '../../play/turn-rules.js';
import { roundsOf, targetOf } from '../../rules/rules.js';
import type { TurnModel } from '../turn/turn-model.js';
import { LongRun } from './points-per-turn.js';

/** A game with no set end is taken to last about this many rounds. */
const USUAL_ROUNDS = 20;

/**
 * The long run for players with different amounts to lose. A penalty that stops at 0 takes only what a player has, so
 * it is a smaller fine to one who has little. Fewer than twenty fines are ever solved.
 */
export class LongRuns {
  /** For a player who has more than any penalty can take. */
  readonly full: LongRun;
  readonly #turns: TurnModel;
  readonly #byTotal = new Map<number, LongRun>();

  constructor(turns: TurnModel) {
    this.#turns = turns;
    this.full = new LongRun(turns);
  }

  /** For the total that a player has in the middle of a game, or less if the penalty keeps them from having so much. */
  get usual(): LongRun {
    const { rules } = this.#turns;
    if (!this.#isFloored) return this.full;
    const whole = targetOf(rules) ?? (roundsOf(rules) ?? USUAL_ROUNDS) * this.#holding(0).pointsPerTurn;
    let total = this.#turns.pointsAt(this.#turns.levelOf(whole / 2));
    while (total > 0 && this.#holding(total).pointsPerTurn <= 0) total = this.#doublingBelow(total - this.#turns.step);
    return this.#holding(total);
  }

  /** As `LongRun.bias`, if this player were to keep their total. */
  bias(standing: Standing): number {
    return this.#at(standing.total, (longRun) => longRun.bias(standing));
  }

  pointsPerTurn(total: number): number {
    return this.#at(total, (longRun) => longRun.pointsPerTurn);
  }

  /** What a zilch is worth beside a bank of nothing. Where a penalty stops at 0, it is never above 0. */
  zilchWorth(standing: Standing): number {
    const after = afterZilch(this.#turns.rules, standing);
    const worth = after.total - standing.total + this.bias(after);
    return this.#isFloored ? Math.min(0, worth) : worth;
  }

  get #isFloored(): boolean {
    return this.#turns.rules.penalty?.belowZero === false;
  }

  /** Interpolates between totals that double. */
  #at(total: number, figureOf: (longRun: LongRun) => number): number {
    const fine = this.#isFloored ? this.#turns.rules.penalty!.points : 0;
    if (!this.#isFloored || total >= fine) return figureOf(this.full);
    const low = this.#doublingBelow(total);
    const high = Math.min(Math.max(2 * low, this.#turns.step), fine);
    const atLow = figureOf(this.#holding(low));
    return total === low ? atLow : atLow + ((total - low) / (high - low)) * (figureOf(this.#holding(high)) - atLow);
  }

  #holding(total: number): LongRun {
    if (total >= this.#turns.rules.penalty!.points) return this.full;
    return cached(this.#byTotal, total, () => new LongRun(this.#turns, total));
  }

  /** The highest of 0, 1, 2, 4, 8 and so on steps that is no more than the total. */
  #doublingBelow(total: number): number {
    const { step, levelOf, pointsAt } = this.#turns;
    return total < step ? 0 : pointsAt(2 ** Math.floor(Math.log2(levelOf(total))));
  }
}

const longRunsByModel = new WeakMap<TurnModel, LongRuns>();

export function longRunsOf(turns: TurnModel): LongRuns {
  return cached(longRunsByModel, turns, () => new LongRuns(turns));
}
