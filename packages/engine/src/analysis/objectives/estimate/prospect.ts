import type { Standing } from '../../../players/turn.js';
import { levelOf, type TurnModel } from '../../turn/turn-model.js';
import type { PointsObjective } from '../points.js';
import { type Slice, Spread } from './spread.js';
import { type SteadyTurn, steadyTurn } from './steady-turn.js';

/**
 * Foresees totals, in levels. A player's last turn goes for whatever is needed, which the reach curve gives exactly.
 * Their earlier turns are played for points.
 */
export class Prospects {
  /** What a melded player's turn gains on average. */
  readonly averageTurn: number;
  readonly #turns: TurnModel;
  readonly #points: PointsObjective;
  readonly #unmeldedTurn: SteadyTurn;
  readonly #meldedTurn: Spread;
  /** By whether the player has melded, then by the number of turns less one: what those turns gain. */
  readonly #gains: readonly [unmelded: Spread[], melded: Spread[]];

  /** No turn counts for more than `top`. */
  constructor(turns: TurnModel, points: PointsObjective, top: number) {
    this.#turns = turns;
    this.#points = points;
    const steady = (melded: boolean): SteadyTurn =>
      steadyTurn(turns, melded, top, levelOf(points.zilchWorth(melded, 0)));
    const { banks, zilches } = steady(true);
    this.#unmeldedTurn = steady(false);
    this.#meldedTurn = banks.or(zilches);
    this.averageTurn = this.#meldedTurn.slices.reduce((sum, { level, chance }) => sum + level * chance, 0);
    const lastTurn = (melded: boolean): Spread => {
      const atLeast = (gain: number): number => (gain > top ? 0 : this.#reach(gain, melded));
      return Spread.of(
        0,
        Float64Array.from({ length: top + 1 }, (_, gain) => atLeast(gain) - atLeast(gain + 1)),
      );
    };
    this.#gains = [[lastTurn(false)], [lastTurn(true)]];
  }

  /** The chance that a player's total is under a level after some more turns. */
  under(level: number, turns: number, standing: Standing): number {
    if (turns === 0) return Number(levelOf(standing.total) < level);
    if (turns === 1) return 1 - this.#reach(level - levelOf(standing.total), standing.melded);
    return this.#gain(turns, standing.melded).under(level - this.start(standing));
  }

  /** What one or more turns may gain. */
  slices(turns: number, melded: boolean): readonly Slice[] {
    return this.#gain(turns, melded).slices;
  }

  /** A player's total, less what their run of zilches is likely to cost. */
  start({ total, melded, zilches }: Standing): number {
    if (zilches === 0) return levelOf(total);
    return levelOf(total + this.#points.bias({ melded, zilches }) - this.#points.bias({ melded, zilches: 0 }));
  }

  #reach(gain: number, melded: boolean): number {
    const { reach } = this.#turns;
    return gain <= 0 ? 1 : reach[Math.min(Math.max(gain, this.#turns.firstBank(melded)), reach.length - 1)]!;
  }

  #gain(turns: number, melded: boolean): Spread {
    const known = this.#gains[melded ? 1 : 0];
    const { banks, zilches } = this.#unmeldedTurn;
    while (known.length < turns) {
      const later = known.at(-1)!;
      known.push(
        melded ? this.#meldedTurn.plus(later) : banks.plus(this.#gain(known.length, true)).or(zilches.plus(later)),
      );
    }
    return known[turns - 1]!;
  }
}
