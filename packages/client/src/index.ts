export { Api } from './api.js';
export { ClubApi, type GameFilter } from './clubs/club-api.js';
export {
  type ClubNotes,
  clubAsKnown,
  type GameNote,
  randomId,
  randomSecret,
  seatingOf,
  stampOf,
} from './clubs/club-notes.js';
export { type ClubShelf, DeviceClub } from './clubs/device-club.js';
export { followClub } from './clubs/follow-club.js';
export { importClub } from './clubs/import-club.js';
export { checkSameHost, findServer, isSameHost } from './find-server.js';
export { type Connection, connectionNews, Follower, gameReplacedNews } from './follower.js';
export { Me } from './me.js';
export { ifRefused } from './request.js';
export { until } from './until.js';
