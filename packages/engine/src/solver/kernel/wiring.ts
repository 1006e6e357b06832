// The comparisons that find the best keep of every roll. They depend on what rolls offer, and not on their chances.
import { cached } from '../../base/cached.js';
import { refuse } from '../../base/errors.js';
import type { InstantWinAs } from '../../scoring/turn-graph.js';
import type { Gain, TurnShape } from '../../scoring/turn-shape.js';

/** The first nodes are a hand's gains; each later one is the best of some earlier ones. Rolls share those nodes. */
export interface Wiring {
  readonly gains: readonly Gain[];
  /** For each later node, the `INPUTS` that it compares. One that needs fewer repeats its first. */
  readonly inputs: Uint16Array;
  /** For each of the hand's offerings, the node that is its best gain, or `ZILCH` or `WIN`. */
  readonly ends: Int32Array;
}

export const [ZILCH, WIN] = [-1, -2];

export const INPUTS = 4;

/** So that a node fits 16 bits. */
export const MAX_NODES = 2 ** 16;

/**
 * Which of a roll's gains are left out as never best. `fewerPoints`: those with fewer points than another for the
 * same hand. `lean`: also those with no more points than one that gives hot dice.
 */
export type Pruning = 'none' | 'fewerPoints' | 'lean';

/** A shape owns its wirings, so the sets of dice that share it share those too. */
const wirings = new WeakMap<TurnShape, Map<string, Wiring[]>>();

/** A wiring for each hand. */
export function wire(shape: TurnShape, pruning: Pruning, instantWinAs: InstantWinAs): Wiring[] {
  const known = cached(wirings, shape, () => new Map());
  return cached(known, `${pruning} ${instantWinAs}`, () => wireHands(shape, pruning, instantWinAs));
}

function wireHands(shape: TurnShape, pruning: Pruning, instantWinAs: InstantWinAs): Wiring[] {
  const beats = (one: Gain, other: Gain): boolean => {
    if (one.next === other.next) return pruning !== 'none' && one.points > other.points;
    return pruning === 'lean' && one.next === shape.full && one.points >= other.points;
  };
  const isUnbeaten = (gain: Gain, at: number, gains: readonly Gain[]): boolean => {
    // Gains come highest first, so only an earlier one can be better.
    for (let earlier = 0; earlier < at; earlier++) if (beats(gains[earlier]!, gain)) return false;
    return true;
  };
  return shape.nodes.map(({ offerings }) =>
    wireHand(offerings.map(({ gains, wins }) => (wins && instantWinAs === 'win' ? null : gains.filter(isUnbeaten)))),
  );
}

interface Node {
  readonly index: number;
  /** The gains that it is the best of, by their own nodes. */
  readonly covers: readonly number[];
}

/** `offers` has the gains to compare for each offering, or null for one that wins at once. */
function wireHand(offers: readonly (readonly Gain[] | null)[]): Wiring {
  const gains = [...new Set(offers.flatMap((offer) => offer ?? []))];
  const nodeOfGain = new Map(gains.map((gain, index) => [gain, index]));
  /** Each node is filed under the last gain that it covers, so that few need trying against an offer. */
  const filed = gains.map((_, index): Node[] => [{ index, covers: [index] }]);
  const inputs: number[] = [];
  const isMissing = new Uint8Array(gains.length);

  /** Starts from the largest node within an offer, and joins on whichever add most, until it has them all. */
  const nodeFor = (offered: readonly number[]): Node => {
    for (const gain of offered) isMissing[gain] = 1;
    const parts: Node[] = [];
    for (const gain of offered) for (const node of filed[gain]!) if (coversOnly(node, isMissing)) parts.push(node);
    parts.sort((a, b) => b.covers.length - a.covers.length || a.index - b.index);
    let node = parts[0]!;
    for (const gain of node.covers) isMissing[gain] = 0;
    while (node.covers.length < offered.length) {
      const covers = [...node.covers];
      inputs.push(node.index);
      while (inputs.length % INPUTS !== 0) {
        const other =
          covers.length < offered.length ? mostUseful(parts, isMissing, offered.length - covers.length) : node;
        for (const gain of other.covers) if (isMissing[gain]) covers.push(gain);
        for (const gain of other.covers) isMissing[gain] = 0;
        inputs.push(other.index);
      }
      node = { index: gains.length + inputs.length / INPUTS - 1, covers };
      if (node.index >= MAX_NODES) refuse('tooManyRolls');
      filed[Math.max(...covers)]!.push(node);
    }
    return node;
  };

  const ends = Int32Array.from(offers, (offer) => (offer ? ZILCH : WIN));
  const sizeAt = (at: number): number => offers[at]?.length ?? 0;
  // Small offers first, since a larger one is mostly a smaller one and a gain or two more.
  for (const at of [...offers.keys()].filter(sizeAt).sort((a, b) => sizeAt(a) - sizeAt(b))) {
    ends[at] = nodeFor(offers[at]!.map((gain) => nodeOfGain.get(gain)!)).index;
  }
  return { gains, inputs: Uint16Array.from(inputs), ends };
}

function coversOnly({ covers }: Node, isMissing: Uint8Array): boolean {
  for (let at = covers.length - 1; at >= 0; at--) if (!isMissing[covers[at]!]) return false;
  return true;
}

/** The first of the parts that cover the most of the missing gains. The parts come largest first. */
function mostUseful(parts: readonly Node[], isMissing: Uint8Array, missing: number): Node {
  let [best, most] = [parts[0]!, 0];
  for (const part of parts) {
    if (most >= Math.min(missing, part.covers.length)) break;
    let added = 0;
    for (const gain of part.covers) added += isMissing[gain]!;
    if (added > most) [best, most] = [part, added];
  }
  return best;
}
