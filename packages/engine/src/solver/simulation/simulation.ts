import { checkArgument, isObject, refuse } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { checkWholeNumber } from '../../base/whole-number.js';
import type { Random } from '../../dice/random.js';
import { randomSeed, SeededRandom } from '../../dice/seeded-random.js';
import { seatsOf } from '../../game/game-options.js';
import { startState } from '../../play/start-state.js';
import { Human } from '../../players/human.js';
import { checkPlayers, type Player } from '../../players/player.js';
import type { Rules, RulesInput } from '../../rules/rules.js';
import type { SeatDice } from '../../scoring/resolve-dice.js';
import { resolveRules, withEnding } from '../../scoring/resolve-rules.js';
import { checkWinnable } from '../../scoring/winnable.js';
import { FastGame } from './fast-game.js';
import { RollTable } from './roll-table.js';

export interface SimulationOptions {
  readonly players: readonly Player[];
  readonly games: number;
  /** An `ask` ending is played as ten rounds. */
  readonly rules?: RulesInput;
  /** For each player in order, their own dice, which go with them from seat to seat. */
  readonly dice?: readonly SeatDice[];
  readonly seed?: string;
  /**
   * In place of a seed. A roll of n ordinary dice takes one number below 6ⁿ, whose digits in base 6 are the faces. In a
   * set of own dice, each takes one number below the sum of its weights.
   */
  readonly random?: Random;
}

export interface PlayerResult {
  readonly name: string;
  /** A tie splits the win. */
  readonly winRate: number;
  /** Wilson's 95% interval. */
  readonly interval: readonly [number, number];
  /** Net of penalties. */
  readonly pointsPerTurn: number;
  readonly zilchRate: number;
}

export interface SimulationResult {
  readonly games: number;
  readonly turns: number;
  /** In the order given. */
  readonly players: readonly PlayerResult[];
}

interface Tally {
  wins: number;
  points: number;
  turns: number;
  zilches: number;
}

export const ROUNDS_FOR_ASK = 10;

/** The rules that a simulation plays, since nobody is there to ask for another round. */
export function simulatedRules(input?: RulesInput): Rules {
  const rules = checkWinnable(resolveRules(input));
  return rules.end === 'ask' ? withEnding(rules, { rounds: ROUNDS_FOR_ASK }) : rules;
}

/** Many games between computers, with the seats rotating. */
export class Simulation {
  readonly rules: Rules;
  readonly #names: readonly string[];
  readonly #games: number;
  readonly #tallies: readonly Tally[];
  readonly #game: FastGame;
  /** By the player in the first seat, each seat's dice. */
  readonly #seatings: readonly (readonly RollTable[])[];
  /** The same for the players. */
  readonly #orders: readonly (readonly { player: Player; tally: Tally }[])[];
  /** The player in the first seat of the latest game. */
  #first = 0;
  #played = 0;

  constructor(options: SimulationOptions) {
    checkArgument(isObject(options), 'A simulation takes { players, games }.');
    const { players, games, seed = randomSeed(), random = new SeededRandom(seed) } = options;
    checkArgument(typeof random?.below === 'function', '"random" must be a Random, such as a SeededRandom.');
    checkWholeNumber(games, 1, LIMITS.simulatedGames, { name: 'The number of games' });
    checkPlayers(players);
    const person = players.find((player) => player instanceof Human);
    if (person) refuse('simulatedPerson', { name: person.name });
    this.rules = simulatedRules(options.rules);
    this.#games = games;
    const seats = startState({ seats: seatsOf(players, options.dice), rules: this.rules }).players;
    // Seats with the same dice share a table, which also lets one take over where another has stopped.
    const bySet = new Map([...new Set(seats.map(({ dice }) => dice))].map((it) => [it, new RollTable(this.rules, it)]));
    const tables = seats.map(({ dice }) => bySet.get(dice)!);
    this.#names = seats.map(({ name }) => name);
    this.#seatings = rotations(tables);
    this.#tallies = players.map(() => ({ wins: 0, points: 0, turns: 0, zilches: 0 }));
    this.#orders = rotations(players.map((player, index) => ({ player, tally: this.#tallies[index]! })));
    this.#game = new FastGame(this.rules, tables, random);
    for (const [index, player] of players.entries()) {
      const seat = (): number => (index - this.#first + players.length) % players.length;
      player.sitAt(() => ({ ...this.#game.figuresAt(seat()), name: this.#names[index]! }));
    }
  }

  /** Plays one more of the games, or several, and returns the share that is done: 1 at the end. */
  work(games = 1): number {
    const until = Math.min(this.#games, this.#played + games);
    while (this.#played < until) this.#playGame();
    return this.#played / this.#games;
  }

  /** Plays the games that are left. */
  finish(): SimulationResult {
    this.work(this.#games);
    const games = this.#played;
    return {
      games,
      turns: this.#tallies.reduce((sum, tally) => sum + tally.turns, 0),
      players: this.#tallies.map(({ wins, points, turns, zilches }, index) => ({
        name: this.#names[index]!,
        winRate: wins / games,
        interval: wilsonInterval(wins / games, games),
        pointsPerTurn: turns === 0 ? 0 : points / turns,
        zilchRate: turns === 0 ? 0 : zilches / turns,
      })),
    };
  }

  #playGame(): void {
    const game = this.#game;
    const first = this.#played++ % this.#orders.length;
    this.#first = first;
    game.restart(this.#seatings[first]!);
    const order = this.#orders[first]!;
    do {
      const { player, tally } = order[game.seat]!;
      player.playTurn(game.turn);
      if (game.stage !== 'over') refuse('simulatedPerson', { name: player.name });
      tally.turns++;
      tally.zilches += game.zilches;
    } while (game.passTurn());
    const winners = game.winners();
    for (const seat of winners) order[seat]!.tally.wins += 1 / winners.length;
    for (let seat = 0; seat < order.length; seat++) order[seat]!.tally.points += game.totalAt(seat);
  }
}

export function simulate(options: SimulationOptions): SimulationResult {
  return new Simulation(options).finish();
}

function rotations<T>(items: readonly T[]): T[][] {
  return items.map((_, first) => [...items.slice(first), ...items.slice(0, first)]);
}

function wilsonInterval(rate: number, games: number): [number, number] {
  const spread = 1.959964 ** 2 / games;
  const centre = (rate + spread / 2) / (1 + spread);
  const margin = Math.sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread);
  return [Math.max(0, Math.min(rate, centre - margin)), Math.min(1, Math.max(rate, centre + margin))];
}
