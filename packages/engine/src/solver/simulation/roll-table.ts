// A turn's graph as the simulator walks it: from where a turn stands, a random number leads straight to the next place.
import { cached } from '../../base/cached.js';
import { kindsOf, type OwnDice } from '../../dice/own-die.js';
import type { Random } from '../../dice/random.js';
import { finishOf, isInstantWin, type Rules } from '../../rules/rules.js';
import { FACES, repeat } from '../../scoring/counters.js';
import { diceAt, faceOn } from '../../scoring/faces.js';
import { fullHand, type Hand } from '../../scoring/hand.js';
import { type Keep, type Kinds, keepsFrom } from '../../scoring/keeps.js';
import { type TurnGraph, turnGraphOf } from '../../scoring/turn-graph.js';

const SIDES = FACES.length;

/**
 * Where a turn stands between two rolls, as one number, which is quicker to store and to read than an object. From its
 * lowest bit up: whether it has to be rolled (1 bit), how many dice it has (3 bits), and its place in its table.
 */
export type Stop = number;

/**
 * A roll's code is one number too, since most rolls leave nothing to choose. Above 0 it is an only keep: the stop that
 * it leads to in the lowest `STOP_BITS`, and its points above those. Below `ZILCH` it stands for an `Outcome`.
 */
const ZILCH = -1;
const STOP_BITS = 14;
const MOST_CODED_POINTS = 2 ** (31 - STOP_BITS) - 1;

/** A roll that has to be looked at in full. */
export interface Outcome {
  readonly wins: boolean;
  /** Highest first. */
  readonly keeps: readonly Keep[];
  /** Where each keep leads. */
  readonly next: readonly Stop[];
}

/** A node of the graph, with the very dice that are left. */
interface Place {
  readonly hand: Hand;
  /** Some points with which a turn stands here. */
  readonly points: number;
  /** By the roll, read as a number in base 6, its code. It is 0 until that roll is scored. */
  readonly codes: Int32Array;
  /** Rolls of ordinary dice that differ only in their order share their keeps, and so their code. */
  readonly codesByKeeps: Map<readonly Keep[], number>;
  /** For each own die in the hand, every side as many times as its weight. Null for ordinary dice. */
  readonly lots: readonly Uint8Array[] | null;
}

/** Whoever rolls. Each roll calls one of these, and so does each keep that was chosen. */
export interface Roller {
  setAside(points: number, stop: Stop, isForced: boolean, diceLeft: number): void;
  zilch(): void;
  offerKeeps(outcome: Outcome): void;
}

/** The rolls of one set of dice, which are scored as they are needed. */
export class RollTable {
  readonly dice: OwnDice | undefined;
  readonly start: Stop;
  readonly #places: Place[] = [];
  readonly #outcomes: Outcome[] = [];
  readonly #rules: Rules;
  readonly #graph: TurnGraph;
  readonly #kinds: Kinds;
  /** By hand, and then by node of the graph. */
  readonly #stops = new Map<Hand, Stop[]>();

  constructor(rules: Rules, dice: OwnDice | undefined) {
    this.dice = dice;
    this.#rules = rules;
    this.#graph = turnGraphOf(rules, dice);
    this.#kinds = dice && kindsOf(dice);
    this.start = this.#stopAt(fullHand(rules), 0);
  }

  /** Ordinary dice take one random number for the whole hand, and own dice one each. */
  roll(stop: Stop, random: Random, roller: Roller): void {
    const place = this.#places[stop >> 4]!;
    const { codes, lots } = place;
    const roll = lots === null ? random.below(codes.length) : drawEach(lots, random);
    const code = codes[roll] || this.#fill(place, roll);
    if (code > 0) this.goTo(code & ((1 << STOP_BITS) - 1), code >> STOP_BITS, roller);
    else if (code === ZILCH) roller.zilch();
    else roller.offerKeeps(this.#outcomes[ZILCH - 1 - code]!);
  }

  /** Makes a keep of so many points that leads to a stop. */
  goTo(stop: Stop, points: number, roller: Roller): void {
    roller.setAside(points, stop, (stop & 1) === 1, (stop >> 1) & 7);
  }

  handAt(stop: Stop): Hand {
    return this.#places[stop >> 4]!.hand;
  }

  /** Ordinary dice soon show every roll, so all are scored at once, which keeps this call out of the hot loop. */
  #fill(place: Place, roll: number): number {
    const [first, end] = place.lots ? [roll, roll + 1] : [0, place.codes.length];
    const [dice, faces] = [diceAt(this.dice, place.hand.places), [...place.hand.places]];
    for (let each = first; each < end; each++) {
      for (let die = 0, rest = each; die < faces.length; die++, rest = Math.floor(rest / SIDES))
        faces[die] = faceOn(dice[die]!, (rest % SIDES) + 1);
      place.codes[each] = this.#score(place, faces);
    }
    return place.codes[roll]!;
  }

  #score({ hand, points, codesByKeeps: known }: Place, faces: readonly number[]): number {
    const keeps = keepsFrom(this.#rules, hand, faces, this.#kinds);
    return cached(known, keeps, () => {
      const next = keeps.map((keep) => this.#stopAt(keep.next, points + keep.points));
      return this.#codeOf({ wins: isInstantWin(this.#rules, faces), keeps, next });
    });
  }

  #codeOf(outcome: Outcome): number {
    const [{ wins, keeps, next }, points] = [outcome, outcome.keeps[0]?.points ?? 0];
    if (keeps.length === 0 && !wins) return ZILCH;
    // Near an exact target even an only keep can be illegal, so there every score is looked at in full.
    const isOnly = keeps.length === 1 && !wins && finishOf(this.#rules) !== 'exact';
    const fits = points <= MOST_CODED_POINTS && next[0]! < 2 ** STOP_BITS;
    return isOnly && fits ? (points << STOP_BITS) | next[0]! : ZILCH - this.#outcomes.push(outcome);
  }

  #stopAt(hand: Hand, points: number): Stop {
    const [node, stops] = [this.#graph.indexOf(hand, points), this.#stops.get(hand) ?? []];
    if (stops[node] !== undefined) return stops[node];
    const lotsOf = (weights: readonly number[]): Uint8Array =>
      Uint8Array.from(weights.flatMap((weight, side) => repeat(side, weight)));
    const lots = this.dice ? diceAt(this.dice, hand.places).map(({ weights }) => lotsOf(weights)) : null;
    stops[node] = (this.#places.length << 4) | (hand.size << 1) | Number(this.#graph.isForced(node));
    this.#stops.set(hand, stops);
    this.#places.push({ hand, points, codes: new Int32Array(SIDES ** hand.size), codesByKeeps: new Map(), lots });
    return stops[node];
  }
}

function drawEach(lots: readonly Uint8Array[], random: Random): number {
  let [roll, worth] = [0, 1];
  for (const sides of lots) {
    roll += worth * sides[random.below(sides.length)]!;
    worth *= SIDES;
  }
  return roll;
}
