export { type Advice, advise, hint, type RankedMove } from '../coach/advice.js';
export { bankingCard, type Card } from '../coach/card.js';
export { type Judgement, judge } from '../coach/judge.js';
export { type PositionOptions, positionOf } from '../coach/position.js';
export type { Question } from '../coach/question.js';
export type { Accuracy } from '../coach/review/accuracy.js';
export type { Account } from '../coach/review/ledger.js';
export { type Moment, type Review, type ReviewedDecision, Reviewer, reviewGame } from '../coach/review/review.js';
export type { Severity } from '../coach/severity.js';
export { createAnyPlayer } from '../solver/any-player.js';
export type { Effort } from '../solver/method.js';
export { OptimalComputer } from '../solver/optimal-computer.js';
export { PointsComputer } from '../solver/points-computer.js';
export { type BestSets, bestSets, type RankedSet, SetSearch, type SetSearchOptions } from '../solver/sets/best-sets.js';
export {
  Simulation,
  type SimulationOptions,
  type SimulationResult,
  simulate,
} from '../solver/simulation/simulation.js';
export { Solver, type SolverSeats } from '../solver/solver.js';
export { Solvers, solverFor } from '../solver/solvers.js';
export type { TurnPlan } from '../solver/turn/turn-plan.js';
