// For this project's own apps: reading what people give, and refusing what is bad.

export { causeOf, checkArgument, isReason, refuse } from '../base/errors.js';
export { looseKey, plainText, quote } from '../base/plain-text.js';
export { formatBytes } from '../base/read-json.js';
export { REFUSALS } from '../base/refusals.js';
export type { Quantity } from '../base/whole-number.js';
export {
  groupMark,
  parsePoints,
  parseSides,
  parseTarget,
  parseWarRounds,
  parseWholeNumber,
  plainDigits,
} from '../text/read.js';
