import type { Random } from '../../dice/random.js';
import { randomSeed, SeededRandom } from '../../dice/seeded-random.js';
import { ZilchError } from '../../errors.js';
import { checkWholeNumber, LIMITS } from '../../limits.js';
import { Human } from '../../players/human.js';
import type { Player } from '../../players/player.js';
import { resolveRules, withEnding } from '../../rules/resolve-rules.js';
import type { Rules, RulesInput } from '../../rules/rules.js';
import { Match, seatPlayers } from '../../zilch/match.js';
import { TableTurn } from './table-turn.js';

export interface SimulationOptions {
  readonly players: readonly Player[];
  readonly games: number;
  /** An `ask` ending is played as ten rounds. */
  readonly rules?: RulesInput;
  readonly seed?: string;
  /** In place of a seed. A roll of n dice takes one number below 6ⁿ, whose digits in base 6 are the faces. */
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

const ROUNDS_FOR_ASK = 10;

/** Many games between computers, with the seats rotating. */
export class Simulation {
  readonly rules: Rules;
  readonly #players: readonly Player[];
  readonly #games: number;
  readonly #tallies: readonly Tally[];
  readonly #seatings: readonly { match: Match; tallies: readonly Tally[] }[];
  readonly #turn: TableTurn;
  #played = 0;

  constructor({
    players,
    games,
    rules: input,
    seed = randomSeed(),
    random = new SeededRandom(seed),
  }: SimulationOptions) {
    checkWholeNumber(games, 1, LIMITS.simulatedGames, 'The number of games');
    const rules = resolveRules(input);
    seatPlayers(players);
    const person = players.find((player) => player instanceof Human);
    if (person) throw cannotPlayAlone(person);
    this.rules = rules.end === 'ask' ? withEnding(rules, { rounds: ROUNDS_FOR_ASK }) : rules;
    this.#players = [...players];
    this.#games = games;
    this.#tallies = players.map(() => ({ wins: 0, points: 0, turns: 0, zilches: 0 }));
    this.#seatings = players.map((_, first) => ({
      match: new Match(rotate(players, first), this.rules),
      tallies: rotate(this.#tallies, first),
    }));
    this.#turn = new TableTurn(this.#seatings[0]!.match, random);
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
        name: this.#players[index]!.name,
        winRate: wins / games,
        interval: wilsonInterval(wins / games, games),
        pointsPerTurn: turns === 0 ? 0 : points / turns,
        zilchRate: turns === 0 ? 0 : zilches / turns,
      })),
    };
  }

  #playGame(): void {
    const { match, tallies } = this.#seatings[this.#played++ % this.#seatings.length]!;
    const { players } = match;
    const turn = this.#turn;
    turn.position = match;
    match.restart();
    while (match.state === 'playing') {
      const { player } = match;
      const tally = tallies[match.seat]!;
      turn.start();
      player.playTurn(turn);
      if (turn.stage !== 'over') throw cannotPlayAlone(player);
      tally.turns++;
      tally.zilches += turn.zilches;
    }
    const winners = match.leaders;
    for (const seat of winners) tallies[seat]!.wins += 1 / winners.length;
    for (let seat = 0; seat < players.length; seat++) tallies[seat]!.points += players[seat]!.total;
  }
}

export function simulate(options: SimulationOptions): SimulationResult {
  return new Simulation(options).finish();
}

function cannotPlayAlone({ name }: Player): ZilchError {
  return new ZilchError('BAD_PLAYERS', `Only computers can be simulated, and ${name} needs a person's answers.`);
}

function rotate<T>(items: readonly T[], first: number): T[] {
  return [...items.slice(first), ...items.slice(0, first)];
}

function wilsonInterval(rate: number, games: number): [number, number] {
  const spread = 1.959964 ** 2 / games;
  const centre = (rate + spread / 2) / (1 + spread);
  const margin = Math.sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread);
  return [Math.max(0, Math.min(rate, centre - margin)), Math.min(1, Math.max(rate, centre + margin))];
}
