import { handover } from '../../play/order.js';
import type { Position } from '../../play/state.js';
import { finishOf, type Rules, targetOf } from '../../rules/rules.js';
import type { RollModel } from '../kernel/roll-model.js';
import { openingOf, sizeOfLevel } from '../kernel/roll-model.js';
import type { Objective, Pairing, Stakes, Work } from '../turn/objective.js';
import { type Line, TurnGrid } from '../turn/turn-grid.js';
import type { TurnModel } from '../turn/turn-model.js';
import { CERTAIN } from '../turn/turn-model.js';
import { FINAL_LAYER, type Layer, lastTurnLayer, stakesBefore } from './chance-by-lead.js';
import type { PairOfTurns } from './race-pair.js';
import { solvePair, zilchWorth } from './race-pair.js';

/**
 * A pair is solved once a pass moves its chances by less than this. What error is left is that move times the change
 * in risk of any decision that it would flip, which is seldom a tenth.
 */
const CONVERGED = { ordinary: 2e-7, ownDice: 1e-6 };
/** A tolerance so loose that `solvePair` stops after one pass. */
const ONE_PASS = 0.999;
/** How much work to do before yielding, in comparisons per level. */
const SLICE_SIZE = 10_000;

/** Whether the other player gets a last turn when this seat of two banks the target. */
export function isAnswered(rules: Rules, seat: number): boolean {
  const atTarget = { total: targetOf(rules)!, melded: true, zilches: 0 };
  return !handover(rules, { seat, round: 1, closer: null, players: [atTarget, atTarget] }).endsGame;
}

/** Whether the two seats of a race have the same chances from the same totals. */
export function areAlike([first, second]: Pairing): boolean {
  return first === second && isAnswered(first.rules, 0) === isAnswered(first.rules, 1);
}

/** The rolls for a seat. Where crossing the line starts the other's last turn, it can pay to stop just short of it. */
function raceRolls(turns: TurnModel, seat: number): RollModel {
  return isAnswered(turns.rules, seat) ? turns.rollsFor('win', 'none') : turns.rollsFor('win');
}

type Solving = 'solve' | 'solveRoughly';

/** One seat's part of the solution. Seats with like dice, whom the rules treat alike, share one. */
interface Side {
  readonly turns: TurnModel;
  readonly rolls: RollModel;
  readonly opening: readonly (readonly number[])[];
  readonly isAnswered: boolean;
  /** Where its chances begin in `solved`. */
  readonly offset: number;
  /**
   * By the other's level, and then the mover's remainder by the period. Such turns share a grid, whose levels are the
   * mover's total.
   */
  turnGrids: (TurnGrid[] | undefined)[];
}

/** The exact chance to win a race for two. With no penalty, a total above 0 has melded, so a position is two totals. */
export class RaceObjective implements Objective {
  readonly kind = 'win';
  readonly isExact = true;
  /** For each side, by the mover's level × the target + the other's level: the chance at the start of a turn, or NaN. */
  solved: Float64Array;
  readonly #levelOf: (points: number) => number;
  readonly #target: number;
  readonly #mustLand: boolean;
  readonly #period: number;
  readonly #sides: readonly [Side, Side];

