import { DICE } from '../../rules/counters.js';
import { MAX_NODES, type RollModel } from './roll-model.js';

/**
 * The worth of a position for fixed play: `sure + risk × (the worth of a zilch)`, where `risk` is the chance that
 * the turn ends in one.
 */
export interface Line {
  readonly sure: number;
  readonly risk: number;
}

export interface TableOptions {
  /** The last level. Everything from it up is banked. */
  readonly top: number;
  /** The worth of banking at a level. Asked only while that level is being solved. */
  readonly bank: (level: number) => number;
  /** Nothing is worth more than this. */
  readonly ceiling: number;
  /** Lets a table of chances keep earlier work: the best chance of gaining each number of levels in one turn. */
  readonly reach?: Float64Array;
}

/**
 * A level keeps the play found for another zilch worth while (the change in that worth) × (the chance of getting
 * there) is under this. Kept play is still valued exactly, so only its closest decisions can be wrong. Decisions
 * lie closer together where the game is nearly decided, and there the tolerance shrinks.
 */
function tolerance(zilch: number): number {
  return 2e-8 + 1e-4 * zilch * (1 - zilch);
}

// Scratch space for a circuit's nodes. As constants they compile to fixed addresses, which speeds the hot loop.
const worths = new Float64Array(MAX_NODES);
const risks = new Float64Array(MAX_NODES);

/**
 * Best play within one turn, by a backward pass over (level, dice left). A level is a score in steps of 50.
 * Every objective runs on this: it supplies only what banking and zilching are worth.
 */
export class TurnTable {
  readonly #model: RollModel;
  readonly #options: TableOptions;
  /** `sure` and `risk` of each cell, side by side. A cell is `level × 6 + dice − 1`. */
  readonly #lines: Float64Array;
  /** For each cell, a zilch worth up to which banking is known to be best. */
  readonly #banksUpTo: Float64Array;
  /** For each level, the zilch worth that it was solved for; NaN if it has to be solved again. */
  readonly #solvedFor: Float64Array;
  /** The worth and the risk that `#roll` found. */
  readonly #rolled = new Float64Array(2);

  constructor(model: RollModel, options: TableOptions) {
    const cells = (options.top + 1) * DICE;
    this.#model = model;
    this.#options = options;
    this.#lines = new Float64Array(2 * cells);
    this.#lines[2 * options.top * DICE] = options.bank(options.top);
    this.#banksUpTo = new Float64Array(cells).fill(Number.NEGATIVE_INFINITY);
    this.#solvedFor = new Float64Array(options.top).fill(Number.NaN);
  }

  /** Solves a turn that starts at level `start` and may bank from `firstBank` up. */
  solve(start: number, firstBank: number, zilch: number): Line {
    for (let level = Math.max(this.#highestStale(start, zilch), firstBank - 1); level > start; level--) {
      const bankable = level >= firstBank;
      if (!bankable) this.#banksUpTo.fill(Number.NEGATIVE_INFINITY, level * DICE, (level + 1) * DICE);
      this.#solveLevel(level, bankable ? this.#options.bank(level) : Number.NEGATIVE_INFINITY, zilch);
      this.#solvedFor[level] = bankable ? zilch : Number.NaN;
    }
    this.#roll(start, DICE, zilch);
    const risk = this.#rolled[1]!;
    return { sure: this.#rolled[0]! - risk * zilch, risk };
  }

  /** After `solve`: the worth of rolling from a level, whether or not that is best. */
  rollWorth(level: number, dice: number, zilch: number): number {
    this.#roll(level, dice, zilch);
    return this.#rolled[0]!;
  }

  /** After `solve`: best play from a level above the start. */
  line(level: number, dice: number): Line {
    const at = 2 * (level * DICE + dice - 1);
    return { sure: this.#lines[at]!, risk: this.#lines[at + 1]! };
  }

  #highestStale(start: number, zilch: number): number {
    const { top, reach } = this.#options;
    const solvedFor = this.#solvedFor;
    let level = top - 1;
    if (!reach) return level;
    const furthest = reach.length - 1;
    const most = tolerance(zilch);
    while (level > start && Math.abs(zilch - solvedFor[level]!) * reach[Math.min(level - start, furthest)]! < most) {
      level--;
    }
    return level;
  }

  #solveLevel(level: number, bank: number, zilch: number): void {
    const lines = this.#lines;
    const banksUpTo = this.#banksUpTo;
    const rolled = this.#rolled;
    const { ceiling } = this.#options;
    for (let dice = 1; dice <= DICE; dice++) {
      const cell = level * DICE + dice - 1;
      if (zilch <= banksUpTo[cell]!) continue;
      const { zilchChance } = this.#model[dice - 1]!;
      let worth = zilchChance * zilch + (1 - zilchChance) * ceiling;
      if (!(worth <= bank)) {
        this.#roll(level, dice, zilch);
        worth = rolled[0]!;
      }
      const banks = worth <= bank;
      const risk = banks ? 0 : rolled[1]!;
      lines[2 * cell] = banks ? bank : worth - risk * zilch;
      lines[2 * cell + 1] = risk;
      // Rolling gains at most as much as a zilch does, so banking stays best until that has closed the gap.
      banksUpTo[cell] = banks ? zilch + (bank - worth) : Number.NEGATIVE_INFINITY;
    }
  }

  /** The hot loop of every solve. */
  #roll(level: number, dice: number, zilch: number): void {
    const { zilchChance, offsets, pairs, chances } = this.#model[dice - 1]!;
    const lines = this.#lines;
    const firstCell = level * DICE;
    const topCell = this.#options.top * DICE;
    let worth = zilchChance * zilch;
    let risk = zilchChance;
    let node = 0;
    for (; node < offsets.length; node++) {
      const at = Math.min((firstCell + offsets[node]!) | 0, topCell) << 1;
      const nodeRisk = lines[at | 1]!;
      const nodeWorth = lines[at]! + nodeRisk * zilch;
      const chance = chances[node]!;
      worths[node] = nodeWorth;
      risks[node] = nodeRisk;
      worth += chance * nodeWorth;
      risk += chance * nodeRisk;
    }
    for (let index = 0; index < pairs.length; index++, node++) {
      const pair = pairs[index]!;
      let best = pair >> 16;
      let nodeWorth = worths[best]!;
      const otherWorth = worths[pair & 0xffff]!;
      if (otherWorth > nodeWorth) {
        best = pair & 0xffff;
        nodeWorth = otherWorth;
      }
      const nodeRisk = risks[best]!;
      const chance = chances[node]!;
      worths[node] = nodeWorth;
      risks[node] = nodeRisk;
      worth += chance * nodeWorth;
      risk += chance * nodeRisk;
    }
    this.#rolled[0] = worth;
    this.#rolled[1] = risk;
  }
}
