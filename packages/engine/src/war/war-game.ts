import { checkArgument, isObject, refuse } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { checkWholeNumber } from '../base/whole-number.js';
import { DIE_KINDS, Die, type DieKind } from '../dice/die.js';
import { LoadedDie } from '../dice/loaded-die.js';
import type { Random } from '../dice/random.js';
import { randomSeed, SeededRandom } from '../dice/seeded-random.js';
import { Human } from '../players/human.js';
import type { Player } from '../players/player.js';
import { type WarOdds, warOdds } from './war-odds.js';

export type Pair<T> = readonly [T, T];

export interface DieSpec {
  readonly kind: DieKind;
  readonly sides: number;
}

export interface WarOptions {
  readonly rounds: number;
  readonly dice: Pair<DieSpec>;
  readonly seed?: string;
}

export interface WarRound {
  readonly type: 'round';
  readonly round: number;
  readonly rolls: Pair<number>;
  readonly winner: 0 | 1 | null;
  readonly scores: Pair<number>;
}

export class WarGame {
  readonly rounds: number;
  readonly dice: Pair<Die>;
  readonly seed: string;
  readonly #players: Pair<Player> = [new Human('Player 1'), new Human('Player 2')];
  readonly #played: WarRound[] = [];

  constructor(options: WarOptions) {
    checkArgument(isObject(options), 'A WarGame takes { rounds, dice }.');
    const { rounds, dice, seed = randomSeed() } = options;
    checkWholeNumber(rounds, 1, LIMITS.warRounds, 'roundsNumber');
    if (dice?.length !== 2 || !isObject(dice[0]) || !isObject(dice[1])) refuse('warDice');
    const random = new SeededRandom(seed);
    this.rounds = rounds;
    this.dice = [createDie(dice[0], random), createDie(dice[1], random)];
    this.seed = seed;
  }

  /** Before the first roll. */
  get odds(): WarOdds {
    return warOdds(...this.dice, this.rounds);
  }

  get played(): readonly WarRound[] {
    return this.#played;
  }

  get scores(): Pair<number> {
    return [this.#players[0].total, this.#players[1].total];
  }

  get isOver(): boolean {
    return this.#played.length === this.rounds;
  }

  /** Who is ahead, and so at the end who won; null when they are level. */
  get leader(): 0 | 1 | null {
    const [first, second] = this.#players;
    if (first.equals(second)) return null;
    return first > second ? 0 : 1;
  }

  playRound(): WarRound {
    if (this.isOver) refuse('matchOver');
    const rolls = [this.dice[0].roll(), this.dice[1].roll()] as const;
    const winner = rolls[0] === rolls[1] ? null : rolls[0] > rolls[1] ? 0 : 1;
    if (winner !== null) this.#players[winner].add(1);
    const round: WarRound = { type: 'round', round: this.#played.length + 1, rolls, winner, scores: this.scores };
    this.#played.push(round);
    return round;
  }

  /** Plays every round that is left. */
  play(): WarRound[] {
    return Array.from({ length: this.rounds - this.#played.length }, () => this.playRound());
  }
}

function createDie({ kind, sides }: DieSpec, random: Random): Die {
  if (!DIE_KINDS.some((known) => known === kind)) refuse('dieKind');
  return kind === 'loaded' ? new LoadedDie(sides, random) : new Die(sides, random);
}
