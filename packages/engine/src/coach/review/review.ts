import { checkArgument } from '../../base/errors.js';
import { playerStats } from '../../game/score-sheet.js';
import type { Step } from '../../game/step.js';
import { ZilchGame } from '../../game/zilch-game.js';
import type { Action } from '../../play/actions.js';
import { isTurnAction } from '../../play/actions.js';
import { totalsOf } from '../../play/end-turn.js';
import type { EndEvent } from '../../play/events.js';
import type { Kept } from '../../play/move.js';
import { isSameKeep, moveEndedBy, NOTHING_KEPT } from '../../play/move.js';
import { victorsOf } from '../../play/order.js';
import type { GameState, Position } from '../../play/state.js';
import { isTurnFresh, offerOf } from '../../play/turn.js';
import { roundsOf, targetOf } from '../../rules/rules.js';
import { scaleOf } from '../../rules/step.js';
import type { Solver } from '../../solver/solver.js';
import { DEFAULT_SOLVERS, type Solvers } from '../../solver/solvers.js';
import { type Advice, answer, type RankedMove, withGrounds } from '../advice.js';
import { judge } from '../judge.js';
import { positionIn } from '../position.js';
import { type FullQuestion, questionAt } from '../question.js';
import { LESSONS, type Rationale, reasonFor } from '../reason.js';
import type { Measure, Severity } from '../severity.js';
import { TurnWorths } from './accuracy.js';
import { type Account, type Ledger, PointsLedger, WinLedger } from './ledger.js';
import { withoutOverruledDice } from './reviewable.js';

/** A point on the graph. */
export interface Moment {
  /** `roll`: dice fell. `move`: a choice was made. `result`: a turn was entered as a total, and is not reviewed. */
  readonly type: 'start' | 'roll' | 'move' | 'result';
  readonly seat: number;
  readonly round: number;
  /** Afterwards, each seat's total. */
  readonly totals: readonly number[];
  readonly dice: readonly number[];
  /** Only in a game with own dice: the places in the mover's set of the dice that show these faces. */
  readonly inHand?: readonly number[] | undefined;
  /** Under `addToTriple`, the dice that were open before these, or that came with an offer. */
  readonly triple?: readonly number[] | undefined;
  /** The turn's points before these dice; for a `result`, the points entered. */
  readonly turn: number;
  readonly isZilch: boolean;
  /** Afterwards, each seat's value. */
  readonly values: readonly number[];
  /** What it did to the mover's value. */
  readonly change: number;
}

/** A roll or an offer after which there was more than one move. */
export interface ReviewedDecision {
  readonly seat: number;
  readonly round: number;
  readonly dice: readonly number[];
  readonly played: RankedMove;
  readonly best: RankedMove;
  readonly cost: number;
  /** Null for a best move. */
  readonly severity: Severity | null;
  /** Why the best move beats the one played. Null for a best move. */
  readonly reason: Rationale | null;
  /** Its place in `moments`. */
  readonly moment: number;
  /** With the game's rules, what to ask `advise` for this decision. */
  readonly question: Omit<FullQuestion, 'rules'>;
}

export interface Review extends Measure {
  /** What a value is: the chance to `win`, the final `total` to expect, or in a race alone the points ahead of `pace`. */
  readonly measure: 'win' | 'total' | 'pace';
  readonly exact: boolean;
  readonly finished: boolean;
  /** Nobody, until the game is finished, or if it had no rival or no score. */
  readonly winners: readonly number[];
  /** Whether it leaves out turns that were played alone, before a rival joined and there was a chance to win or lose. */
  readonly startsAtJoin: boolean;
  /** The first seat's value. */
  readonly start: number;
  readonly end: number;
  readonly players: readonly Account[];
  readonly decisions: readonly ReviewedDecision[];
  /** The decisions that cost more than the solver's precision. */
  readonly mistakes: readonly ReviewedDecision[];
  readonly moments: readonly Moment[];
}

/** A question whose answer has not been seen yet. */
interface OpenQuestion {
  readonly question: ReviewedDecision['question'];
  readonly advice: Advice;
  kept: Kept;
}

/**
 * Tells luck from skill in a game, finished or not, by going through its steps beside the solver. Each move is judged
 * at the table as it then was, by the solver that a hint would have used.
 */
export class Reviewer {
  /** The solver for the first table, which is the only one that can take long. */
  readonly solver: Solver;
  /** The position that the solver has to be ready for. */
  readonly start: Position;
  readonly #solvers: Solvers;
  readonly #last: GameState;
  readonly #steps: readonly Step[];
  readonly #ledger: Ledger;
  readonly #worths = new TurnWorths();
  readonly #moments: Moment[] = [];
  readonly #decisions: ReviewedDecision[] = [];
  readonly #startsAtJoin: boolean;
  /** Who was at the table for the latest step, and its solver. */
  #latest: { seating: string; solver: Solver };
  #isExact: boolean;
  #open: OpenQuestion | null = null;
  #done = 0;

