import { type Refusal, refuse, ZilchError } from '../base/errors.js';
import { FINEST_STEP, LIMITS } from '../base/limits.js';
import { plainText, quote } from '../base/plain-text.js';
import { type Quantity, wantedNumber } from '../base/whole-number.js';
import { faceName, WILD } from '../dice/own-die.js';
import type { Rules } from '../rules/rules.js';
import { stepOf } from '../rules/step.js';
import { checkDice } from '../scoring/faces.js';
import { writeNumber } from './wording.js';

/** No separators, thousands (100,000), or lakhs (1,00,000). */
const WHOLE_NUMBER = /^[-+]?(\d+|[1-9]\d{0,2}([, _'’]\d{3})+|[1-9]\d?(,\d\d)+,\d{3})$/;

/** Unicode keeps each script's digits together and in order, from 0. */
function valueOfDigit(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return before % 10;
}

/** Full-width forms become plain ones. Powers and fractions are left, as 10² is not 102. */
function narrowed(text: string): string {
  return plainText(text).replace(/\P{No}+/gu, (run) => run.normalize('NFKC'));
}

/** Text with any script's digits, minus signs and separators in their ASCII forms. */
export function plainDigits(text: string): string {
  return narrowed(text)
    .replace(/\p{Nd}/gu, (digit) => String(valueOfDigit(digit)))
    .replace(/[−\p{Pd}]/gu, '-')
    .replace(/[\u066c\u060c]/g, ',')
    .replace(/\u066b/g, '.');
}

/** Reads faces as people type them: "115", "1 1 5", "1,1,5" or "1-1-5". A wild face is "w" or "★". */
export function parseDice(text: string): number[] {
  const faces = plainDigits(text)
    .toLowerCase()
    .replaceAll('★', 'w')
    .replace(/(?<=\w)-(?=\w)|[\s,;]/g, '');
  if (!/^[1-6w]*$/.test(faces)) refuse('notDice', { text: quote(text) });
  const dice = [...faces].map((face) => (face === faceName(WILD) ? WILD : Number(face)));
  checkDice(dice);
  return dice;
}

/** Reads a whole number in any script's digits. A refusal says what is wrong with it, and then what is wanted. */
export function parseWholeNumber(text: string, least: number, most: number, what: Quantity, step = 1): number {
  const wanted = wantedNumber(least, most, what, step);
  const value = readInteger(text, wanted);
  const about = { text: quote(text), wanted };
  if (value < least) refuse(value < 0 && least >= 0 ? 'negativeNumber' : 'numberTooSmall', about);
  if (value > most) refuse('numberTooLarge', about);
  const below = Math.floor(value / step) * step;
  if (below !== value) refuse('offStep', { ...about, below, above: below + step });
  return value;
}

/** As `parseWholeNumber`, for points in a game under these rules. */
export function parsePoints(rules: Rules, text: string, least: number, most: number, what: Quantity): number {
  return parseWholeNumber(text, least, most, what, stepOf(rules));
}

export function parseTarget(text: string, what: Quantity = 'target'): number {
  return parseWholeNumber(text, FINEST_STEP, LIMITS.target, what, FINEST_STEP);
}

export function parseWarRounds(text: string, what: Quantity = 'roundsNumber'): number {
  return parseWholeNumber(text, 1, LIMITS.warRounds, what);
}

export function parseSides(text: string): number {
  return parseWholeNumber(text, 2, LIMITS.sides, 'sides');
}

/** The one of the comma and the point that is not the reader's decimal mark, and so only groups digits. */
export function groupMark(): ',' | '.' {
  return writeNumber(0, 1).includes(',') ? '.' : ',';
}

/** Where the reader's decimal mark is a comma, commas and points change places, so that 10.000 is ten thousand. */
function withEnglishMarks(digits: string): string {
  return groupMark() === '.' ? digits.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.')) : digits;
}

function readInteger(text: string, wanted: Refusal): number {
  const digits = withEnglishMarks(plainDigits(text)).replace(/^([-+]) /, '$1');
  if (digits === '') throw new ZilchError(wanted);
  const about = { text: quote(text), wanted };
  if (!/^[-+]?[\d.,][\d., _'’]*$/.test(digits) || !/\d/.test(digits)) refuse('notNumber', about);
  // One script's digit can look like another's: a Bengali 4 is much like an 8.
  const zeros = narrowed(text)
    .match(/\p{Nd}/gu)
    ?.map((digit) => (digit.codePointAt(0) ?? 0) - valueOfDigit(digit));
  if (new Set(zeros).size > 1) refuse('mixedDigits', about);
  if (WHOLE_NUMBER.test(digits)) return Number(digits.replace(/[^\d-]/g, '')) + 0;
  if (/^[-+]?[1-9]\d{0,2}(\.\d{3})+$/.test(digits))
    refuse('maybeDecimal', { ...about, plain: digits.replaceAll('.', '') });
  return refuse(/^[^.]*\.\d+$|^[-+]?\d+,\d$/.test(digits) ? 'hasDecimals' : 'badGrouping', about);
}
