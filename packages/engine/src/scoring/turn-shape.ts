// The part of a turn's graph that does not depend on any weights. Sets of dice with the same pattern can share it.
import { cached } from '../base/cached.js';
import { isInstantWin, type Rules } from '../rules/rules.js';
import { stepOf } from '../rules/step.js';
import { bankBar } from './banking.js';
import { facesKey, facesOfKey } from './counters.js';
import { fullHand, Hand, withPlaces } from './hand.js';
import { type Keep, keepsFrom } from './keeps.js';

/** Some dice of a set that are alike, and the faces that they can show, rising. */
export interface LikeDice {
  readonly count: number;
  readonly faces: readonly number[];
}

/** All that matters about a keep once it is made. `next` is the index of the node that it leads to. */
export interface Gain {
  readonly points: number;
  readonly next: number;
}

/** What a roll offers. It is a zilch if it has no gain, and does not win at once. */
export interface Offering {
  readonly gains: readonly Gain[];
  readonly wins: boolean;
}

/** Where a turn can stand between two rolls, whatever its points. Hands with like dice share a node. */
export interface TurnNode {
  /** The dice of each kind that are left. */
  readonly dice: readonly LikeDice[];
  /** The hand, with the first places standing in for its own. */
  readonly hand: Hand;
  /** Whether a player who has come here may not bank, however many points they have. */
  readonly isForced: boolean;
  /** What the turn's points leave over here, counted in steps and divided by the shape's `period`. */
  readonly remainder: number;
  /** Equal gains are the same object. */
  readonly offerings: readonly Offering[];
  /** For each roll, its place in `offerings`. Rolls go through the `throwsOf` each kind, the last kind fastest. */
  readonly offeringOfRoll: Int32Array;
}

/** One way for some like dice to fall. */
export interface Throw {
  readonly faces: readonly number[];
  /** The number of orders in which those faces can come. */
  readonly orders: number;
}

/** By the faces that dice can show, and then by how many are thrown. There are under 100 such sets of faces. */
const knownThrows = new Map<number, (readonly Throw[])[]>();

export function throwsOf({ count, faces }: LikeDice): readonly Throw[] {
  const byCount = cached(knownThrows, facesKey(faces), () => [[{ faces: [], orders: 1 }]]);
  for (let size = byCount.length; size <= count; size++) {
    const throws: Throw[] = [];
    for (const { faces: fewer, orders } of byCount[size - 1]!) {
      const last = fewer.at(-1) ?? -1;
      for (const face of faces) {
        const repeats = face === last ? size - fewer.indexOf(face) : 1;
        if (face >= last) throws.push({ faces: fewer.concat(face), orders: (orders * size) / repeats });
      }
    }
    byCount.push(throws);
  }
  return byCount[count]!;
}

/** What some faces offer a hand, whichever dice show them. */
interface Scored {
  readonly wins: boolean;
  readonly picks: readonly Pick[];
}

/** One way to make a keep, as positions among the faces in rising order, and the nodes that it leads into. */
interface Pick {
  readonly points: number;
  readonly positions: readonly number[];
  readonly into: Variant;
}

/** The nodes that differ only in their kinds of dice. */
interface Variant {
  readonly hand: Hand;
  /** What the turn's points leave over when they are divided by the `cycle`. */
  readonly remainder: number;
  /** By `counts`, which is the sum of the `strides` of the dice that are left. */
  readonly indexes: number[];
  readonly scored: Map<number, Scored>;
  /** The rolls of like dice share their keeps. */
  readonly picks: Map<Keep, Pick>;
}

/**
 * So far below any target, and so far above any meld, that only the hand and the last digits decide on a bank. 2520 is
 * a multiple of every number up to `LONGEST_CYCLE`, so these points begin a cycle.
 */
const FAR_OFF = { standing: { total: Number.NEGATIVE_INFINITY, melded: true }, points: 2520 * 50_000 };
/** In steps. A rule about the last digits of a bank has to repeat within this many. */
const LONGEST_CYCLE = 10;

function mayBank(rules: Rules, hand: Hand, points: number): boolean {
  return bankBar(rules, FAR_OFF.standing, FAR_OFF.points + points, hand) === null;
}

/** The least points that make no difference to whether a large turn may be banked. It is mostly one step. */
function cycleOf(rules: Rules): number {
  const amounts = Array.from({ length: LONGEST_CYCLE }, (_, steps) => (steps + 1) * stepOf(rules));
  const hands = fullHand(rules).places.map((place) => Hand.first(place + 1));
  const repeatsAfter = (cycle: number): boolean =>
    hands.every((hand) => amounts.every((it) => mayBank(rules, hand, it) === mayBank(rules, hand, it + cycle)));
  return amounts.find(repeatsAfter)!;
}

/**
 * Finds every node of a turn by following `keepsFrom`, and asks `bankBar` about each. Like dice are interchangeable, so
 * the dice left are how many there are of each kind, and those are the digits of one number, `counts`. A plain hand's
 * index is `counts` less one: there are 6 with six like dice, and 63 with six different ones. Any others come after.
 */
export class TurnShape {
  readonly rules: Rules;
  readonly kinds: readonly LikeDice[];
  /** The index of the node that starts a turn. */
  readonly full: number;
  /** For each kind, what one die of it adds to `counts`. */
  readonly strides: readonly number[];
  readonly nodes: readonly TurnNode[];
  readonly #step: number;
  readonly #cycle: number;
  readonly #variants = new Map<Hand, Variant[]>();
  readonly #found: { counts: number; variant: Variant }[] = [];

