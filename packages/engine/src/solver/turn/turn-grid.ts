import { refuse } from '../../base/errors.js';
import { MAX_CELLS, threadKernel } from '../kernel/kernel.js';
import type { RollCircuit, RollModel } from '../kernel/roll-model.js';
import { handsByRemainder, rowLength } from '../kernel/roll-model.js';

/**
 * The worth of a position for fixed play: `sure + risk × (the worth of a zilch)`, where `risk` is the chance that
 * the turn ends in one.
 */
export interface Line {
  readonly sure: number;
  readonly risk: number;
}

/** What a grid needs to know to keep the play of an earlier solve. */
export interface Reuse {
  /** The best chance of gaining each number of levels in one turn. */
  readonly reach: Float64Array;
  /**
   * Play is kept less readily. Own dice need this, since they favour a few rolls and one decision weighs more. So do
   * hands that cannot be banked, since `reach` counts only turns that go on to a bank.
   */
  readonly isStrict: boolean;
}

export interface GridOptions {
  /** The last level. Any higher one is taken to be worth the same, unless `landsOnTop`. */
  readonly top: number;
  /** The top is an exact target: it is banked at once, and no keep may pass it. */
  readonly landsOnTop?: boolean;
  /** The worth of banking at a level. Asked only while that level is being solved. */
  readonly bank: (level: number) => number;
  /** What a bank loses by leaving its points and dice for the next player to take over. */
  readonly handOver?: (level: number, hand: number) => number;
  /** Nothing is worth more than this, which is the worth of an instant win. */
  readonly ceiling: number;
  /** All its starts are a whole number of the graph's periods apart, so it solves only the hands that fit each level. */
  readonly isAligned?: boolean;
  /** From `openingOf`. It solves only those hands just above a start. */
  readonly opening?: readonly (readonly number[])[];
  /** Lets a grid of chances keep earlier work. */
  readonly reuse?: Reuse;
  /** Smaller circuits, used wherever the grid's own worths show that what they leave out is never best. */
  readonly lean?: RollModel;
}

const ILLEGAL = Number.NEGATIVE_INFINITY;
/** Worths that differ by less than this are equal but for rounding. */
const NOISE = 1e-12;
/** The top level is solved again until a pass changes it by less than this, which is near the precision of a double. */
const TOP_SETTLED = 1e-13;
/** Enough to settle dice that score 999 times in 1,000. */
const MAX_TOP_PASSES = 30_000;

/**
 * Whether a level may keep the play found for a zilch worth that has since drifted, given the best chance of getting
 * there. Kept play is still valued exactly, so only its closest decisions can be wrong. Near the start one decision can
 * carry much of the chance, and further on many go wrong together only after a long drift. Decisions lie closer
 * together where the game is nearly decided, and there the tolerance shrinks. The constants are fitted to keep whole
 * races well within 1e-6 of a plain solver, which race-precision.test.ts checks.
 */
function mayKeepPlay(drift: number, reach: number, zilch: number, isStrict: boolean): boolean {
  const tolerance = (2e-8 + 1e-4 * zilch * (1 - zilch)) * (isStrict ? 0.15 : 1);
  return drift * reach * Math.max(10 * reach, 2 * drift) < tolerance;
}

/**
 * Best play within one turn, by a backward pass over (level, hand). A level is a score in the rules' steps.
 * Every objective runs on this: it supplies only what banking and zilching are worth.
 */
export class TurnGrid {
  readonly #model: RollModel;
  readonly #options: GridOptions;
  readonly #row: number;
  readonly #fullHand: number;
  readonly #handsByRemainder: readonly (readonly number[])[];
  readonly #lean: RollModel;
  /** `sure` and `risk` of each cell, side by side. A cell is `level × row + hand`. */
  readonly #lines: Float64Array;
  /** For each cell, a zilch worth up to which banking is known to be best. */
  readonly #banksUpTo: Float64Array;
  /** For each level, the zilch worth that it was solved for; NaN if it has to be solved again. */
  readonly #solvedFor: Float64Array;
  /** For each level, the lowest from it up at which more points or a full hand is not worth at least as much. */
  readonly #irregularFrom: Float64Array;
  readonly #kernel = threadKernel();
  /** The most levels that one roll gains. */
  readonly #span: number;
  /** The first cell of the row that stands for every level above it too. */
  readonly #lastRow: number;
  /** The highest level with anything to decide. Forced hot dice and instant wins leave decisions even at the top. */
  readonly #highest: number;

