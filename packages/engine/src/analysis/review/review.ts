import { createPlayer } from '../../players/create-player.js';
import { DICE, handKey } from '../../rules/counters.js';
import type { Action } from '../../zilch/actions.js';
import type { GameEvent } from '../../zilch/events.js';
import { type Snapshot, ZilchGame } from '../../zilch/zilch-game.js';
import { advise, type Move } from '../advice.js';
import type { ObjectiveKind } from '../objectives/objective.js';
import { type Solver, solverFor } from '../solver.js';
import { type Account, type Ledger, PointsLedger, WinLedger } from './ledger.js';

/** A point on the graph. */
export interface Moment {
  /** `roll`: dice fell. `move`: a choice was made. `result`: a turn was entered as a total, and is not reviewed. */
  readonly type: 'start' | 'roll' | 'move' | 'result';
  readonly seat: number;
  readonly round: number;
  /** At the start of this turn. */
  readonly totals: readonly number[];
  readonly dice: readonly number[];
  /** The turn's points before these dice; for a `result`, the points entered. */
  readonly turn: number;
  /** Afterwards, each seat's chance to win or expected final points. */
  readonly values: readonly number[];
  /** What it did to the mover's value. */
  readonly change: number;
}

/** A roll after which there was more than one move. */
export interface ReviewedDecision {
  readonly seat: number;
  readonly round: number;
  readonly dice: readonly number[];
  readonly played: Move;
  readonly best: Move;
  readonly cost: number;
  /** Its place in `moments`. */
  readonly moment: number;
}

export interface Review {
  readonly objective: ObjectiveKind;
  readonly exact: boolean;
  /** The first seat's value. */
  readonly start: number;
  readonly end: number;
  readonly players: readonly Account[];
  readonly decisions: readonly ReviewedDecision[];
  /** The decisions that cost more than the solver's precision. */
  readonly mistakes: readonly ReviewedDecision[];
  readonly moments: readonly Moment[];
}

const PRECISION = 1e-6;

/** A scoring roll whose move has not been seen yet. */
interface OpenRoll {
  readonly dice: readonly number[];
  readonly turn: number;
  readonly moves: readonly Move[];
  keep: readonly number[];
}

/** Tells luck from skill in a game, finished or not, by playing it again beside the solver. */
export class Reviewer {
  readonly #game: ZilchGame;
  readonly #actions: readonly Action[];
  readonly #solver: Solver;
  readonly #ledger: Ledger;
  readonly #moments: Moment[] = [];
  readonly #decisions: ReviewedDecision[] = [];
  #open: OpenRoll | null = null;

  constructor(game: ZilchGame) {
    const { rules, seed, realDice, players } = game;
    this.#game = new ZilchGame({ rules, seed, realDice, players: players.map(createPlayer) });
    this.#actions = [...game.actions];
    this.#solver = solverFor(rules, players.length);
    this.#ledger = new (this.#solver.objective === 'win' ? WinLedger : PointsLedger)(this.#solver, game);
  }

  /** Reviews one more action, and returns the share that is done: 1 at the end. */
  work(): number {
    if (this.#moments.length === 0) {
      const start = this.#game.snapshot();
      this.#ledger.open(start, this.#solver.plan(start).roll(0, DICE));
      this.#mark('start', start, [], 0, 0);
    }
    const action = this.#actions[this.#game.actions.length];
    if (action) this.#review(action, this.#game.snapshot(), this.#game.replay(action));
    return action ? this.#game.actions.length / this.#actions.length : 1;
  }

  finish(): Review {
    while (this.work() < 1);
    const players = this.#ledger.accounts();
    const { objective, exact } = this.#solver;
    const [decisions, moments] = [this.#decisions, this.#moments];
    const mistakes = decisions.filter(({ cost }) => cost > PRECISION);
    return { objective, exact, start: players[0]!.start, end: players[0]!.end, players, decisions, mistakes, moments };
  }

  #review(action: Action, before: Snapshot, events: readonly GameEvent[]): void {
    const { pending } = before;
    if (pending.type === 'round' || pending.type === 'over') return;
    const plan = this.#solver.plan(before);
    const end = events.find((event) => event.type === 'end');
    if (pending.type === 'roll' && pending.turn === 0) this.#ledger.startTurn(before, plan.roll(0, DICE));
    if (action.type !== 'keep') this.#judge(action.type === 'bank' ? 'bank' : 'roll', before);
    if (action.type === 'roll') {
      const [dice, { turn }] = [action.dice!, pending];
      const { moves } = advise({ rules: this.#game.rules, position: before, turn, dice });
      this.#open = moves.length > 0 ? { dice, turn, moves, keep: [] } : null;
      this.#mark('roll', before, dice, turn, this.#ledger.book('luck', moves[0]?.value ?? plan.zilch));
    } else if (action.type === 'result' && pending.turn > 0) {
      this.#mark('roll', before, [], pending.turn, this.#ledger.book('luck', plan.zilch));
    } else if (action.type === 'result') {
      const change = this.#ledger.book('unreviewed', plan.bank(action.points) ?? plan.zilch);
      this.#mark('result', before, [], action.points, change);
    }
    for (const event of events) if (event.type === 'keep' && this.#open) this.#open.keep = event.dice;
    if (end) {
      this.#ledger.close(end.winners);
      this.#moments.push({ ...this.#moments.pop()!, values: this.#ledger.values() });
    }
  }

  #judge(action: Move['action'], position: Snapshot): void {
    if (!this.#open) return;
    const { dice, turn, moves, keep } = this.#open;
    this.#open = null;
    if (moves.length === 1) return;
    const played = moves.find((move) => move.action === action && handKey(move.keep) === handKey(keep))!;
    const best = moves[0]!;
    const { seat, round } = position;
    const cost = best.value - played.value;
    this.#decisions.push({ seat, round, dice, played, best, cost, moment: this.#moments.length });
    this.#mark('move', position, dice, turn, this.#ledger.book('skill', played.value));
  }

  #mark(type: Moment['type'], position: Snapshot, dice: readonly number[], turn: number, change: number): void {
    const { seat, round, players } = position;
    const totals = players.map((player) => player.total);
    this.#moments.push({ type, seat, round, totals, dice, turn, values: this.#ledger.values(), change });
  }
}

export function reviewGame(game: ZilchGame): Review {
  return new Reviewer(game).finish();
}
