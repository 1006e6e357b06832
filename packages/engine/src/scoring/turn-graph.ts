import { cached } from '../base/cached.js';
import { refuse } from '../base/errors.js';
import type { OwnDice, OwnDie } from '../dice/own-die.js';
import { kindsOf, likenessOfSet, ORDINARY, weightsByFace } from '../dice/own-die.js';
import type { Rules } from '../rules/rules.js';
import { type Hand, withPlaces } from './hand.js';
import { type Gain, TurnShape, throwsOf } from './turn-shape.js';

/** The scoring rolls that offer the same gains. */
export interface RollGroup {
  readonly chance: number;
  readonly gains: readonly Gain[];
}

export interface RollOdds {
  readonly zilchChance: number;
  readonly winChance: number;
  readonly groups: readonly RollGroup[];
}

/** Whether a roll that wins at once counts as that `win`, or for its `points` like any other. */
export type InstantWinAs = 'win' | 'points';

/** The dice of one kind in a set. */
export interface PlacedDice {
  readonly places: readonly number[];
  /** By face, from 0. */
  readonly weights: readonly number[];
}

/**
 * A turn under some rules with one set of dice: for each hand, whether it may be banked, the chance of each roll, and
 * the points and the next hand of each keep. Hands with like dice share an index.
 */
export class TurnGraph {
  readonly shape: TurnShape;
  /** By index: of the hands that share it, the one with the earliest dice. */
  readonly hands: readonly Hand[];
  /** The index of the hand that starts a turn. */
  readonly full: number;
  readonly #kinds: readonly PlacedDice[];
  /** The answers of `indexOf`, which Opal asks at every keep. None is kept where they depend on the points too. */
  readonly #indexes = new Map<Hand, number>();
  readonly #odds: Record<InstantWinAs, RollOdds[]> = { win: [], points: [] };

  /** `kinds` are in the order of the shape's. */
  constructor(shape: TurnShape, kinds: readonly PlacedDice[]) {
    this.shape = shape;
    this.full = shape.full;
    this.#kinds = kinds;
    this.hands = shape.nodes.map(({ hand, dice }) =>
      withPlaces(
        hand,
        dice.flatMap(({ count }, kind) => kinds[kind]!.places.slice(0, count)),
      ),
    );
  }

  /** The first of `hands`: each choice of dice, with nothing remembered and with points that could be banked. */
  get plainHands(): readonly Hand[] {
    return this.hands.slice(0, this.full + 1);
  }

  /** Where a turn with this hand and these points stands. */
  indexOf(hand: Hand, points: number): number {
    const known = this.#indexes.get(hand);
    if (known !== undefined) return known;
    const index = this.#find(hand, points) ?? refuse('handNeverComes');
    if (this.shape.period === 1) this.#indexes.set(withPlaces(hand, hand.places), index);
    return index;
  }

