import { refuse } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { CATALOGUE } from '../../dice/catalogue.js';
import { type DiceInput, readCountedDice } from '../../dice/dice-list.js';
import { isFair, likenessOf, ORDINARY, type OwnDice, type OwnDie } from '../../dice/own-die.js';
import type { Rules } from '../../rules/rules.js';
import { mayPlayDie } from '../../scoring/resolve-dice.js';

/** A choice of dice from a stock: how many of each of its kinds. The last kind is the ordinary die. */
export type Selection = readonly number[];

/** The dice that a person owns, with any number of ordinary ones. Dice that roll alike are one kind. */
export class Stock {
  /** For each kind, as many of its dice as a hand can hold. */
  readonly kinds: readonly OwnDice[];
  readonly handSize: number;
  /** Whether some of the dice are left out, since the rules forbid them. */
  readonly leavesOutWild: boolean;

  /** The word `all` stands for one of every die in the catalogue. */
  constructor(own: DiceInput, rules: Rules) {
    const handSize = rules.dice;
    const byLikeness = new Map<string, OwnDie[]>();
    const isAll = typeof own === 'string' && own.trim().toLowerCase() === 'all';
    const owned = readCountedDice(isAll ? CATALOGUE : own);
    this.leavesOutWild = owned.some(({ die }) => !mayPlayDie(rules, die));
    for (const { die, count } of owned) {
      const dice = [...(byLikeness.get(likenessOf(die)) ?? []), ...new Array<OwnDie>(count).fill(die)];
      if (!isFair(die) && mayPlayDie(rules, die)) byLikeness.set(likenessOf(die), dice.slice(0, handSize));
    }
    if (byLikeness.size > LIMITS.kindsOfDice) refuse('tooManyKinds', { most: LIMITS.kindsOfDice });
    this.kinds = [...byLikeness.values(), new Array<OwnDie>(handSize).fill(ORDINARY)];
    this.handSize = handSize;
  }

  /** How many different sets it can make. */
  countSets(): number {
    let bySize = [1, ...new Array<number>(this.handSize).fill(0)];
    for (const { length } of this.kinds) {
      bySize = bySize.map((_, size, before) =>
        before.slice(Math.max(0, size - length), size + 1).reduce((sum, ways) => sum + ways),
      );
    }
    return bySize[this.handSize]!;
  }

  *everySelection(counts: Selection = [], room: number = this.handSize): Generator<Selection> {
    if (counts.length === this.kinds.length - 1) yield [...counts, room];
    else {
      for (let count = Math.min(room, this.kinds[counts.length]!.length); count >= 0; count--) {
        yield* this.everySelection([...counts, count], room - count);
      }
    }
  }

  /** The selection that takes the highest-rated dice there are. */
  selectBy(rate: (die: OwnDie) => number): Selection {
    const counts = this.kinds.map(() => 0);
    let room = this.handSize;
    for (const kind of [...counts.keys()].sort((a, b) => rate(this.kinds[b]![0]!) - rate(this.kinds[a]![0]!))) {
      counts[kind] = Math.min(room, this.kinds[kind]!.length);
      room -= counts[kind];
    }
    return counts;
  }

  /** Every selection that has another die in place of one of this kind. */
  swaps(selection: Selection, out: number): Selection[] {
    const others = [...selection.keys()].filter((kind) => kind !== out && selection[kind]! < this.kinds[kind]!.length);
    return others.map((kind) => selection.with(out, selection[out]! - 1).with(kind, selection[kind]! + 1));
  }

  diceOf(selection: Selection): OwnDice {
    return this.kinds.flatMap((dice, kind) => dice.slice(0, selection[kind]));
  }
}
