export { DIE_KINDS, Die, type DieKind } from './dice/die.js';
export { LoadedDie } from './dice/loaded-die.js';
export type { Random } from './dice/random.js';
export { randomSeed, SeededRandom } from './dice/seeded-random.js';
export { type ErrorCode, ZilchError } from './errors.js';
export { LIMITS, POINT_STEP } from './limits.js';
export { AggressiveComputer } from './players/aggressive-computer.js';
export { Computer } from './players/computer.js';
export { createPlayer } from './players/create-player.js';
export { Human } from './players/human.js';
export { defaultName, isPerson, PLAYER_KINDS, type PlayerKind, type Seat } from './players/kinds.js';
export { cleanName } from './players/names.js';
export { type Decision, Player } from './players/player.js';
export { RemotePlayer } from './players/remote-player.js';
export { StandardComputer } from './players/standard-computer.js';
export { TimidComputer } from './players/timid-computer.js';
export type { Position, Stage, Standing, Turn } from './players/turn.js';
export { DICE, FACES, withoutDice } from './rules/counters.js';
export { PRESET_NAMES, PRESETS, type PresetName } from './rules/presets.js';
export type { Pattern, Score, ScorePart } from './rules/readings.js';
export { findPreset, parseRules, resolveRules, stringifyRules, withEnding } from './rules/resolve-rules.js';
export * from './rules/rules.js';
export { legalKeeps, scoreKeep, scoreRoll, zilchChance } from './rules/scorer.js';
export { loadWar, saveWar } from './war/saved-war.js';
export * from './war/war-game.js';
export { type WarOdds, warOdds } from './war/war-odds.js';
export type { Action } from './zilch/actions.js';
export { DiceSet } from './zilch/dice-set.js';
export * from './zilch/events.js';
export type { Shortfall } from './zilch/match.js';
export type * from './zilch/pending.js';
export { loadGame, SAVE_ENDING, savedActions, saveGame } from './zilch/saved-game.js';
export {
  type PlayerStats,
  playerStats,
  type RankedPlayer,
  ranking,
  type SheetRow,
  scoreSheet,
} from './zilch/score-sheet.js';
export { type GameOptions, type Snapshot, ZilchGame } from './zilch/zilch-game.js';