  constructor(game: ZilchGame, solvers: Solvers = DEFAULT_SOLVERS) {
    checkArgument(game instanceof ZilchGame, 'A review takes a ZilchGame.');
    this.#solvers = solvers;
    this.#last = game.state;
    const skipped = stepsAlone(game);
    this.#steps = withoutOverruledDice(game.steps.slice(skipped));
    this.#startsAtJoin = game.steps.slice(0, skipped).some(({ action }) => isTurnAction(action));
    this.start = positionIn(this.#steps.find(({ action }) => isTurnAction(action))?.before ?? game.start);
    this.solver = solvers.at(game.rules, this.start, 'coach');
    this.#latest = { seating: seatingOf(this.start), solver: this.solver };
    this.#isExact = this.solver.exact;
    this.#ledger =
      this.solver.objective === 'win' ? new WinLedger(game.state.players.length) : new PointsLedger(turnsOf(game));
  }

  /** Reviews one more action, and returns the share that is done: 1 at the end. */
  work(): number {
    if (this.#moments.length === 0) {
      this.#ledger.seat(this.solver, this.start, this.solver.plan(this.start).start);
      this.#mark('start', this.start, {});
    }
    const step = this.#steps[this.#done];
    if (!step) return 1;
    if (isTurnAction(step.action)) this.#review(step);
    // An adjustment is nobody's luck or skill, so the table is taken in afresh.
    if (step.action.type === 'adjust') this.#latest = { ...this.#latest, seating: '' };
    if (step.events.some(({ type }) => type === 'bank' || type === 'zilch' || type === 'end')) this.#noteTotals();
    const end = step.events.find((event) => event.type === 'end');
    if (end) this.#close(end, isTurnAction(step.action));
    return ++this.#done / this.#steps.length;
  }

  finish(): Review {
    while (this.work() < 1);
    const players = this.#ledger
      .accounts(this.#last.players.map(({ name }) => name))
      .map((account, seat) => ({ ...account, ...this.#worths.accuracyOf(seat) }));
    const { objective } = this.solver;
    const [decisions, moments] = [this.#decisions, this.#moments];
    const mistakes = decisions.filter(({ severity }) => severity !== null);
    const { start, end } = players[0]!;
    const finished = this.#last.phase === 'over';
    const about = { objective, measure: this.#measure, exact: this.#isExact, startsAtJoin: this.#startsAtJoin };
    const winners = finished ? victorsOf(this.#last) : [];
    return {
      ...about,
      scale: scaleOf(this.#last.rules),
      finished,
      winners,
      start,
      end,
      players,
      decisions,
      mistakes,
      moments,
    };
  }

  get #measure(): Review['measure'] {
    if (this.solver.objective === 'win') return 'win';
    return targetOf(this.solver.rules) === null ? 'total' : 'pace';
  }

  /** Somebody has joined or left. A choice that is still open is asked again, among the moves that are left. */
  #changeSeating(state: GameState, position: Position): void {
    const solver = this.#solvers.at(this.solver.rules, position, 'coach');
    this.#latest = { seating: seatingOf(position), solver };
    this.#isExact &&= solver.exact;
    const { turnPoints: turn, hand, roll: dice } = state;
    const open = isTurnFresh(state) ? null : this.#open;
    let worth = solver.plan(position).roll(turn, hand);
    if (open) {
      const question = { ...open.question, position };
      const advice = answer(solver, question);
      const moves = advice.moves.filter(
        (move) => open.kept === NOTHING_KEPT || isSameKeep(move, open.kept, advice.kinds),
      );
      this.#open = { ...open, question, advice: { ...advice, moves } };
      worth = moves[0]!.value;
    } else if (dice.length > 0) worth = answer(solver, { position, ...questionAt(state, dice) }).moves[0]!.value;
    this.#ledger.seat(solver, position, worth);
  }

  #review({ before, action, events }: Step): void {
    const position = positionIn(before);
    if (seatingOf(position) !== this.#latest.seating) this.#changeSeating(before, position);
    const plan = this.#latest.solver.plan(position);
    const turn = before.turnPoints;
    if (isTurnFresh(before) || this.#moments.length === 1) this.#startTurn(before, position);
    const isZilch = events.some(({ type }) => type === 'zilch');
    const isWholeTurn =
      (action.type === 'result' && !isZilch) ||
      action.type === 'instantWin' ||
      (action.type === 'result' && turn === 0);

    if (isWholeTurn && turn === 0) this.#open = null;
    if (isWholeTurn || (action.auto && isTurnFresh(before))) this.#worths.leaveOut();
    if (action.type !== 'keep') this.#judge(action);
    if (action.type === 'roll') {
      const dice = action.dice!;
      const best = this.#ask({ position, ...questionAt(before, dice) });
      const worth = best?.value ?? (isZilch ? plan.zilch : this.#instantWinWorth(plan.roll(turn, before.hand)));
      this.#mark('roll', position, {
        dice,
        inHand: before.inHand,
        triple: before.hand.triple,
        turn,
        isZilch,
        change: this.#ledger.book('luck', worth),
      });
    } else if (isWholeTurn) {
      const points = action.type === 'result' ? action.points : turn;
      const worth = action.type === 'result' ? plan.result(points) : this.#instantWinWorth(plan.start);
      this.#mark('result', position, { turn: points, isZilch, change: this.#ledger.book('unreviewed', worth) });
    } else if (action.type === 'result') {
      this.#mark('roll', position, { turn, isZilch, change: this.#ledger.book('luck', plan.zilch) });
    }

    for (const event of events) {
      if (event.type === 'keep' && this.#open) this.#open.kept = { keep: event.dice, which: event.which };
      // A keep that lands on an exact target is banked in the same step.
      if (event.type === 'bank') this.#judge({ type: 'bank', auto: action.auto });
    }
  }

  /** In points, an instant win leaves the value as it was. */
  #instantWinWorth(unchanged: number): number {
    return this.solver.objective === 'win' ? 1 : unchanged;
  }

  #startTurn(state: GameState, position: Position): void {
    this.#open = null;
    const best = offerOf(state) ? this.#ask({ position, ...questionAt(state, []) }) : undefined;
    const { solver } = this.#latest;
    const { start, zilch } = solver.plan(position);
    this.#ledger.startTurn(solver, position, best?.value ?? start);
    this.#worths.begin(position.seat, (best?.value ?? start) - zilch);
    // A revised estimate is luck, and has to be booked before the first decision is.
    if (best) this.#ledger.book('luck', best.value);
  }

  /** Opens a question, and returns its best move. */
  #ask(question: OpenQuestion['question']): RankedMove | undefined {
    const advice = answer(this.#latest.solver, question);
    this.#open = advice.moves.length > 1 ? { question, advice, kept: NOTHING_KEPT } : null;
    return advice.moves[0];
  }

  /** Judges the move that this action completes. */
  #judge(action: Action): void {
    if (!this.#open) return;
    const { question, advice, kept } = this.#open;
    const { position, dice, inHand, hand, turn } = question;
    this.#open = null;
    const { played, best, cost, severity } = judge(advice, moveEndedBy(action, kept));
    if (action.auto) {
      this.#ledger.book('others', played.value);
      return;
    }
    const { seat, round } = position;
    const reason = severity && reasonFor(withGrounds(this.#latest.solver, position, advice), played);
    const moment = this.#moments.length;
    if (reason) this.#worths.giveUp(cost, LESSONS[reason.kind]);
    this.#decisions.push({ seat, round, dice, played, best, cost, severity, reason, moment, question });
    // Among equal chances the best move goes by points, so another can be a hair higher. That is not skill.
    if (played.value > best.value) this.#ledger.book('luck', played.value);
    this.#mark('move', position, {
      dice,
      inHand,
      triple: hand?.triple,
      turn,
      change: this.#ledger.book('skill', played.value),
    });
  }

  /** The step that is being reviewed has ended a turn, so the latest moment shows the totals that it left. */
  #noteTotals(): void {
    const totals = this.#totalsAt(this.#steps[this.#done + 1]?.before ?? this.#last);
    this.#moments.push({ ...this.#moments.pop()!, totals });
  }

  /** For everyone who ever sat at the table. */
  #totalsAt({ players }: Position): number[] {
    return this.#last.players.map((_, seat) => players[seat]?.total ?? 0);
  }

  #close({ winners }: EndEvent, wasPlayedOut: boolean): void {
    const shares = this.#last.players.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
    if (this.#measure === 'win') this.#ledger.moveTo(shares, wasPlayedOut ? 'luck' : 'others');
    if (this.#measure === 'total') this.#ledger.moveTo(totalsOf(this.#last), 'others');
    this.#moments.push({ ...this.#moments.pop()!, values: this.#ledger.values() });
  }

  #mark(type: Moment['type'], position: Position, facts: Partial<Moment>): void {
    const [{ seat, round }, totals, values] = [position, this.#totalsAt(position), this.#ledger.values()];
    this.#moments.push({ type, seat, round, totals, dice: [], turn: 0, isZilch: false, values, change: 0, ...facts });
  }
}

function seatingOf({ players }: Position): string {
  return players.map(({ hasLeft }) => Boolean(hasLeft)).join();
}

/** The steps that one player took for points before a rival joined. They cannot be added to chances to win. */
function stepsAlone({ rules, start, steps }: ZilchGame): number {
  if (rules.end === 'ask' || start.players.length > 1) return 0;
  return Math.max(
    0,
    steps.findIndex(({ before, action }) => isTurnAction(action) && before.players.length > 1),
  );
}

/** By seat, the turns that the rules give. Where the table chooses when to stop, they are the turns that were begun. */
function turnsOf({ rules, start, state, events }: ZilchGame): number[] {
  const rounds = roundsOf(rules);
  return state.players.map((_, seat) => {
    if (rounds !== null) return rounds - start.round + 1;
    return playerStats(events, seat).turns + Number(state.seat === seat && !isTurnFresh(state));
  });
}

export function reviewGame(game: ZilchGame): Review {
  return new Reviewer(game).finish();
}
