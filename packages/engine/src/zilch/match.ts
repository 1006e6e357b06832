import { ZilchError } from '../errors.js';
import { formatNumber, LIMITS } from '../limits.js';
import { distinctNames } from '../players/names.js';
import { Player } from '../players/player.js';
import type { Position } from '../players/turn.js';
import { finishOf, leastBank, type Rules, roundsOf, targetOf } from '../rules/rules.js';

/** Why a turn's points cannot be banked yet. */
export interface Shortfall {
  readonly rule: 'meld' | 'minBank';
  /** The least that may be banked. */
  readonly least: number;
  readonly missing: number;
}

/** Checks a table and gives its players distinct names. */
export function seatPlayers(players: readonly Player[]): void {
  if (!Array.isArray(players) || players.length < 1 || players.length > LIMITS.seats) {
    throw new ZilchError('BAD_PLAYERS', `A game has 1 to ${LIMITS.seats} players.`);
  }
  if (!players.every((player) => player instanceof Player) || new Set(players).size < players.length) {
    throw new ZilchError('BAD_PLAYERS', 'Each seat needs a Player of its own.');
  }
  const names = distinctNames(players.map((player) => player.name));
  for (const [seat, player] of players.entries()) player.join(names[seat]);
}

/** Whose turn it is, what may be banked, and when the game ends. Real games and simulated ones both run on this. */
export class Match implements Position {
  readonly players: readonly Player[];
  readonly rules: Rules;
  readonly target: number | null;
  player: Player;
  seat = 0;
  round = 1;
  closer: number | null = null;
  /** `asking`: a round has ended, and the table has yet to say whether to play another. */
  state: 'playing' | 'asking' | 'over' = 'playing';
  readonly #leastFirstBank: number;
  readonly #leastLaterBank: number;
  readonly #lastRound: number;
  readonly #asks: boolean;
  /** The least that this turn may bank. */
  #leastBank = 0;

  constructor(players: readonly Player[], rules: Rules) {
    this.players = players;
    this.rules = rules;
    this.player = players[0] as Player;
    this.target = targetOf(rules);
    this.#leastFirstBank = leastBank(rules, false);
    this.#leastLaterBank = leastBank(rules, true);
    this.#lastRound = roundsOf(rules) ?? LIMITS.rounds;
    this.#asks = rules.end === 'ask';
    this.restart();
  }

  restart(): void {
    for (const player of this.players) player.join();
    this.state = 'playing';
    this.closer = null;
    this.round = 0;
    this.#moveTo(0);
  }

  /** The seats with the highest total. */
  get leaders(): number[] {
    const { players } = this;
    const top = players.reduce((best, player) => (player.compareTo(best) > 0 ? player : best));
    const seats: number[] = [];
    for (let seat = 0; seat < players.length; seat++) if (players[seat]?.equals(top)) seats.push(seat);
    return seats;
  }

  canBank(points: number): boolean {
    return points >= this.#leastBank;
  }

  shortfall(points: number): Shortfall | null {
    if (this.canBank(points)) return null;
    const least = this.#leastBank;
    return { rule: least > this.rules.minBank ? 'meld' : 'minBank', least, missing: least - points };
  }

  checkCanBank(points: number): void {
    const shortfall = this.shortfall(points);
    if (shortfall === null) return;
    const which = shortfall.rule === 'meld' ? 'A first bank' : 'A bank';
    const message = `${which} needs ${formatNumber(shortfall.least)} points, and this turn has ${formatNumber(points)}.`;
    throw new ZilchError('CANNOT_BANK', message);
  }

  bank(): void {
    this.player.bankTurn();
    if (this.target !== null && this.player.total >= this.target && this.closer === null) {
      if (finishOf(this.rules) === 'immediately') this.state = 'over';
      else this.closer = this.seat;
    }
    this.#passTurn();
  }

  zilch(): void {
    this.player.loseTurn(this.rules.penalty);
    this.#passTurn();
  }

  answer(anotherRound: boolean): void {
    this.state = anotherRound ? 'playing' : 'over';
    if (anotherRound) this.#moveTo(0);
  }

  #passTurn(): void {
    if (this.state === 'over') return;
    const next = this.seat + 1 === this.players.length ? 0 : this.seat + 1;
    if (this.closer === null ? next === 0 && this.round === this.#lastRound : next === this.closer) this.state = 'over';
    else if (next === 0 && this.#asks) this.state = 'asking';
    else this.#moveTo(next);
  }

  #moveTo(seat: number): void {
    if (seat === 0) this.round++;
    this.seat = seat;
    this.player = this.players[seat] as Player;
    this.#leastBank = this.player.melded ? this.#leastLaterBank : this.#leastFirstBank;
  }
}
