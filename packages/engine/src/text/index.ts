export { looseKey, plainText, quote } from '../plain-text.js';
export { formatBytes } from '../read-json.js';
export * from './advice.js';
export * from './format.js';
export * from './game.js';
export * from './help.js';
export * from './read.js';
export { describeScore, namePart } from './score.js';
export * from './war.js';
