// For this project's own apps: the solver as a service, puzzles and mistakes, and their wording.

export { checkComputers, computersMove } from '../coach/computers-move.js';
export { missedAfter } from '../coach/lessons.js';
export { type Puzzle, stateOf } from '../coach/puzzle.js';
export { checkQuestion, type FullQuestion } from '../coach/question.js';
export { alternativeOf, LESSONS, type Lesson, reasonFor } from '../coach/reason.js';
export { mistakesOf, puzzleOf } from '../coach/review/mistakes.js';
export { hasDecisionToJudge } from '../coach/review/reviewable.js';
export { isCostly } from '../coach/severity.js';
export type { SolveCache } from '../service/solve-cache.js';
export { type Matchup, type Progress, SolverService } from '../service/solver-service.js';
export { ROUNDS_FOR_ASK, simulatedRules } from '../solver/simulation/simulation.js';
export {
  describeObjective,
  explainFigures,
  formatCost,
  formatMoveValue,
  formatValue,
  opalEstimatesNote,
} from '../text/advice.js';
export { describeFirstPlayer } from '../text/card.js';
export {
  describeJudgement,
  describeQuestion,
  describeSituation,
  explainChoice,
  explainJudgement,
} from '../text/practice.js';
export {
  describeGraph,
  describeMistakeCount,
  describeMoment,
  describeUnreviewed,
  explainMistake,
  explainReview,
  nameSeverity,
  reviewFigures,
  WORST_SHOWN,
} from '../text/review.js';
export { describeLesson, describeRung, formatAccuracy, suggestOpponent } from '../text/skill.js';
