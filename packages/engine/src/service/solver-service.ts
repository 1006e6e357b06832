import { cached } from '../base/cached.js';
import { type Advice, advise, hint } from '../coach/advice.js';
import { bankingCard, type Card } from '../coach/card.js';
import { checkComputers, computersMove } from '../coach/computers-move.js';
import { positionOf } from '../coach/position.js';
import { freshPuzzle } from '../coach/practice.js';
import type { Puzzle } from '../coach/puzzle.js';
import type { Question } from '../coach/question.js';
import { checkQuestion } from '../coach/question.js';
import type { Lesson } from '../coach/reason.js';
import type { Account } from '../coach/review/ledger.js';
import { type Review, Reviewer } from '../coach/review/review.js';
import { AccuracyTrial, type Yardsticks, yardsticksOf } from '../coach/yardsticks.js';
import type { DiceInput } from '../dice/dice-list.js';
import { openGame } from '../game/saved-game.js';
import { ZilchGame } from '../game/zilch-game.js';
import { DAILY_RULES, dailySeed } from '../library/daily.js';
import { countedDaily } from '../library/daily-attempt.js';
import type { DailyNote } from '../library/daily-notes.js';
import { digestOf, type SeatDigest } from '../library/digest.js';
import type { Move } from '../play/move.js';
import type { GameState, Position, Seat } from '../play/state.js';
import { hasOwnDice, moverOf } from '../play/turn.js';
import { isOpal } from '../players/kinds.js';
import type { Player } from '../players/player.js';
import type { Rules } from '../rules/rules.js';
import { finishOf, roundsOf } from '../rules/rules.js';
import type { SeatDice } from '../scoring/resolve-dice.js';
import { diceForSeats, resolveDice } from '../scoring/resolve-dice.js';
import { playerFor } from '../solver/any-player.js';
import type { Effort } from '../solver/method.js';
import { OptimalComputer } from '../solver/optimal-computer.js';
import type { BestSets } from '../solver/sets/best-sets.js';
import { SetSearch } from '../solver/sets/best-sets.js';
import { Simulation, type SimulationResult } from '../solver/simulation/simulation.js';
import type { Solver, SolverSeats } from '../solver/solver.js';
import { Solvers } from '../solver/solvers.js';
import { cacheKey, pack, type SolveCache, unpack } from './solve-cache.js';

export interface Progress {
  readonly job: 'solve' | 'review' | 'simulate' | 'search';
  /** The share that is done: 1 at the end. */
  readonly done: number;
}

export interface ServiceHost {
  readonly cache: SolveCache;
  /** Lets the thread hear other requests. */
  pause(): Promise<void>;
  report(progress: Progress): void;
}

/** How Opal plays at a table. A `slow` table has an exact answer, but she plays by the estimate. */
export type OpalsPlay = 'exact' | 'estimate' | 'slow';

export interface Solution {
  readonly card: Card;
  readonly firstPlayerWins: number | null;
}

/** The first seat's chance to win. */
export interface Matchup {
  readonly movingFirst: number;
  readonly movingSecond: number;
  readonly exact: boolean;
}

const SOLVERS_KEPT = 6;
const SLICE_MS = 25;
/** The first hint waits this long for the exact answer, and then gives the estimate. Own dice always take longer. */
const HINT_PATIENCE_MS = 300;

/**
 * All that the apps ask of the solver, as calls that take and give plain data, to run in a worker. Long jobs run in
 * slices, so that a hint is answered in the middle of a solve, and what is solved is stored.
 */
export class SolverService {
  readonly #host: ServiceHost;
  readonly #solvers = new Solvers(SOLVERS_KEPT);
  readonly #restored = new WeakMap<Solver, Promise<void>>();
  /** The solvers whose first hint has had its wait. */
  readonly #waitedFor = new WeakSet<Solver>();
  /** Long jobs take their slices in turn, so that a request waits for one slice however many jobs there are. */
  #slices: Promise<unknown> = Promise.resolve();
  readonly #measuring = new Map<string, Promise<Yardsticks>>();
  #search: SetSearch | undefined;

  constructor(host: ServiceHost) {
    this.#host = host;
  }

