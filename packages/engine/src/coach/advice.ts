import { refuse } from '../base/errors.js';
import type { OwnDie } from '../dice/own-die.js';
import { kindsOf } from '../dice/own-die.js';
import { checkState } from '../play/check-state.js';
import type { Move } from '../play/move.js';
import type { GameState, Position, Standing } from '../play/state.js';
import { hasOwnDice, offerOf } from '../play/turn.js';
import { isInstantWin, leastBank, type RulesInput, targetOf } from '../rules/rules.js';
import { scaleOf } from '../rules/step.js';
import { type BankBar, bankBar, headroomOf } from '../scoring/banking.js';
import { diceAt } from '../scoring/faces.js';
import { fullHand, type Hand } from '../scoring/hand.js';
import { keepsFrom, keepsWithin } from '../scoring/keeps.js';
import { riskOf } from '../scoring/risk.js';
import type { Effort } from '../solver/method.js';
import { coursesFrom, inOrder } from '../solver/move-order.js';
import type { Solver } from '../solver/solver.js';
import { DEFAULT_SOLVERS, type Solvers } from '../solver/solvers.js';
import { type Grounds, groundsOf } from './grounds.js';
import type { FullQuestion, Question } from './question.js';
import { checkQuestion, handIn, questionAt } from './question.js';
import type { Measure } from './severity.js';

/** A move with its worth. `ZilchGame.apply` and `advance` take it as it is. */
export interface RankedMove extends Move {
  /** The chance to win, or the turn's expected points with what its result is worth to later turns. */
  readonly value: number;
  /** After the keep: the turn's points, the dice to roll next, and the chance that they zilch. */
  readonly turn: number;
  readonly left: number;
  readonly zilchChance: number;
  readonly hand: Hand;
  /** Only in a game with own dice: the places in the set of the dice to roll next. */
  readonly inHand?: readonly number[];
  /** Only where the mover has own dice: the die that shows each face of `keep`. */
  readonly keptDice?: readonly OwnDie[];
  /** Another move keeps the same faces on other dice, so this one has to be told by its dice. */
  readonly needsNames?: true;
}

/** What a `points` value counts beside the turn's own points. `pace` is the turns saved in a race alone. */
export type Consideration = 'meld' | 'penalty' | 'pace' | 'handOver';

export interface Advice extends Measure {
  readonly exact: boolean;
  /**
   * Best first. Among chances within 1e-6, a bank that wins the game comes first, and then the best for points. There
   * are none after a roll that ends the turn.
   */
  readonly moves: readonly RankedMove[];
  /** Why there is no move, if there is none. */
  readonly outcome: 'zilch' | 'overshoot' | 'instantWin' | null;
  /** Only where the one move is to roll on after a keep: what keeps the turn from being banked. */
  readonly bar?: BankBar;
  /** The value of ending this turn with a zilch. */
  readonly zilchValue: number;
  readonly considers: readonly Consideration[];
  /** Only in a game with own dice: for each of the mover's dice, the place of the first one like it. */
  readonly kinds?: readonly number[];
  /** For explaining it. Only where there is a choice. */
  readonly grounds?: Grounds | undefined;
}

/** A turn once its dice are set aside. */
type Stand = Pick<RankedMove, 'keep' | 'which' | 'keptDice' | 'needsNames' | 'turn' | 'hand'>;

/** Ranks every move after a roll. */
export function advise(question: Question, effort: Effort = 'exact', solvers: Solvers = DEFAULT_SOLVERS): Advice {
  const checked = checkQuestion(question);
  const solver = solvers.at(checked.rules, checked.position, effort);
  return withGrounds(solver, checked.position, answer(solver, checked));
}

/** Ranks the moves that a game is waiting for, by default as the coach would. `state` is the game's, or its snapshot. */
export function hint(
  rules: RulesInput,
  given: GameState,
  effort: Effort = 'coach',
  solvers: Solvers = DEFAULT_SOLVERS,
): Advice {
  const state = checkState(given);
  if (state.phase !== 'turn') refuse('noMove');
  const solver = solvers.at(rules, state, effort);
  const { roll, turnPoints: turn, hand } = state;
  if (offerOf(state) || roll.length > 0)
    return withGrounds(solver, state, answer(solver, { position: state, ...questionAt(state, roll) }));
  return withGrounds(solver, state, rank(solver, state, [{ keep: [], turn, hand }], state.tookOver));
}

