import { checkPoints, formatNumber } from '../limits.js';
import type { Score } from '../rules/readings.js';
import { isPenaltyDue, type Penalty } from '../rules/rules.js';
import { cleanName } from './names.js';
import type { Standing, Turn } from './turn.js';

/** `ask` leaves the decision to whoever drives the game. */
export type Decision = 'roll' | 'bank' | 'ask';

/** A player sits in one game at a time; joining another starts them afresh. */
export abstract class Player implements Standing {
  abstract readonly kind: string;
  #name: string;
  #total = 0;
  #turnPoints = 0;
  #melded = false;
  #zilches = 0;

  constructor(name: string) {
    this.#name = cleanName(name);
  }

  /** Asked only when there is more than one keep. */
  protected abstract chooseKeep(turn: Turn): Score | 'ask';

  /** Asked only when the turn's points may be banked. */
  protected abstract decide(turn: Turn): Decision;

  get name(): string {
    return this.#name;
  }

  get total(): number {
    return this.#total;
  }

  get turnPoints(): number {
    return this.#turnPoints;
  }

  get melded(): boolean {
    return this.#melded;
  }

  get zilches(): number {
    return this.#zilches;
  }

  /** Plays until the turn ends or a person's answer is needed. */
  playTurn(turn: Turn): void {
    while (this.step(turn) && turn.stage !== 'over');
  }

  /** Takes one action, if it can without a person's answer. */
  step(turn: Turn): boolean {
    const { stage } = turn;
    if (stage === 'over') return false;
    if (stage === 'keep') {
      const keep = this.chooseKeep(turn);
      if (keep === 'ask') return false;
      turn.keep(keep);
      return true;
    }
    const decision = stage === 'choice' ? this.decide(turn) : 'roll';
    if (decision === 'bank') turn.bank();
    else if (decision === 'roll' && !turn.realDice) turn.roll();
    else return false;
    return true;
  }

  join(name: string = this.#name): void {
    this.#name = name;
    this.#total = this.#turnPoints = this.#zilches = 0;
    this.#melded = false;
  }

  /** C++'s `+=`: adds to the total. */
  add(points: number): this {
    checkPoints(points, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, 'Points');
    this.#total += points;
    return this;
  }

  addTurnPoints(points: number): void {
    this.#turnPoints += points;
  }

  bankTurn(): void {
    this.add(this.#turnPoints);
    this.#turnPoints = this.#zilches = 0;
    this.#melded = true;
  }

  loseTurn(penalty: Penalty | null): void {
    this.#turnPoints = 0;
    if (isPenaltyDue(penalty, this.#zilches)) {
      this.add(-penalty.points);
      this.#zilches = 0;
    } else this.#zilches++;
  }

  /** C++'s `==`, and negated its `!=`: whether the totals are level. */
  equals(other: Player): boolean {
    return this.compareTo(other) === 0;
  }

  /** Below, at or above zero as this total is below, level with or above the other's. */
  compareTo(other: Player): number {
    return this.#total - other.#total;
  }

  /** Makes `<`, `>`, `<=` and `>=` compare totals, while a template prints the player. */
  [Symbol.toPrimitive](hint: string): number | string {
    return hint === 'number' ? this.#total : this.toString();
  }

  /** C++'s `<<`. */
  toString(): string {
    return `${this.#name}: ${formatNumber(this.#total)}`;
  }
}
