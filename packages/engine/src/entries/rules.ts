// For this project's own apps: sets of rules, own dice, and their scoring.

export { dieKey, findDie, keysOfDie, otherNamesOf } from '../dice/catalogue.js';
export {
  type CountedDie,
  countRuns,
  formatDice,
  formatDie,
  readCountedDice,
  readDice,
  readDie,
} from '../dice/dice-list.js';
export { DIE_KINDS } from '../dice/die.js';
export {
  faceName,
  formatWeights,
  hasUnlikeDice,
  isFair,
  kindsOf,
  likenessOf,
  likenessOfSet,
  ORDINARY,
  WILD,
} from '../dice/own-die.js';
export { readStoredDie } from '../dice/stored-die.js';
export { chancesOf } from '../dice/weights.js';
export { findPresetName, PRESET_NAMES } from '../rules/preset-names.js';
export { findPreset } from '../rules/presets.js';
export { mapTurnRules, type NumberLimits, POINTS, TURN_RULES, type TurnRules } from '../rules/rule-keys.js';
export { FINISHES, isInstantWin } from '../rules/rules.js';
export { scaleOf, stepOf } from '../rules/step.js';
export { FACES, facesKey, withoutDice } from '../scoring/counters.js';
export { amongFaces, canShow, diceAt, faceOn } from '../scoring/faces.js';
export { diceForSeats, fullSet, mayPlayDie } from '../scoring/resolve-dice.js';
export { completeRules, playAlike } from '../scoring/resolve-rules.js';
export { type TriedRoll, tryRolls } from '../scoring/try-rolls.js';
export { checkWinnable } from '../scoring/winnable.js';
