import { deepFreeze } from '../deep-freeze.js';
import { randomSeed, SeededRandom } from '../dice/seeded-random.js';
import { ZilchError } from '../errors.js';
import { isPerson, type Seat } from '../players/kinds.js';
import type { Player } from '../players/player.js';
import type { Position, Standing } from '../players/turn.js';
import { resolveRules } from '../rules/resolve-rules.js';
import type { Rules, RulesInput } from '../rules/rules.js';
import type { Action } from './actions.js';
import { DiceSet } from './dice-set.js';
import { endsTurn, type GameEvent, pointsMade } from './events.js';
import { GameTurn, refuse } from './game-turn.js';
import { Match, seatPlayers } from './match.js';
import type { Pending } from './pending.js';
import { roundWinners } from './score-sheet.js';

export interface GameOptions {
  readonly players: readonly Player[];
  readonly rules?: RulesInput;
  readonly seed?: string;
  /** People roll real dice and enter them. Computers still roll their own. */
  readonly realDice?: boolean;
}

/** A game at one moment, as plain data. */
export interface Snapshot extends Position {
  readonly players: readonly (Seat & Standing)[];
  readonly leaders: readonly number[];
  readonly pending: Pending;
}

/** A synchronous machine: `pending` says what it waits for, and `apply` takes one action and returns its events. */
export class ZilchGame {
  readonly players: readonly Player[];
  readonly rules: Rules;
  readonly seed: string;
  readonly realDice: boolean;
  #random!: SeededRandom;
  #diceSet!: DiceSet;
  #match!: Match;
  #turn!: GameTurn;
  #actions!: Action[];
  #events!: GameEvent[];
  #madeThisRound!: number[];
  /** How many actions came before a person's latest. */
  #beforeLastEntry!: number | null;

  constructor({ players, rules, seed = randomSeed(), realDice = false }: GameOptions) {
    this.rules = resolveRules(rules);
    const random = new SeededRandom(seed);
    seatPlayers(players);
    this.players = Object.freeze([...players]);
    this.seed = seed;
    this.realDice = realDice;
    this.#start(random);
  }

  get pending(): Pending {
    const { state } = this.#match;
    if (state === 'playing') return this.#turn.pending;
    return state === 'asking' ? { type: 'round' } : { type: 'over', winners: this.#match.leaders };
  }

  get isOver(): boolean {
    return this.#match.state === 'over';
  }

  /** The player whose turn it is, or was last. */
  get player(): Player {
    return this.#match.player;
  }

  get actions(): readonly Action[] {
    return this.#actions;
  }

  get events(): readonly GameEvent[] {
    return this.#events;
  }

  get canUndo(): boolean {
    return this.realDice && this.#beforeLastEntry !== null;
  }

  snapshot(): Snapshot {
    const { seat, round, closer, leaders } = this.#match;
    const players = this.players.map(({ kind, name, total, melded, zilches }) => ({
      kind,
      name,
      total,
      melded,
      zilches,
    }));
    return { seat, round, closer, players, leaders, pending: this.pending };
  }

  apply(action: Action): GameEvent[] {
    return this.#eventsOf(() => this.#carryOut(action));
  }

  /** Lets the current player play until the turn ends or an answer is needed. */
  playTurn(): GameEvent[] {
    return this.#eventsOf(() => this.player.playTurn(this.#turn));
  }

  /** Lets the current player take one action. No events means that an answer is needed, or the game is over. */
  step(): GameEvent[] {
    return this.#eventsOf(() => this.player.step(this.#turn));
  }

  /** Plays turn after turn, until an answer is needed or the game is over. */
  play(): GameEvent[] {
    return this.#eventsOf(() => {
      while (this.playTurn().length > 0);
    });
  }

  /** Takes back a person's latest entry, and whatever computers did after it. */
  undo(): void {
    if (!this.realDice) throw new ZilchError('CANNOT_UNDO', 'Only a game with real dice has undo.');
    if (this.#beforeLastEntry === null) throw new ZilchError('CANNOT_UNDO', 'There is nothing to undo.');
    const kept = this.#actions.slice(0, this.#beforeLastEntry);
    this.#start(new SeededRandom(this.seed));
    for (const action of kept) this.replay(action);
  }

  /** Applies an action from `actions`. Dice that the game rolled are rolled again, not taken on trust. */
  replay(action: Action): GameEvent[] {
    return this.apply(action.type === 'roll' && !this.#turn.realDice ? { type: 'roll' } : action);
  }

  #start(random: SeededRandom): void {
    this.#random = random;
    this.#diceSet = new DiceSet(random, this.rules);
    this.#match = new Match(this.players, this.rules);
    this.#actions = [];
    this.#events = [];
    this.#madeThisRound = [];
    this.#beforeLastEntry = null;
    this.#startTurn();
  }

  #startTurn(): void {
    // A stream for each turn: its dice cannot depend on earlier turns, so undoing those never rerolls it.
    this.#random.nextStream();
    const byPerson = isPerson(this.player);
    this.#turn = new GameTurn(this.#match, this.#diceSet, this.realDice && byPerson, (action, events) =>
      this.#record(action, events, byPerson),
    );
  }

  #carryOut(action: Action): void {
    const { state } = this.#match;
    const type = action?.type;
    if (state === 'over') refuse('The game is over.');
    if (type === 'continue' || type === 'stop') {
      if (state !== 'asking') refuse('The game is not asking about another round.');
      this.#match.answer(type === 'continue');
      this.#record({ type }, [], true);
    } else if (state === 'asking') refuse('First say whether to play another round.');
    else if (type === 'roll') this.#turn.roll(action.dice);
    else if (type === 'keep') this.#turn.keep(action);
    else if (type === 'bank') this.#turn.bank();
    else if (type === 'result') this.#turn.enterResult(action.points);
    else refuse('There is no such action.');
  }

  #record(action: Action, events: GameEvent[], byPerson: boolean): void {
    if (byPerson) this.#beforeLastEntry = this.#actions.length;
    const last = events.at(-1);
    if (last && endsTurn(last)) this.#madeThisRound.push(pointsMade(last));
    if (this.#madeThisRound.length === this.players.length) events.push(this.#closeRound());
    if (this.isOver) events.push({ type: 'end', winners: this.#match.leaders, totals: this.#totals() });
    this.#actions.push(deepFreeze(action));
    this.#events.push(...events.map(deepFreeze));
    if (this.#turn.stage === 'over' && this.#match.state === 'playing') this.#startTurn();
  }

  #closeRound(): GameEvent {
    const made = this.#madeThisRound.splice(0);
    const { state, round, leaders } = this.#match;
    const ended = state === 'playing' ? round - 1 : round;
    return { type: 'round', round: ended, winners: roundWinners(made), leaders, totals: this.#totals(), made };
  }

  #totals(): number[] {
    return this.players.map((player) => player.total);
  }

  #eventsOf(act: () => void): GameEvent[] {
    const known = this.#events.length;
    act();
    return this.#events.slice(known);
  }
}
