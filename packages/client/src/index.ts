export { Api, ApiError } from './api.js';
export * from './link.js';
export * from './protocol.js';
export * from './roles.js';
export { type Connection, Room, type RoomOptions } from './room.js';
