import { ZilchError } from '../errors.js';
import { checkPoints, LIMITS } from '../limits.js';
import type { Stage, Turn } from '../players/turn.js';
import { diceLeft } from '../rules/counters.js';
import type { Score } from '../rules/readings.js';
import { isPenaltyDue, type Rules } from '../rules/rules.js';
import { zilchChance } from '../rules/scorer.js';
import type { Action } from './actions.js';
import type { DiceSet } from './dice-set.js';
import type { GameEvent } from './events.js';
import type { Match } from './match.js';
import type { Outlook, PendingKeep, PendingRoll } from './pending.js';

/** Told of each action once it has been carried out. */
export type Recorder = (action: Action, events: GameEvent[]) => void;

/** The rules of one turn. A method either throws before it changes anything, or records what it did. */
export class GameTurn implements Turn {
  readonly position: Match;
  readonly realDice: boolean;
  readonly #seat: number;
  readonly #diceSet: DiceSet;
  readonly #record: Recorder;
  #stage: Stage = 'roll';

  constructor(match: Match, diceSet: DiceSet, realDice: boolean, record: Recorder) {
    this.position = match;
    this.realDice = realDice;
    this.#seat = match.seat;
    this.#diceSet = diceSet;
    this.#record = record;
    diceSet.reset();
  }

  get rules(): Rules {
    return this.position.rules;
  }

  get target(): number | null {
    return this.position.target;
  }

  get stage(): Stage {
    return this.#stage;
  }

  get points(): number {
    return this.position.player.turnPoints;
  }

  get dice(): number {
    return this.#diceSet.remaining;
  }

  get keeps(): readonly Score[] {
    return this.#diceSet.keeps;
  }

  get pending(): PendingRoll | PendingKeep {
    const seat = this.#seat;
    if (this.#stage !== 'keep') {
      const type = this.#stage === 'choice' ? 'choice' : 'roll';
      return { type, seat, realDice: this.realDice, ...this.#outlook(this.points, this.dice) };
    }
    const options = this.keeps.map((keep) => ({
      ...keep,
      ...this.#outlook(this.points + keep.points, diceLeft(this.dice, keep.dice.length)),
    }));
    const { points: turn, realDice } = this;
    return {
      type: 'keep',
      seat,
      realDice,
      roll: this.#diceSet.faces,
      turn,
      shortfall: this.position.shortfall(turn),
      options,
    };
  }

  /** Rolls, and sets the scoring dice aside too where there is only one way to. */
  roll(faces?: readonly number[]): void {
    this.#checkNoRollWaits();
    if (this.realDice && faces === undefined) refuse('Say what the real dice show.');
    if (!this.realDice && faces !== undefined) refuse('The game rolls these dice itself.');
    const dice = faces ? this.#diceSet.place(faces) : this.#diceSet.roll();
    const events: GameEvent[] = [{ type: 'roll', seat: this.#seat, dice }];
    const [highest, another] = this.keeps;
    if (another) this.#stage = 'keep';
    else events.push(highest ? this.#setAside(highest.dice) : this.#zilch(dice));
    this.#record({ type: 'roll', dice }, events);
  }

  keep({ dice }: Pick<Score, 'dice'>): void {
    if (this.#stage !== 'keep') refuse('There are no dice to choose from until the next roll.');
    const event = this.#setAside(dice);
    this.#record({ type: 'keep', dice: dice.toSorted() }, [event]);
  }

  bank(): void {
    this.#checkNoRollWaits();
    if (this.points === 0) refuse('There is nothing to bank before the first roll.');
    this.position.checkCanBank(this.points);
    this.#record({ type: 'bank' }, [this.#bank()]);
  }

  enterResult(points: number): void {
    if (!this.realDice) refuse('Only a turn with real dice can be entered as its result.');
    this.#checkNoRollWaits();
    if (this.points > 0 && points !== 0) refuse('This turn has begun roll by roll. Finish it that way, or undo it.');
    checkPoints(points, 0, LIMITS.points, "A turn's points");
    if (points > 0) this.position.checkCanBank(points);
    this.position.player.addTurnPoints(points);
    this.#record({ type: 'result', points }, [points > 0 ? this.#bank() : this.#zilch([])]);
  }

  #checkNoRollWaits(): void {
    if (this.#stage === 'over') refuse('This turn is over.');
    if (this.#stage === 'keep') refuse(`First keep some of the dice ${this.#diceSet}.`);
  }

  #outlook(turn: number, left: number): Outlook {
    const { rules, position } = this;
    const penalty = isPenaltyDue(rules.penalty, position.player.zilches) ? rules.penalty.points : 0;
    return { turn, left, zilchChance: zilchChance(left, rules), penalty, shortfall: position.shortfall(turn) };
  }

  #setAside(faces: readonly number[]): GameEvent {
    const { dice, points, parts } = this.#diceSet.setAside(faces);
    this.position.player.addTurnPoints(points);
    const shortfall = this.position.shortfall(this.points);
    this.#stage = shortfall ? 'roll' : 'choice';
    return { type: 'keep', seat: this.#seat, dice, points, turn: this.points, left: this.dice, parts, shortfall };
  }

  #bank(): GameEvent {
    const match = this.position;
    const { player } = match;
    const points = this.points;
    match.bank();
    this.#stage = 'over';
    const closes = match.closer === this.#seat && match.state !== 'over';
    return { type: 'bank', seat: this.#seat, points, total: player.total, closes };
  }

  #zilch(dice: readonly number[]): GameEvent {
    const { player } = this.position;
    const { turnPoints: lost, total: before } = player;
    this.position.zilch();
    this.#stage = 'over';
    return { type: 'zilch', seat: this.#seat, total: player.total, dice, lost, penalty: before - player.total };
  }
}

export function refuse(reason: string): never {
  throw new ZilchError('ILLEGAL_ACTION', reason);
}
