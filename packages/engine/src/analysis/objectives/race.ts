import type { Position } from '../../players/turn.js';
import type { Finish } from '../../rules/rules.js';
import { type RollModel, rollModel } from '../turn/roll-model.js';
import { levelOf, type TurnModel } from '../turn/turn-model.js';
import { type Line, TurnTable } from '../turn/turn-table.js';
import { FINAL_LAYER, type Layer, layerBefore, stakesBefore } from './layer.js';
import { CERTAIN, type Objective, type Stakes, type Work } from './objective.js';

/** A pair is solved once its chances move by less than this. The next step would move them by about its square. */
const CONVERGED = 2e-7;
const MAX_PASSES = 50;

/** The exact chance to win a race for two. With no penalty, a total above 0 has melded, so a position is two totals. */
export class RaceObjective implements Objective {
  readonly kind = 'win';
  readonly rolls: RollModel;
  readonly horizon: number;
  readonly #turns: TurnModel;
  readonly #target: number;
  /** The answering turn, where the finish gives one. */
  readonly #lastTurn: Layer | null;
  /** At the start of a turn, by the mover's level × the target + the other's level. */
  readonly #chances: Float64Array;

  constructor(turns: TurnModel, target: number, finish: Finish) {
    this.#turns = turns;
    this.#target = levelOf(target);
    this.#lastTurn = finish === 'lastTurn' ? layerBefore(FINAL_LAYER, turns) : null;
    // Where crossing the line starts the other's last turn, it can pay to stop just short of it.
    this.rolls = this.#lastTurn ? rollModel(turns.rules, { morePointsHelp: false }) : turns.rolls;
    this.horizon = turns.horizon(CERTAIN);
    this.#chances = new Float64Array(this.#target ** 2);
  }

  key({ players, seat }: Position): number {
    return levelOf(players[1 - seat]!.total) * this.#target + levelOf(players[seat]!.total);
  }

  stakes({ players, seat }: Position): Stakes {
    const [mine, theirs] = [levelOf(players[seat]!.total), levelOf(players[1 - seat]!.total)];
    if (theirs >= this.#target) return stakesBefore(FINAL_LAYER, mine - theirs, mine > 0, true);
    return {
      bank: (level) => this.#bankWorth(mine + level, theirs),
      zilch: 1 - this.#chance(theirs, mine),
      settled: this.#settled(theirs) - mine,
    };
  }

  /** From high totals to low. All turns against the same total share one table, whose levels are the mover's total. */
  *solve(): Work<Objective> {
    const target = this.#target;
    const tables = Array.from({ length: target }, (_, theirs) => this.#tableAgainst(theirs));
    for (let low = target - 1; low >= 0; low--) {
      yield ((target - 1 - low) / target) ** 2;
      for (let high = target - 1; high >= low; high--) this.#solvePair(high, low, tables);
    }
    return this;
  }

  #tableAgainst(theirs: number): TurnTable {
    return new TurnTable(this.rolls, {
      top: Math.max(this.#settled(theirs), this.#target + this.#turns.firstBank(true), this.#turns.firstBank(false)),
      bank: (mine) => this.#bankWorth(mine, theirs),
      ceiling: 1,
      reach: this.#turns.reach,
    });
  }

  /** (a, b) and (b, a) depend on each other only through a zilch, and for fixed play linearly: Newton's method. */
  #solvePair(a: number, b: number, tables: readonly TurnTable[]): void {
    const turn = (mine: number, theirs: number, zilch: number): Line =>
      tables[theirs]!.solve(mine, mine + this.#turns.firstBank(mine > 0), zilch);
    let [ab, ba] = [this.#guess(a, b), this.#guess(b, a)];
    for (let pass = 0, change = 1; change > CONVERGED && pass < MAX_PASSES; pass++) {
      const first = turn(a, b, 1 - ba);
      const second = a === b ? first : turn(b, a, 1 - ab);
      const solved = (first.sure + first.risk * (1 - second.sure - second.risk)) / (1 - first.risk * second.risk);
      const reply = second.sure + second.risk * (1 - solved);
      change = Math.max(Math.abs(solved - ab), Math.abs(reply - ba));
      [ab, ba] = [solved, reply];
    }
    this.#chances[a * this.#target + b] = ab;
    this.#chances[b * this.#target + a] = ba;
  }

  /** Extends the diagonal, along which the lead is constant and the chance changes slowly. */
  #guess(mine: number, theirs: number): number {
    const room = this.#target - 1 - Math.max(mine, theirs);
    if (room === 0) return 0.5;
    const next = this.#chance(mine + 1, theirs + 1);
    const guess = room === 1 ? next : 2 * next - this.#chance(mine + 2, theirs + 2);
    return Math.min(Math.max(guess, CERTAIN), 1 - CERTAIN);
  }

  #chance(mine: number, theirs: number): number {
    return this.#chances[mine * this.#target + theirs]!;
  }

  #bankWorth(mine: number, theirs: number): number {
    if (mine < this.#target) return 1 - this.#chance(theirs, mine);
    return this.#lastTurn ? 1 - this.#lastTurn.chance(theirs - mine, theirs > 0, true) : 1;
  }

  #settled(theirs: number): number {
    return Math.max(this.#target, this.#lastTurn ? theirs + 1 - this.#lastTurn.low : 0);
  }
}