  constructor(model: RollModel, options: GridOptions) {
    const { top, landsOnTop } = options;
    const rollsOnAtTop = !landsOnTop && model.some(({ isForced, winChance }) => isForced || winChance > 0);
    this.#model = model;
    this.#options = options;
    this.#row = rowLength(model.length);
    this.#fullHand = model.findIndex(({ isFull }) => isFull);
    this.#handsByRemainder = options.isAligned ? handsByRemainder(model) : [[...model.keys()]];
    // Whether lean circuits will do is found by comparing each hand from one level to the next.
    this.#lean = (this.#handsByRemainder.length === 1 && options.lean) || model;
    this.#highest = rollsOnAtTop ? top : top - 1;
    this.#lastRow = (landsOnTop ? top + 1 : top) * this.#row;
    if (this.#lastRow + this.#row > MAX_CELLS) refuse('turnTooLong');
    this.#span = Math.max(...model.map(({ span }) => span));
    this.#lines = new Float64Array(2 * (this.#lastRow + this.#row));
    this.#banksUpTo = new Float64Array((top + 1) * this.#row).fill(ILLEGAL);
    this.#solvedFor = new Float64Array(top + 1).fill(Number.NaN);
    this.#irregularFrom = new Float64Array(top + 2).fill(landsOnTop || rollsOnAtTop ? top : Number.POSITIVE_INFINITY);
    const bank = options.bank(top);
    for (let index = 0; index < model.length; index++) {
      this.#lines[2 * (this.#lastRow + index)] = ILLEGAL;
      this.#lines[2 * (top * this.#row + index)] = bank - (landsOnTop ? 0 : (options.handOver?.(top, index) ?? 0));
    }
  }

  /** Solves a turn that starts at level `start` and may bank from `firstBank` up. */
  solve(start: number, firstBank: number, zilch: number): Line {
    return this.#solveFrom(this.#highestStale(start, zilch), start, firstBank, zilch);
  }

  /** As `solve`, keeping the play of every level that has any. That is nearly the best, for almost no work. */
  solveRoughly(start: number, firstBank: number, zilch: number): Line {
    let unsolved = this.#highest;
    while (unsolved > start && !Number.isNaN(this.#solvedFor[unsolved])) unsolved--;
    const line = this.#solveFrom(unsolved, start, firstBank, zilch);
    // Rough play above makes rolling look worse than it is, so nothing that was found here proves a bank best.
    this.#banksUpTo.fill(ILLEGAL, (start + 1) * this.#row, (unsolved + 1) * this.#row);
    return line;
  }

  #solveFrom(stale: number, start: number, firstBank: number, zilch: number): Line {
    const { top, bank, opening = [] } = this.#options;
    const later = this.#handsByRemainder;
    const from = Math.min(Math.max(stale, firstBank - 1), this.#highest);
    for (let level = from; level > start; level--) {
      const bankable = level >= firstBank;
      if (!bankable) this.#banksUpTo.fill(ILLEGAL, level * this.#row, (level + 1) * this.#row);
      const isWhole = level === top || level - start >= opening.length;
      const hands = isWhole ? later[(level - start) % later.length]! : opening[level - start]!;
      if (level === top) this.#solveTop(bank(top), zilch);
      else this.#solveLevel(level, hands, bankable ? bank(level) : ILLEGAL, zilch);
      if (this.#lean !== this.#model && level < top)
        this.#irregularFrom[level] = isWhole && this.#isRegular(level, zilch) ? this.#irregularFrom[level + 1]! : level;
      this.#solvedFor[level] = bankable && isWhole ? zilch : Number.NaN;
    }
    this.#roll(this.#model[this.#fullHand]!, start, zilch);
    const risk = this.#kernel.rolled[1]!;
    return { sure: this.#kernel.rolled[0]! - risk * zilch, risk };
  }

  /** Has the levels from `first` to before `end` solved afresh, as what a bank is worth there has changed. */
  forget(first: number, end: number): void {
    this.#solvedFor.fill(Number.NaN, first, end);
    this.#banksUpTo.fill(ILLEGAL, first * this.#row, end * this.#row);
  }

  /** After `solve`: the worth of rolling from a level, whether or not that is best. */
  rollWorth(level: number, hand: number, zilch: number): number {
    this.#roll(this.#model[hand]!, level, zilch);
    return this.#kernel.rolled[0]!;
  }

  /** After `solve`: best play from a level above the start. */
  line(level: number, hand: number): Line {
    const at = 2 * (level * this.#row + hand);
    return { sure: this.#lines[at]!, risk: this.#lines[at + 1]! };
  }

  #highestStale(start: number, zilch: number): number {
    const { reuse } = this.#options;
    const solvedFor = this.#solvedFor;
    let level = this.#highest;
    if (!reuse) {
      while (level > start && this.#risksNothing(level, zilch)) level--;
      return level;
    }
    const { reach, isStrict } = reuse;
    const furthest = reach.length - 1;
    while (
      level > start &&
      mayKeepPlay(Math.abs(zilch - solvedFor[level]!), reach[Math.min(level - start, furthest)]!, zilch, isStrict)
    ) {
      level--;
    }
    return level;
  }

  /** Whether a solved level still banks all that could zilch. If those above it do too, its worths are as they were. */
  #risksNothing(level: number, zilch: number): boolean {
    if (Number.isNaN(this.#solvedFor[level]!)) return false;
    for (let index = 0; index < this.#model.length; index++) {
      const cell = level * this.#row + index;
      if (zilch <= this.#banksUpTo[cell]!) continue;
      if (this.#banksUpTo[cell] !== ILLEGAL || this.#lines[2 * cell + 1] !== 0) return false;
    }
    return true;
  }

  /** Whether each cell of a level is worth no more than the one above it, and no more than a full hand. */
  #isRegular(level: number, zilch: number): boolean {
    const lines = this.#lines;
    const hot = 2 * (level * this.#row + this.#fullHand);
    const hotWorth = lines[hot]! + lines[hot + 1]! * zilch;
    const end = 2 * (level * this.#row + this.#model.length);
    for (let at = 2 * level * this.#row; at < end; at += 2) {
      const worth = lines[at]! + lines[at + 1]! * zilch - NOISE;
      if (worth > hotWorth || worth > lines[at + 2 * this.#row]! + lines[at + 2 * this.#row + 1]! * zilch) return false;
    }
    return true;
  }

  /** Every roll from the top leads back to the top, so it is solved again until every hand's worth stands still. */
  #solveTop(bank: number, zilch: number): void {
    const { top } = this.#options;
    const row = this.#lines.subarray(2 * top * this.#row, 2 * (top * this.#row + this.#model.length));
    for (let pass = 0; pass < MAX_TOP_PASSES; pass++) {
      const before = row.slice();
      this.#banksUpTo.fill(ILLEGAL, top * this.#row);
      // One hand at a time, since each reads what the last has changed.
      for (const hand of this.#model.keys()) this.#solveLevel(top, [hand], bank, zilch);
      // Each `sure` is measured against the bank, and each `risk` against 1.
      const sizeOf = (at: number): number => (at % 2 ? 1 : 1 + Math.abs(bank));
      if (row.every((now, at) => Math.abs(now - before[at]!) < TOP_SETTLED * sizeOf(at))) return;
    }
  }

  #solveLevel(level: number, hands: readonly number[], levelBank: number, zilch: number): void {
    const model = this.#model;
    const lines = this.#lines;
    const banksUpTo = this.#banksUpTo;
    const kernel = this.#kernel;
    const rolled = kernel.rolled;
    const row = this.#row;
    const lean = this.#lean;
    const { ceiling, handOver } = this.#options;
    const regularLevels = this.#irregularFrom[level + 1]! - level;
    let isHeld = false;
    for (let at = 0; at < hands.length; at++) {
      const hand = hands[at]!;
      const cell = level * row + hand;
      if (zilch <= banksUpTo[cell]!) continue;
      const { zilchChance, isForced, span } = model[hand]!;
      let bank = isForced ? ILLEGAL : levelBank;
      if (handOver && bank !== ILLEGAL) bank -= handOver(level, hand);
      let worth = zilchChance * zilch + (1 - zilchChance) * ceiling;
      if (!(worth <= bank)) {
        // `handOver` may have solved another grid on the same kernel.
        if (!isHeld || handOver) this.#holdAbove(level);
        isHeld = true;
        kernel.roll((span < regularLevels ? lean : model)[hand]!, level * row, this.#lastRow, row, zilch);
        worth = rolled[0]!;
      }
      const banks = worth <= bank;
      const risk = banks ? 0 : rolled[1]!;
      lines[2 * cell] = banks ? bank : worth - risk * zilch;
      lines[2 * cell + 1] = risk;
      // Rolling gains at most as much as a zilch does, so banking stays best until that has closed the gap.
      banksUpTo[cell] = banks ? zilch + (bank - worth) : ILLEGAL;
    }
    kernel.drop(lines, (level + 1) * row);
  }

  /** Leaves its answer in the kernel's `rolled`. */
  #roll(circuit: RollCircuit, level: number, zilch: number): void {
    this.#holdAbove(level);
    this.#kernel.roll(circuit, Math.min(level * this.#row, this.#lastRow), this.#lastRow, this.#row, zilch);
  }

  /** Gives the kernel the levels that a roll from this one can lead to. */
  #holdAbove(level: number): void {
    const row = this.#row;
    const lastRow = this.#lastRow;
    this.#kernel.hold(
      this.#lines,
      Math.min((level + 1) * row, lastRow),
      Math.min((level + this.#span) * row, lastRow) + row,
    );
  }
}
