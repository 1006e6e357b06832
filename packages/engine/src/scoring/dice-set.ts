import { isObject, refuse } from '../base/errors.js';
import { checkWholeNumber } from '../base/whole-number.js';
import { createDie } from '../dice/create-die.js';
import type { Die } from '../dice/die.js';
import { faceName, kindsOf, type OwnDice } from '../dice/own-die.js';
import type { Random } from '../dice/random.js';
import type { Rules, RulesInput } from '../rules/rules.js';
import { checkRoll, diceAt } from './faces.js';
import { fullHand, type Hand, isHand, readHand } from './hand.js';
import { findKeep, type Keep, type Kinds, keepsFrom } from './keeps.js';
import { resolveDice, type SeatDice } from './resolve-dice.js';
import { resolveRules } from './resolve-rules.js';

/** The rules and a seat's dice as a game's state holds them, which `DiceSet` need not check again. */
export class Seated {
  readonly rules: Rules;
  readonly dice: OwnDice | undefined;
  /** Whether keeps say `which` dice they take, as they do wherever any seat has its own. */
  readonly namesDice: boolean;

  constructor(rules: Rules, dice: OwnDice | undefined, namesDice: boolean = dice !== undefined) {
    this.rules = rules;
    this.dice = dice;
    this.namesDice = namesDice;
  }
}

/** A player's dice, and which of them are not yet scored. Every roll and keep of a game goes through one. */
export class DiceSet {
  /** A full hand: fair, loaded, weighted or wild. */
  readonly dice: readonly Die[];
  readonly #own: OwnDice | undefined;
  readonly #kinds: Kinds;
  readonly #rules: Rules;
  #hand: Hand;
  #rolled = false;

  constructor(random: Random, rules?: RulesInput | Seated, dice?: SeatDice) {
    const seated = rules instanceof Seated ? rules : new Seated(resolveRules(rules), resolveDice(dice, rules));
    this.#rules = seated.rules;
    this.#own = seated.dice;
    this.#kinds = seated.namesDice ? kindsOf(seated.dice ?? []) : undefined;
    this.#hand = fullHand(this.#rules);
    this.dice = Object.freeze(diceAt(this.#own, this.#hand.places).map((own) => createDie(own, random)));
  }

  /** The dice that are not yet scored: a full hand again on hot dice. */
  get hand(): Hand {
    return this.#hand;
  }

  /** How many those are. */
  get remaining(): number {
    return this.#hand.size;
  }

  /** The roll that waits to be scored; empty when none does. */
  get faces(): number[] {
    return this.#rolled ? this.#inPlay().map((die) => die.face) : [];
  }

  /** What may be set aside from the roll, highest first. */
  get keeps(): readonly Keep[] {
    return this.#rolled ? keepsFrom(this.#rules, this.#hand, this.faces, this.#kinds) : [];
  }

  /** Takes a hand, or the first so many dice: all of them for a new turn, or what a turn under way has left. */
  pickUp(hand: Hand | number = this.dice.length): this {
    const given = isObject(hand) ? { count: hand.places?.length, places: hand.places, hand } : { count: hand };
    checkWholeNumber(given.count, 1, this.dice.length, 'diceNumber');
    const fits = isHand(hand) && !hand.triple && (hand.places.at(-1) as number) < this.dice.length;
    this.#hand = fits ? hand : readHand(this.#rules, undefined, given);
    this.#rolled = false;
    return this;
  }

  roll(): number[] {
    this.#rolled = true;
    return this.#inPlay().map((die) => die.roll());
  }

  /** Turns the dice to faces that were rolled elsewhere. Throws if they could not show those. */
  show(faces: readonly number[]): this {
    const checked = checkRoll(this.#own, this.#hand, faces);
    // A wild face is the side that would have been the 1.
    for (const [at, die] of this.#inPlay().entries()) die.turnTo(checked[at] || 1);
    this.#rolled = true;
    return this;
  }

  /** `which` names the dice by their places in the set, and is needed where unlike dice show the same face. */
  setAside(faces: readonly number[], which?: readonly number[]): Keep {
    if (!this.#rolled) refuse('rollFirst');
    const keep = findKeep(this.#rules, { hand: this.#hand, roll: this.faces, kinds: this.#kinds }, faces, which);
    this.pickUp(keep.next);
    return keep;
  }

  toString(): string {
    return this.faces.map(faceName).join(' ');
  }

  #inPlay(): Die[] {
    return this.#hand.places.map((place) => this.dice[place] as Die);
  }
}
