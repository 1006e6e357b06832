import type { Random } from '../../dice/random.js';
import type { Stage, Turn } from '../../players/turn.js';
import { DICE, diceLeft, FACES } from '../../rules/counters.js';
import { keepsOf } from '../../rules/keeps.js';
import type { Score } from '../../rules/readings.js';
import type { Rules } from '../../rules/rules.js';
import { refuse } from '../../zilch/game-turn.js';
import type { Match } from '../../zilch/match.js';

/** What a roll offers. `points` and `left` repeat its highest keep, for the usual roll that has no other. */
interface Offer {
  readonly keeps: readonly Score[];
  readonly count: number;
  readonly points: number;
  readonly left: number;
}

/** Turn after turn of a `Match`, with each roll looked up in a table from one random number, and no events made. */
export class TableTurn implements Turn {
  readonly rules: Rules;
  readonly target: number | null;
  readonly realDice = false;
  position: Match;
  stage: Stage = 'over';
  dice: number = DICE;
  keeps: readonly Score[] = [];
  /** 1 if this turn ended in a zilch, else 0. */
  zilches = 0;
  readonly #random: Random;
  readonly #offers: Offer[] = [];
  /** By the number of dice and then by the roll, read as a number in base 6: its place in `#offers`. */
  readonly #rolls: Uint16Array[];

  constructor(match: Match, random: Random) {
    this.position = match;
    this.rules = match.rules;
    this.target = match.target;
    this.#random = random;
    this.#rolls = Array.from({ length: DICE }, (_, index) => this.#compile(index + 1));
  }

  get points(): number {
    return this.position.player.turnPoints;
  }

  start(): void {
    this.stage = 'roll';
    this.dice = DICE;
    this.zilches = 0;
  }

  roll(): void {
    if (this.stage !== 'roll' && this.stage !== 'choice') refuse('This is no time to roll.');
    const rolls = this.#rolls[this.dice - 1]!;
    const offer = this.#offers[rolls[this.#random.below(rolls.length)]!]!;
    if (offer.count === 1) this.#setAside(offer.points, offer.left);
    else if (offer.count === 0) {
      this.position.zilch();
      this.zilches = 1;
      this.stage = 'over';
    } else {
      this.keeps = offer.keeps;
      this.stage = 'keep';
    }
  }

  keep(keep: Score): void {
    if (this.stage !== 'keep' || !this.keeps.includes(keep)) refuse("A keep must be one of the turn's keeps.");
    this.#setAside(keep.points, diceLeft(this.dice, keep.dice.length));
  }

  bank(): void {
    if (this.stage !== 'choice') refuse('This is no time to bank.');
    this.position.bank();
    this.stage = 'over';
  }

  #setAside(points: number, left: number): void {
    const match = this.position;
    match.player.addTurnPoints(points);
    this.dice = left;
    this.stage = match.canBank(match.player.turnPoints) ? 'choice' : 'roll';
  }

  #compile(dice: number): Uint16Array {
    const places = new Map<readonly Score[], number>();
    const faces = new Array<number>(dice);
    return new Uint16Array(FACES.length ** dice).map((_, roll) => {
      for (let die = 0, rest = roll; die < dice; die++, rest = Math.floor(rest / FACES.length)) {
        faces[die] = (rest % FACES.length) + 1;
      }
      const keeps = keepsOf(faces, this.rules);
      if (!places.has(keeps)) {
        const [points, kept] = [keeps[0]?.points ?? 0, keeps[0]?.dice.length ?? 0];
        // A copy, because frozen arrays are slow to search.
        this.#offers.push({ keeps: [...keeps], count: keeps.length, points, left: diceLeft(dice, kept) });
        places.set(keeps, this.#offers.length - 1);
      }
      return places.get(keeps)!;
    });
  }
}