  constructor(rules: Rules, kinds: readonly LikeDice[]) {
    const handsOf = (some: readonly LikeDice[]): number => some.reduce((hands, { count }) => hands * (count + 1), 1);
    this.rules = rules;
    this.kinds = kinds;
    this.full = handsOf(kinds) - 2;
    this.strides = kinds.map((_, kind) => handsOf(kinds.slice(0, kind)));
    this.#step = stepOf(rules);
    this.#cycle = cycleOf(rules);
    for (let counts = 1; counts <= this.full + 1; counts++) {
      const size = this.#diceLeft(counts).reduce((sum, { count }) => sum + count, 0);
      this.#reach(this.#variantOf(Hand.first(size), 0), counts);
    }
    const nodes: TurnNode[] = [];
    for (const { counts, variant } of this.#found) {
      nodes.push(this.#compile(counts, variant));
      // A question may be about a hand with any points, whether or not a turn could come to it with those.
      this.#reach(this.#variantOf(variant.hand, variant.remainder + this.#step), counts);
    }
    this.nodes = nodes;
    for (const { variant } of this.#found) for (const memo of [variant.scored, variant.picks]) memo.clear();
  }

  /** `counts` is the sum of the strides of the hand's dice. Undefined for a hand that these rules never give. */
  indexOf(hand: Hand, counts: number, points: number): number | undefined {
    return this.#variantOf(hand, points).indexes[counts];
  }

  /** The steps after which a turn's points lead to the same nodes again. It is 1 where points have no part in that. */
  get period(): number {
    return this.#cycle / this.#step;
  }

  #variantOf(given: Hand, points: number): Variant {
    const hand = withPlaces(given, Hand.first(given.size).places);
    const remainder = points % this.#cycle;
    const variants = cached(this.#variants, hand, () => []);
    variants[remainder] ??= { hand, remainder, indexes: [], scored: new Map(), picks: new Map() };
    return variants[remainder];
  }

  /** The index of a node, which is compiled in its turn if it is new. */
  #reach(variant: Variant, counts: number): number {
    variant.indexes[counts] ??= this.#found.push({ counts, variant }) - 1;
    return variant.indexes[counts];
  }

  #diceLeft(counts: number): LikeDice[] {
    return this.kinds.map(({ count, faces }, kind) => ({
      count: Math.floor(counts / this.strides[kind]!) % (count + 1),
      faces,
    }));
  }

  #compile(counts: number, variant: Variant): TurnNode {
    const offerings: Offering[] = [];
    const gains: Gain[] = [];
    const gainIds = new Map<number, number[]>();
    const idOf = (points: number, next: number): number => {
      const byNode = cached(gainIds, points, () => []);
      byNode[next] ??= gains.push({ points, next }) - 1;
      return byNode[next];
    };
    const known = new Map<string, number>();
    const offeringOfRoll: number[] = [];
    const dice = this.#diceLeft(counts);
    this.#forEachRoll(dice, (key, strides) => {
      const { wins, picks } = cached(variant.scored, key, () => this.#score(variant, key));
      const ids: number[] = [];
      const rising: number[] = [];
      for (const { points, positions, into } of picks) {
        let left = counts;
        for (const position of positions) left -= strides[position]!;
        const id = idOf(points, this.#reach(into, left || this.full + 1));
        if (ids.includes(id)) continue;
        let at = ids.push(id) - 1;
        for (; at > 0 && rising[at - 1]! > id; at--) rising[at] = rising[at - 1]!;
        rising[at] = id;
      }
      const name = String.fromCharCode(...rising, Number(wins));
      offeringOfRoll.push(cached(known, name, () => offerings.push({ wins, gains: ids.map((id) => gains[id]!) }) - 1));
    });
    const { hand, remainder } = variant;
    const isForced = !mayBank(this.rules, hand, remainder);
    return {
      dice,
      hand,
      isForced,
      remainder: remainder / this.#step,
      offerings,
      offeringOfRoll: Int32Array.from(offeringOfRoll),
    };
  }

  /** Gives each roll's faces as a key, and the stride of each of its dice, in the order of their faces. */
  #forEachRoll(dice: readonly LikeDice[], visit: (key: number, strides: readonly number[]) => void): void {
    const throws = dice.map(throwsOf);
    // After each kind, the dice thrown so far. They are written over from roll to roll, which spares the collector.
    const stages = [...throws, null].map(() => ({ faces: [] as number[], strides: [] as number[] }));
    const extend = (kind: number, count: number, key: number): void => {
      const before = stages[kind]!;
      if (kind === throws.length) return void visit(key, before.strides);
      const { faces, strides } = stages[kind + 1]!;
      for (const thrown of throws[kind]!) {
        const added = thrown.faces;
        for (let at = 0, old = 0; at < count + added.length; at++) {
          const isOld = old < count && (at - old === added.length || before.faces[old]! <= added[at - old]!);
          faces[at] = isOld ? before.faces[old]! : added[at - old]!;
          strides[at] = isOld ? before.strides[old++]! : this.strides[kind]!;
        }
        extend(kind + 1, count + added.length, key + facesKey(added));
      }
    };
    extend(0, 0, 0);
  }

  #score({ hand, remainder, picks }: Variant, key: number): Scored {
    const faces = facesOfKey(key);
    // With every die taken as a kind of its own, each way to pick a keep is listed, and its places are positions.
    const keeps = keepsFrom(this.rules, hand, faces, this.kinds.length > 1 ? hand.places : undefined);
    const pickOf = ({ points, dice, which, next }: Keep): Pick => ({
      points,
      positions: which ?? Hand.first(dice.length).places,
      into: this.#variantOf(next, remainder + points),
    });
    return {
      wins: isInstantWin(this.rules, faces),
      picks: keeps.map((keep) => (keep.which ? pickOf(keep) : cached(picks, keep, pickOf))),
    };
  }
}