  /** Throws the reason if Opal cannot play these rules. */
  howOpalPlays(rules: Rules, seats: SolverSeats): OpalsPlay {
    if (this.#solvers.for(rules, seats, 'play').exact) return 'exact';
    const { objective, exact } = this.#solvers.for(rules, seats, 'exact');
    return objective === 'win' && exact ? 'slow' : 'estimate';
  }

  /** Throws the reason if Opal or Pia has a seat, and cannot play at this table. */
  checkComputers(rules: Rules, seats: readonly Seat[]): void {
    checkComputers(rules, seats, this.#solvers);
  }

  /** The move of Opal or Pia, however long it takes. */
  async move(state: GameState): Promise<Move> {
    if (isOpal(moverOf(state))) await this.prepare(state);
    return computersMove(state, 'play', this.#solvers);
  }

  /** Solves all that the rest of a game can need, for Opal or for the coach. */
  prepare(state: GameState, effort: Effort = 'play'): Promise<void> {
    return this.#solve(this.#solvers.at(state.rules, state, effort), state);
  }

  /** Advice, however long it takes. */
  async hint(state: GameState, effort: Effort = 'play'): Promise<Advice> {
    await this.prepare(state, effort);
    return hint(state.rules, state, effort, this.#solvers);
  }

  /** Gets the coach ready before it is asked: first the estimate, and then the exact answer. */
  async prepareCoach(state: GameState): Promise<void> {
    await this.prepare(state, 'estimate');
    await this.prepare(state, 'coach');
  }

  /** The coach's advice without a wait. While it is not `isFinal` it is the estimate, and the exact solve goes on. */
  async quickHint(state: GameState): Promise<{ advice: Advice; isFinal: boolean }> {
    const solver = this.#solvers.at(state.rules, state, 'coach');
    const until = Date.now() + (this.#waitedFor.has(solver) || hasOwnDice(state) ? 0 : HINT_PATIENCE_MS);
    this.#waitedFor.add(solver);
    await this.#restore(solver);
    let isFinal = solver.work(state) === 1;
    const solved = this.#solve(solver, state, !isFinal).then(() => {
      isFinal = true;
    });
    if (solver.objective === 'points' || !solver.exact) await solved;
    while (!isFinal && Date.now() < until) await this.#host.pause();
    return { advice: hint(state.rules, state, isFinal ? 'coach' : 'estimate', this.#solvers), isFinal };
  }

  async advise(question: Question, effort: Effort): Promise<Advice> {
    const { rules, position } = checkQuestion(question);
    await this.#solve(this.#solvers.at(rules, position, effort), position);
    return advise(question, effort, this.#solvers);
  }

  /** The coach's advice, and whether a longer solve has a better answer. */
  async promptAdvice(question: Question): Promise<{ advice: Advice; canBeBettered: boolean }> {
    const advice = await this.advise(question, 'coach');
    const { rules, position } = checkQuestion(question);
    const [prompt, slow] = [this.#solvers.at(rules, position, 'coach'), this.#solvers.at(rules, position, 'exact')];
    return { advice, canBeBettered: !advice.exact && slow !== prompt && slow.exact };
  }

  card(rules: Rules, dice?: SeatDice): Card {
    return bankingCard(rules, dice);
  }

  /** The first player's card and their chance, which is exact however long that takes. */
  async solution(rules: Rules, dice: readonly SeatDice[] = []): Promise<Solution> {
    const solver = this.#solvers.for(rules, diceForSeats(dice, 2));
    if (solver.objective === 'win' && solver.exact) await this.#solve(solver);
    return { card: bankingCard(rules, dice[0]), firstPlayerWins: solver.firstPlayerWins };
  }

  /** One set of dice against another, both played perfectly. Null under rules with no end to win at. */
  async matchup(rules: Rules, dice: readonly [SeatDice, SeatDice], effort: Effort): Promise<Matchup | null> {
    const solver = this.#solvers.for(rules, dice, effort);
    if (solver.objective !== 'win') return null;
    const start = positionOf({ rules });
    // Where it makes no difference to the rules who began, one solve has both answers.
    const isEven = roundsOf(rules) === null && finishOf(rules) !== 'round';
    const other = isEven ? solver : this.#solvers.for(rules, dice.toReversed(), effort);
    for (const it of new Set([solver, other])) await this.#solve(it);
    const movingSecond = 1 - other.plan({ ...start, seat: Number(isEven) }).start;
    return { movingFirst: solver.plan(start).start, movingSecond, exact: solver.exact && other.exact };
  }

  /** Null if another search was begun before this one ended. */
  async bestSets(rules: Rules, own: DiceInput): Promise<BestSets | null> {
    const search = new SetSearch({ rules, own });
    this.#search = search;
    await this.#run('search', () => (this.#search === search ? search.work() : 1));
    return this.#search === search ? search.finish() : null;
  }

  /** Throws the reason if these dice cannot be played. That can take too long to find out on an app's own thread. */
  checkDice(rules: Rules, dice: readonly SeatDice[]): void {
    for (const set of dice) resolveDice(set, rules);
  }

  review(savedGame: string): Promise<Review> {
    return this.#review(openGame(savedGame));
  }

  async digest(savedGame: string): Promise<SeatDigest[]> {
    const game = openGame(savedGame);
    return digestOf(game, await this.#review(game));
  }

  /** `missed` is the lessons that this person has got wrong. `dice` are theirs, and then the rival's. */
  async freshPuzzle(
    rules: Rules,
    seed: string,
    missed: readonly string[] = [],
    dice: readonly SeatDice[] = [],
    focus?: Lesson,
  ): Promise<Puzzle | null> {
    await this.#solve(this.#solvers.for(rules, diceForSeats(dice, 2), 'coach'));
    return freshPuzzle(rules, seed, this.#solvers, missed, dice, focus);
  }

  /** Each computer's accuracy under these rules, alone or with a rival. It is measured once, and then stored. */
  async yardsticks(rules: Rules, hasRival: boolean): Promise<Yardsticks> {
    const solver = this.#solvers.for(rules, hasRival ? 2 : 1, 'coach');
    const key = `accuracy ${hasRival} ${cacheKey(solver)}`;
    const measure = async (): Promise<Yardsticks> => {
      const bytes = await this.#host.cache.read(key).catch(() => undefined);
      const stored = bytes && unpack(key, bytes);
      if (stored) return yardsticksOf(stored);
      await this.#solve(solver);
      const trial = new AccuracyTrial(rules, hasRival, this.#solvers);
      await this.#run('review', () => trial.work());
      await this.#host.cache.write(key, pack(key, trial.accuracies)).catch(() => undefined);
      return yardsticksOf(trial.accuracies);
    };
    return cached(this.#measuring, key, () => measure().finally(() => this.#measuring.delete(key)));
  }

  /** The attempt that counts at a day's game, beside what Opal makes from the same seed. */
  async dailyResult(
    date: string,
    note: DailyNote,
  ): Promise<{ date: string; points: number; cost: number; accuracy: number; opal: number }> {
    const [{ cost, accuracy }] = (await this.#review(countedDaily(date, note))).players as [Account];
    const game = new ZilchGame({
      players: [new OptimalComputer(undefined, this.#solvers)],
      rules: DAILY_RULES,
      seed: dailySeed(date),
    });
    game.play();
    return { date, points: note.points, cost, accuracy: accuracy ?? 1, opal: game.player.total };
  }

  /** A caller on this thread may give `ownPlayers`, by seat, to play in the place of a kind. */
  async simulate(
    options: { seats: readonly Seat[]; games: number; rules: Rules; seed: string },
    ownPlayers: readonly (Player | undefined)[] = [],
  ): Promise<SimulationResult> {
    const { seats, ...rest } = options;
    const players = seats.map((seat, at) => ownPlayers[at] ?? playerFor(seat, this.#solvers));
    const dice = seats.map((seat) => seat.dice);
    const simulation = new Simulation({ ...rest, players, dice });
    const hasOpal = seats.some(isOpal);
    for (const first of hasOpal ? dice.keys() : []) {
      await this.#solve(this.#solvers.for(simulation.rules, [...dice.slice(first), ...dice.slice(0, first)], 'play'));
    }
    // Reading the clock after each of the quickest games would slow them.
    await this.#run('simulate', () => simulation.work(hasOpal || ownPlayers.some(Boolean) ? 1 : 200));
    return simulation.finish();
  }

  async #review(game: ZilchGame): Promise<Review> {
    const reviewer = new Reviewer(game, this.#solvers);
    await this.#solve(reviewer.solver, reviewer.start);
    await this.#run('review', () => reviewer.work());
    return reviewer.finish();
  }

  /** A cache that fails, here or in `#restore`, costs only a second solve. `hasBegun`: a slice has just been done. */
  async #solve(solver: Solver, position?: Position, hasBegun = false): Promise<void> {
    await this.#restore(solver);
    if (!hasBegun && solver.work(position) === 1) return;
    await this.#run('solve', () => solver.work(position));
    const key = cacheKey(solver);
    if (solver.solved) await this.#host.cache.write(key, pack(key, solver.solved)).catch(() => undefined);
  }

  #restore(solver: Solver): Promise<void> {
    const read = async (key: string): Promise<void> => {
      const bytes = solver.solved && (await this.#host.cache.read(key).catch(() => undefined));
      const solved = bytes && unpack(key, bytes);
      if (solved) solver.solved = solved;
    };
    return cached(this.#restored, solver, () => read(cacheKey(solver)));
  }

  async #run(job: Progress['job'], work: () => number): Promise<void> {
    let done = 0;
    const slice = (): Promise<void> => {
      const until = Date.now() + SLICE_MS;
      do done = work();
      while (done < 1 && Date.now() < until);
      this.#host.report({ job, done });
      return this.#host.pause();
    };
    while (done < 1) {
      const taken = this.#slices.then(slice);
      this.#slices = taken.catch(() => undefined);
      await taken;
    }
  }
}
