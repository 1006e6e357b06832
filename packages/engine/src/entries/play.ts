// For this project's own apps: questions about a game in play, its moves and its seats.

export { nextAction } from '../game/game-turn.js';
export { guessDice, likeliestOrder, mayBeRolled } from '../game/guess-dice.js';
export { mayFillIn, runningTotals } from '../game/score-sheet.js';
export { rematchOrder, rematchSeats, rollForOrder } from '../game/who-starts.js';
export { isTurnAction } from '../play/actions.js';
export { totalsOf } from '../play/end-turn.js';
export { endsTurn, type Overshoot } from '../play/events.js';
export { isMove, isSameKeep, isSameMove, type Kept, keepAction } from '../play/move.js';
export { cleanName, distinctNames } from '../play/names.js';
export { countStaying, hasAnyScore, victorsOf } from '../play/order.js';
export { firstState } from '../play/start-state.js';
export { barOf, diceSetOf, hasOwnDice, isTurnFresh, offerOf, overshootOf, roomLeft } from '../play/turn.js';
export { isUnusualTotal } from '../play/turn-rules.js';
export {
  type ComputerKind,
  isKnownComputer,
  isOpal,
  isPerson,
  LADDER,
  needsSolver,
  PLAYER_KINDS,
} from '../players/kinds.js';
export { figuresOf } from '../players/player.js';
export { viewOf } from '../table/table.js';
