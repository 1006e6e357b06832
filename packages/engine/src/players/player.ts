import { checkArgument, refuse } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { formatNumber } from '../base/sentence.js';
import { checkWholeNumber } from '../base/whole-number.js';
import { cleanName } from '../play/names.js';
import type { GameState, Standing } from '../play/state.js';
import type { Score } from '../scoring/readings.js';
import type { Turn } from './turn.js';

/** `ask` leaves the decision to whoever drives the game. */
export type Decision = 'roll' | 'bank' | 'ask';

export interface Figures extends Standing {
  readonly name: string;
  readonly turnPoints: number;
}

export function figuresOf({ players, seat: mover, turnPoints }: GameState, seat: number): Figures | undefined {
  const player = players[seat];
  return player && { ...player, turnPoints: mover === seat ? turnPoints : 0 };
}

/** Makes a seat's decisions. Once seated, its name and figures are read from the state of its game. */
export abstract class Player implements Standing {
  abstract readonly kind: string;
  #own: Figures;
  #readSeat: (() => Figures | undefined) | null = null;

  constructor(name: string) {
    this.#own = { name: cleanName(name), total: 0, turnPoints: 0, melded: false, zilches: 0 };
  }

  /** Asked only when there is more than one keep. */
  protected abstract chooseKeep(turn: Turn): Score | 'ask';

  /** Asked only when the turn's points may be banked. */
  protected abstract decide(turn: Turn): Decision;

  /** Asked at an offer to piggyback, whose points and dice the turn has. */
  protected takesOver(_turn: Turn): boolean | 'ask' {
    return false;
  }

  get name(): string {
    return this.#figures().name;
  }

  get total(): number {
    return this.#figures().total;
  }

  get turnPoints(): number {
    return this.#figures().turnPoints;
  }

  get melded(): boolean {
    return this.#figures().melded;
  }

  get zilches(): number {
    return this.#figures().zilches;
  }

  /** A game calls this to seat the player. One who sits at several games shows the one that called it last. */
  sitAt(readSeat: () => Figures | undefined): void {
    this.#readSeat = readSeat;
  }

  /** Plays until the turn ends or a person's answer is needed. */
  playTurn(turn: Turn): void {
    while (this.step(turn) && turn.stage !== 'over');
  }

  /** Takes one action, if it can without a person's answer. */
  step(turn: Turn): boolean {
    const { stage } = turn;
    if (stage !== 'roll' && stage !== 'choice') return this.#choose(turn);
    const decision = stage === 'choice' ? this.decide(turn) : 'roll';
    if (decision === 'bank') turn.bank();
    else if (decision === 'roll' && !turn.realDice) turn.roll();
    else return false;
    return true;
  }

  /** C++'s `+=`: adds to the total of a player who has not been seated. In a game, only its actions change a total. */
  add(points: number): this {
    checkWholeNumber(points, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, { name: 'Points' });
    if (this.#readSeat) refuse('seatedTotal', { name: this.name });
    this.#own = { ...this.#own, total: this.total + points };
    return this;
  }

  /** C++'s `==`, and negated its `!=`: whether the totals are level. */
  equals(other: Player): boolean {
    return this.compareTo(other) === 0;
  }

  /** Below, at or above zero as this total is below, level with or above the other's. */
  compareTo(other: Player): number {
    checkArgument(other instanceof Player, 'A player can be compared only with another Player.');
    return this.total - other.total;
  }

  /** Makes `<`, `>`, `<=` and `>=` compare totals, while a template prints the player. */
  [Symbol.toPrimitive](hint: string): number | string {
    return hint === 'number' ? this.total : this.toString();
  }

  /** C++'s `<<`. */
  toString(): string {
    return `${this.name}: ${formatNumber(this.total)}`;
  }

  /** Chooses a keep, or answers an offer. */
  #choose(turn: Turn): boolean {
    if (turn.stage === 'over') return false;
    const choice = turn.stage === 'keep' ? this.chooseKeep(turn) : this.takesOver(turn);
    if (choice === 'ask') return false;
    if (turn.stage === 'keep') turn.keep(choice as Score);
    else if (choice) turn.takeOver();
    else turn.roll();
    return true;
  }

  #figures(): Figures {
    return this.#readSeat?.() ?? this.#own;
  }
}

export function checkPlayers(players: readonly Player[]): void {
  if (!Array.isArray(players)) refuse('seatCount', { most: LIMITS.seats });
  if (![...players].every((player) => player instanceof Player) || new Set(players).size < players.length)
    refuse('playerShared');
}
