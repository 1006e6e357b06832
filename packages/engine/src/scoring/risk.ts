// The chance of a zilch. It goes by faces alone, so that a screen or a server need not compile a set's turn graph.
import { cached } from '../base/cached.js';
import { type OwnDice, weightsByFace } from '../dice/own-die.js';
import { isInstantWin, type Rules } from '../rules/rules.js';
import { facesKey, facesOfKey } from './counters.js';
import { diceAt } from './faces.js';
import { Hand, withPlaces } from './hand.js';
import { keepsFrom } from './keeps.js';

/** By the least that a roll can be kept for, the weight of such rolls. That is infinite for a zilch. */
type Weights = Map<number, number>;

/** For ordinary dice, whose few hands come up at every roll. */
const memos = new WeakMap<Rules, Map<Hand, Weights>>();

/** The chance that a hand has no keep that scores `headroom` or less. `dice` is left out for ordinary ones. */
export function riskOf(
  rules: Rules,
  dice: OwnDice | undefined,
  hand: Hand,
  headroom: number = Number.POSITIVE_INFINITY,
): number {
  const known = dice ? new Map<Hand, Weights>() : cached(memos, rules, () => new Map());
  const weights = cached(known, hand, () => weigh(rules, dice, hand));
  let [zilches, all] = [0, 0];
  for (const [least, weight] of weights) {
    all += weight;
    if (least > headroom || !Number.isFinite(least)) zilches += weight;
  }
  return zilches / all;
}

function weigh(rules: Rules, dice: OwnDice | undefined, hand: Hand): Weights {
  let handfuls = new Map([[0, 1]]);
  for (const weights of diceAt(dice, hand.places).map(weightsByFace)) {
    const grown = new Map<number, number>();
    for (const [key, weight] of handfuls) {
      for (const [face, share] of weights.entries()) if (share > 0) add(grown, key + facesKey([face]), weight * share);
    }
    handfuls = grown;
  }
  const [alike, byLeast] = [withPlaces(hand, Hand.first(hand.size).places), new Map<number, number>()];
  for (const [key, weight] of handfuls) {
    const faces = facesOfKey(key);
    const least = keepsFrom(rules, alike, faces).at(-1)?.points ?? Number.POSITIVE_INFINITY;
    add(byLeast, isInstantWin(rules, faces) ? 0 : least, weight);
  }
  return byLeast;
}

function add(sums: Map<number, number>, key: number, amount: number): void {
  sums.set(key, (sums.get(key) ?? 0) + amount);
}
