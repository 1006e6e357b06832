// For this project's own apps: what saved games add up to.

export { readGame, saysFinished } from '../game/saved-game.js';
export { type Aliases, mainName, withAlias, withoutAlias } from '../library/aliases.js';
export { type Kinship, kinshipOf, overruling } from '../library/copies.js';
export { DAILY_RULES, dailyDateOf, dailySeed, mayReview } from '../library/daily.js';
export { beginDaily, countedDaily, isCountedDaily, noteDaily, notesFromOldSaves } from '../library/daily-attempt.js';
export {
  bestStreak,
  type DailyNote,
  type DailyNotes,
  keepsStreak,
  readDailyNotes,
  streakOn,
} from '../library/daily-notes.js';
export { dayBefore, localDate } from '../library/dates.js';
export { digestOf } from '../library/digest.js';
export { drawTables, tableCounts } from '../library/draw.js';
export { type Highlights, highlightsOf } from '../library/highlights.js';
export { peopleHere } from '../library/identities.js';
export { nextOpponent, type Outing, scoreAgainst } from '../library/opponents.js';
export {
  coachedSeatOf,
  isSamePerson,
  isWin,
  ownerOf,
  wasPlayedOnline,
  whoPractises,
  withOwnName,
} from '../library/own-games.js';
export { ALL_TIME, daysBetween, eveningOf, isWithin, type Period, seasonOf } from '../library/periods.js';
export { type PersonRecord, type RulesRecord, recordsOf, standingsHere } from '../library/record.js';
export { featOf, isTested, RECENT_GAMES, type SeatFigures, type Skill, skillOf } from '../library/skill.js';
export { championsOf, type StandingsRow, standingsOf } from '../library/standings.js';
export { type GameResult, type GameSummary, type SeatResult, type SeatSummary, summarise } from '../library/summary.js';
export { isContest } from '../library/tally.js';
export {
  type DailyResult,
  describeDailyRace,
  lateDailyNote,
  noReviewYetNote,
  recordNote,
  shareDaily,
} from '../text/daily.js';