  constructor(seats: Pairing) {
    const { rules, levelOf } = seats[0];
    this.#levelOf = levelOf;
    this.#target = this.#levelOf(targetOf(rules)!);
    this.#mustLand = finishOf(rules) === 'exact';
    this.#period = seats[0].period;
    const sideOf = (seat: number): Side => ({
      turns: seats[seat]!,
      rolls: raceRolls(seats[seat]!, seat),
      opening: openingOf(raceRolls(seats[seat]!, seat)),
      isAnswered: isAnswered(rules, seat),
      offset: seat * this.#target ** 2,
      turnGrids: [],
    });
    const first = sideOf(0);
    this.#sides = [first, areAlike(seats) ? first : sideOf(1)];
    this.solved = new Float64Array(this.#sides[1].offset + this.#target ** 2).fill(Number.NaN);
  }

  key({ players, seat }: Position): number {
    const [mine, theirs] = [players[seat]!, players[1 - seat]!];
    const totals = this.#levelOf(theirs.total) * this.#target + this.#levelOf(mine.total);
    return 4 * totals + 2 * Number(this.#sides[seat] !== this.#sides[0]) + Number(mine.melded);
  }

  stakes({ players, seat }: Position): Stakes {
    const [mine, theirs] = [this.#levelOf(players[seat]!.total), this.#levelOf(players[1 - seat]!.total)];
    const { turns, rolls } = this.#sides[seat]!;
    if (theirs >= this.#target) return stakesBefore(FINAL_LAYER, turns, mine - theirs, mine > 0, true);
    return {
      rolls,
      horizon: turns.isCut ? Number.POSITIVE_INFINITY : turns.horizon(CERTAIN),
      // A grid's top stands for all that is above it, so it needs a worth even where it cannot be banked.
      bank: (level) =>
        this.#bankWorth(seat, mine + level - (mine + level < this.#target ? level % this.#period : 0), theirs),
      zilch: zilchWorth(this.#chance(1 - seat, theirs, mine), mine - theirs, this.#mustLand),
      settled: this.#settled(seat, theirs) - mine,
      isExact: true,
    };
  }

  /** From high totals to low, over only those pairs of totals that the position can lead to. */
  *solve({ players }: Position): Work {
    const target = this.#target;
    const isShared = this.#sides[0] === this.#sides[1];
    const levels = players.map(({ total }) => this.#levelOf(total));
    // Where the seats are alike, each pair is solved once, with its higher total first.
    const [leastFirst, leastSecond] = (isShared ? levels.toSorted((a, b) => b - a) : levels) as [number, number];
    if (Math.max(...levels) >= target || !Number.isNaN(this.#chance(0, leastFirst, leastSecond))) return;
    const pairsPerSlice = Math.ceil(SLICE_SIZE / Math.max(...this.#sides.map(({ rolls }) => sizeOfLevel(rolls))));
    let solved = 0;
    // Only an adjustment or a question can give a total that is not a multiple of the period.
    const gap = levels.every((level) => level % this.#period === 0) ? this.#period : 1;
    const highest = target - 1 - ((target - 1) % gap);
    for (let second = highest; second >= leastSecond; second -= gap) {
      for (let first = highest; first >= Math.max(leastFirst, isShared ? second : 0); first -= gap) {
        if (!Number.isNaN(this.#chance(0, first, second))) continue;
        this.#solvePair(first, second);
        if (solved++ % pairsPerSlice === 0)
          yield ((target - 1 - second) / (target - leastSecond)) ** (isShared ? 2 : 1.5);
      }
      // No turn of the first seat against this total is left to solve.
      if (!isShared && leastFirst === 0) this.#sides[0].turnGrids[second] = undefined;
    }
    if (leastFirst === 0 && leastSecond === 0) for (const side of this.#sides) side.turnGrids = [];
  }

  #solvePair(first: number, second: number): void {
    const pairFor = (how: Solving): PairOfTurns => ({
      lead: first - second,
      mustLand: this.#mustLand,
      turn: (seat, zilch) =>
        seat === 0 ? this.#turn(0, first, second, zilch, how) : this.#turn(1, second, first, zilch, how),
    });
    const guess = this.#guess(first, second);
    // With own dice a full pass is dear, since little play can be kept. A rough pass first improves the guess.
    const [chance, reply] = this.#sides.some(({ turns }) => turns.hasOwnDice)
      ? solvePair(pairFor('solve'), solvePair(pairFor('solveRoughly'), guess, ONE_PASS)[0], CONVERGED.ownDice)
      : solvePair(pairFor('solve'), guess, CONVERGED.ordinary);
    this.solved[this.#cell(1, second, first)] = reply;
    this.solved[this.#cell(0, first, second)] = chance;
  }

  #turn(seat: number, mine: number, theirs: number, zilch: number, how: Solving): Line {
    const side = this.#sides[seat]!;
    const { turns } = side;
    const farEnough = (): number =>
      Math.max(this.#settled(seat, theirs), this.#target + turns.firstBank(true), turns.firstBank(false));
    side.turnGrids[theirs] ??= [];
    const [grids, remainder] = [side.turnGrids[theirs], mine % this.#period];
    grids[remainder] ??= new TurnGrid(side.rolls, {
      top: this.#mustLand ? this.#target : farEnough(),
      landsOnTop: this.#mustLand,
      bank: (level) => this.#bankWorth(seat, level, theirs),
      ceiling: 1,
      isAligned: true,
      opening: side.opening,
      reuse: turns.reuse,
      lean: turns.rollsFor('win', 'lean'),
    });
    return grids[remainder][how](mine, mine + turns.firstBank(mine > 0), zilch);
  }

  /** Extends the diagonal, along which the lead is constant and the chance changes slowly. */
  #guess(first: number, second: number): number {
    const [headroom, period] = [this.#target - 1 - Math.max(first, second), this.#period];
    if (headroom < period) return 0.5;
    const next = this.#chance(0, first + period, second + period);
    const guess = headroom < 2 * period ? next : 2 * next - this.#chance(0, first + 2 * period, second + 2 * period);
    return Math.min(Math.max(guess, CERTAIN), 1 - CERTAIN);
  }

  #cell(seat: number, mine: number, theirs: number): number {
    return this.#sides[seat]!.offset + mine * this.#target + theirs;
  }

  #chance(seat: number, mine: number, theirs: number): number {
    return this.solved[this.#cell(seat, mine, theirs)]!;
  }

  #bankWorth(seat: number, mine: number, theirs: number): number {
    if (mine < this.#target) return 1 - this.#chance(1 - seat, theirs, mine);
    return this.#sides[seat]!.isAnswered ? 1 - this.#replyTo(seat).chance(theirs - mine, theirs > 0, true) : 1;
  }

  #settled(seat: number, theirs: number): number {
    return Math.max(this.#target, this.#sides[seat]!.isAnswered ? theirs + 1 - this.#replyTo(seat).low : 0);
  }

  /** The other's last turn. */
  #replyTo(seat: number): Layer {
    return lastTurnLayer(this.#sides[1 - seat]!.turns);
  }
}
