export { ApiError, apiError, type ErrorBody } from './api-error.js';
export {
  asStanding,
  clubStandings,
  memberAt,
  membersById,
  shareStandings,
  standingsCsv,
  toldApart,
} from './club-standings.js';
export {
  CLUB_FILE,
  CLUB_ID,
  CLUB_LIMITS,
  type ClubFile,
  type ClubGame,
  type ClubInfo,
  type Evening,
  type GameNews,
  type GameOutline,
  isKept,
  type Keeper,
  type LogEntry,
  type Member,
  type MemberRecord,
  type Mend,
  type Receipt,
  type Role,
  type Seating,
  type SentGame,
  type Signature,
  type Standing,
  type Version,
  type WholeGame,
} from './clubs.js';
export { outlineOf } from './game-outline.js';
export {
  clubLink,
  deviceLink,
  isLoopback,
  linkTo,
  readClubLink,
  readDeviceLink,
  readLink,
  readServer,
  type TableAddress,
} from './link.js';
export {
  type ActionMessage,
  type Deed,
  type MyTable,
  type MyTables,
  NEWS,
  type News,
  type OwnName,
  PACES,
  type Pace,
  PUSHED_DEEDS,
  type PushMessage,
  REACTIONS,
  RECENT_TABLES,
  type Reaction,
  type ReactionMessage,
  RUN_HEADER,
  type SeatInfo,
  type SeatNote,
  type ServerInfo,
  type TableInfo,
} from './messages.js';
export { describeDeed, missedReactions, type Seen, unseenDeeds, withSeen } from './missed.js';
export { API_REFUSALS } from './refusals.js';
export { areEnoughToPlay, hostOf, seatToAct } from './roles.js';
export { howLongKept, isYourMove, seriesLine, waitsForYou } from './summaries.js';
export {
  DEED_DAYS,
  KEPT_DAYS,
  LINK_MINUTES,
  PING_MS,
  RECLAIM_DAYS,
  RELAXED_IDLE_SECONDS,
  SILENCE_MS,
  SKIP_AGAIN_SECONDS,
  SKIPS_TO_REMOVE,
} from './timing.js';
