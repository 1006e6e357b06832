import { Die } from '../dice/die.js';
import type { Random } from '../dice/random.js';
import { ZilchError } from '../errors.js';
import { DICE, diceLeft, FACES } from '../rules/counters.js';
import type { Score } from '../rules/readings.js';
import { resolveRules } from '../rules/resolve-rules.js';
import type { Rules, RulesInput } from '../rules/rules.js';
import { checkDice, legalKeeps, scoreKeep } from '../rules/scorer.js';

/** The six dice of a turn. */
export class DiceSet {
  readonly #dice: readonly Die[];
  readonly #rules: Rules;
  #remaining: number = DICE;
  #rolled = false;

  constructor(random: Random, rules?: RulesInput) {
    this.#rules = resolveRules(rules);
    this.#dice = Array.from({ length: DICE }, () => new Die(FACES.length, random));
  }

  /** How many dice are not yet scored: six again on hot dice. */
  get remaining(): number {
    return this.#remaining;
  }

  /** The roll that waits to be scored; empty when none does. */
  get faces(): number[] {
    return this.#rolled ? this.#inPlay().map((die) => die.face) : [];
  }

  /** What may be set aside from the roll, highest first. */
  get keeps(): readonly Score[] {
    return this.#rolled ? legalKeeps(this.faces, this.#rules) : [];
  }

  roll(): number[] {
    this.#rolled = true;
    return this.#inPlay().map((die) => die.roll());
  }

  /** Takes the faces of real dice in place of a roll. */
  place(faces: readonly number[]): number[] {
    checkDice(faces);
    if (faces.length !== this.#remaining) {
      const expected = this.#remaining === 1 ? '1 die' : `${this.#remaining} dice`;
      throw new ZilchError('BAD_DICE', `This roll is of ${expected}, not ${faces.length}.`);
    }
    for (const [index, face] of faces.entries()) this.#dice[index]?.turnTo(face);
    this.#rolled = true;
    return this.faces;
  }

  setAside(faces: readonly number[]): Score {
    if (!this.#rolled) throw new ZilchError('ILLEGAL_ACTION', 'Roll before setting dice aside.');
    const score = scoreKeep(this.faces, faces, this.#rules);
    this.#remaining = diceLeft(this.#remaining, faces.length);
    this.#rolled = false;
    return score;
  }

  /** Gathers all six for a new turn. */
  reset(): void {
    this.#remaining = DICE;
    this.#rolled = false;
  }

  toString(): string {
    return this.faces.join(' ');
  }

  #inPlay(): Die[] {
    return this.#dice.slice(0, this.#remaining);
  }
}