export function withGrounds(solver: Solver, position: Position, advice: Advice): Advice {
  return advice.moves.length > 1 ? { ...advice, grounds: groundsOf(solver, position, advice.moves) } : advice;
}

/** The advice of one solver on a question that is known to be sound. */
export function answer(solver: Solver, question: Omit<FullQuestion, 'rules'>): Advice {
  const [{ rules }, { position, dice, turn, offer }] = [solver, question];
  const hand = handIn(rules, question);
  if (offer) {
    const taken = { keep: [], turn: offer.points, hand };
    const advice = rank(solver, position, [{ keep: [], turn: 0, hand: fullHand(rules) }, taken], true);
    return { ...advice, moves: advice.moves.map((move) => (move.turn > 0 ? { ...move, action: 'piggyback' } : move)) };
  }
  if (isInstantWin(rules, dice)) return { ...rank(solver, position, []), outcome: 'instantWin' };
  const mover = position.players[position.seat]!;
  const all = keepsFrom(rules, hand, dice, hasOwnDice(position) ? kindsOf(mover.dice ?? []) : undefined);
  const faceAt = (place: number): number => dice[hand.places.indexOf(place)]!;
  const keeps = keepsWithin(all, headroomOf(rules, mover) - turn).map((keep): Stand => {
    const { dice: faces, which, points } = keep;
    const hasTwin = all.some((other) => other !== keep && other.dice === faces);
    return {
      keep: faces,
      ...(which && { which }),
      ...(which &&
        mover.dice && {
          keptDice: diceAt(
            mover.dice,
            which.toSorted((a, b) => faceAt(a) - faceAt(b)),
          ),
        }),
      ...(hasTwin && { needsNames: true }),
      turn: turn + points,
      hand: keep.next,
    };
  });
  const advice = rank(solver, position, keeps);
  return keeps.length > 0 ? advice : { ...advice, outcome: all.length > 0 ? 'overshoot' : 'zilch' };
}

function rank(solver: Solver, position: Position, keeps: readonly Stand[], mustRoll = false): Advice {
  const { rules, objective } = solver;
  const standing = position.players[position.seat]!;
  const headroom = headroomOf(rules, standing);
  const plan = solver.plan(position);
  const kinds = hasOwnDice(position) && kindsOf(diceAt(standing.dice, fullHand(rules).places));
  const courses = keeps.flatMap(({ hand, turn, ...kept }) =>
    coursesFrom(plan, turn, hand)
      .filter(({ action }) => action === 'roll' || !mustRoll)
      .map((course) => ({ ...kept, ...course })),
  );
  const moves = inOrder(solver, position, courses).map((move): RankedMove => {
    const { hand, turn } = move;
    const zilchChance = riskOf(rules, standing.dice, hand, headroom - turn);
    return { ...move, left: hand.size, zilchChance, ...(kinds && { inHand: hand.places }) };
  });
  const [only, another] = moves;
  const bar = only && !another && only.turn > 0 && !mustRoll && bankBar(rules, standing, only.turn, only.hand);
  return {
    objective,
    scale: scaleOf(rules),
    exact: plan.isExact,
    moves,
    outcome: null,
    ...(bar && { bar }),
    zilchValue: plan.zilch,
    considers: objective === 'points' ? considerations(solver, standing, plan.zilch) : [],
    ...(kinds && { kinds }),
  };
}

function considerations({ rules, seats }: Solver, { melded }: Standing, zilchValue: number): Consideration[] {
  const zilchCosts = Math.round(zilchValue) !== 0;
  const applies: Record<Consideration, boolean> = {
    meld: zilchCosts && leastBank(rules, melded) > leastBank(rules, true),
    penalty: zilchCosts && rules.penalty !== null,
    pace: targetOf(rules) !== null,
    handOver: rules.piggyback && seats > 1,
  };
  return (Object.keys(applies) as Consideration[]).filter((name) => applies[name]);
}