  /** Whether a roll could be made with these dice and this open triple, proved or not. */
  mayRoll({ triple, places }: Hand): boolean {
    const memories = [{ triple }, { triple, isUnproved: true }] as const;
    return memories.some((memory) => this.#find(withPlaces(memory, places), 0) !== undefined);
  }

  #find(hand: Hand, points: number): number | undefined {
    const { shape } = this;
    const strideAt = (place: number): number =>
      shape.strides[this.#kinds.findIndex(({ places }) => places.includes(place))] ?? 0;
    const counts = hand.places.reduce((sum, place) => sum + strideAt(place), 0);
    return shape.indexOf(hand, counts, points);
  }

  /** Whether a player who has come to this hand may not bank, and has to roll it. */
  isForced(index: number): boolean {
    return this.shape.nodes[index]!.isForced;
  }

  /** The chance of each of a hand's offerings. */
  chances(index: number): Float64Array {
    let [ways, all] = [Float64Array.of(1), 1];
    for (const [kind, dice] of this.shape.nodes[index]!.dice.entries()) {
      const { weights } = this.#kinds[kind]!;
      const own = throwsOf(dice).map(({ faces, orders }) =>
        faces.reduce((product, face) => product * weights[face]!, orders),
      );
      const joint = new Float64Array(ways.length * own.length);
      for (let before = 0, roll = 0; before < ways.length; before++) {
        for (const way of own) joint[roll++] = ways[before]! * way;
      }
      ways = joint;
      all *= weights.reduce((sum, weight) => sum + weight) ** dice.count;
    }
    const { offerings, offeringOfRoll } = this.shape.nodes[index]!;
    const sums = new Float64Array(offerings.length);
    for (let roll = 0; roll < ways.length; roll++) sums[offeringOfRoll[roll]!]! += ways[roll]!;
    return sums.map((sum) => sum / all);
  }

  /** What a roll of a hand can bring. */
  odds(index: number, instantWinAs: InstantWinAs = 'points'): RollOdds {
    const counted = this.shape.rules.instantWin === null ? 'points' : instantWinAs;
    this.#odds[counted][index] ??= this.#findOdds(index, counted);
    return this.#odds[counted][index];
  }

  #findOdds(index: number, instantWinAs: InstantWinAs): RollOdds {
    const chances = this.chances(index);
    const groups: RollGroup[] = [];
    let [zilchChance, winChance] = [0, 0];
    for (const [at, { gains, wins }] of this.shape.nodes[index]!.offerings.entries()) {
      if (wins && instantWinAs === 'win') winChance += chances[at]!;
      else if (gains.length === 0) zilchChance += chances[at]!;
      else groups.push({ chance: chances[at]!, gains });
    }
    return { zilchChance, winChance, groups };
  }
}

/** A set's dice by kind, in the order of their first places. */
export function placedKinds(dice: OwnDice): PlacedDice[] {
  const kinds = kindsOf(dice);
  return [...new Set(kinds)].map((first) => ({
    places: [...dice.keys()].filter((place) => kinds[place] === first),
    weights: weightsByFace(dice[first]!),
  }));
}

/** Enough for a full table, and a few sets that are being tried. */
const SETS_KEPT = 12;
/** Rules own the graph of their ordinary dice, which is small. */
const ordinaryGraphs = new WeakMap<Rules, TurnGraph>();
/**
 * The graphs of own dice that were used most lately, the latest first. One can hold 8 MB, or 50 where dice add to a
 * triple. They are not cached by their rules, since a preset lives for ever.
 */
const ownGraphs: { readonly key: string; readonly graph: TurnGraph }[] = [];

/** The graph of a turn with a seat's own dice, or with ordinary ones. */
export function turnGraphOf(rules: Rules, dice?: OwnDice): TurnGraph {
  if (!dice) return cached(ordinaryGraphs, rules, () => compile(rules, new Array<OwnDie>(rules.dice).fill(ORDINARY)));
  const key = likenessOfSet(dice);
  const index = ownGraphs.findIndex((it) => it.graph.shape.rules === rules && it.key === key);
  const [entry = { key, graph: compile(rules, dice) }] = index === -1 ? [] : ownGraphs.splice(index, 1);
  ownGraphs.unshift(entry);
  ownGraphs.splice(SETS_KEPT);
  return entry.graph;
}

/** The shape is most of a graph's size and cost, so sets that differ only in their weights share one. */
function compile(rules: Rules, dice: OwnDice): TurnGraph {
  const kinds = placedKinds(dice);
  const possible = kinds.map(({ places, weights }) => ({
    count: places.length,
    faces: [...weights.keys()].filter((face) => weights[face]! > 0),
  }));
  const pattern = JSON.stringify(possible);
  const known = ownGraphs
    .map(({ graph }) => graph.shape)
    .find((shape) => shape.rules === rules && JSON.stringify(shape.kinds) === pattern);
  return new TurnGraph(known ?? new TurnShape(rules, possible), kinds);
}
