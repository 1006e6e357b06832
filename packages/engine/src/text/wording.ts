import { type Filling, fillEnglish, formatNumber, type Values } from '../base/sentence.js';

/** A language for everything that the `text` entry writes and reads. */
export interface MessageCatalogue {
  /** A BCP 47 tag, which `Intl` writes numbers and lists by. */
  readonly locale: string;
  /**
   * Is given an English sentence in ICU's message syntax, and returns it translated and filled in. `context` tells
   * apart sentences that are alike only in English. Where it returns undefined, the English is used.
   */
  translate?(sentence: string, values: Readonly<Record<string, string | number>>, context?: string): string | undefined;
}

let catalogue: MessageCatalogue | null = null;
const numberFormats = new Map<string, Intl.NumberFormat>();

/** Holds for the whole thread. Null goes back to English. An error's `message` is always English. */
export function setMessageCatalogue(next: MessageCatalogue | null): void {
  catalogue = next;
  numberFormats.clear();
}

/** Is given each sentence first, and may say it in another way. */
type Rewording = (sentence: string, values: Values) => string | undefined;

let reword: Rewording | null = null;

/** Holds for the whole thread. It lets an app say "You win" where the engine would write a name. */
export function setRewording(next: Rewording): void {
  reword = next;
}

/** Undefined while there is no catalogue. */
export function currentLocale(): string | undefined {
  return catalogue?.locale;
}

/** A number with so many decimals. A percentage is given in hundredths: 28 for "28%". */
export function writeNumber(value: number, decimals = 0, style: 'decimal' | 'percent' = 'decimal'): string {
  const digits = value.toFixed(decimals);
  if (!catalogue) return digits.replace(/\d+/, (whole) => formatNumber(+whole)) + (style === 'percent' ? '%' : '');
  const key = `${style} ${decimals}`;
  const format =
    numberFormats.get(key) ?? new Intl.NumberFormat(catalogue.locale, { style, minimumFractionDigits: decimals });
  numberFormats.set(key, format);
  return format.format(style === 'percent' ? +digits / 100 : +digits);
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Puts a right-to-left name between Unicode's isolates, so that it does not reorder the figures beside it. Text that
 * has isolates already is left as it is. So is all text while there is no catalogue, since terminals may print them.
 */
export function isolate(text: string): string {
  return catalogue && RIGHT_TO_LEFT.test(text) && !text.includes('\u2068') ? `\u2068${text}\u2069` : text;
}

/** As `t`, for a sentence that comes from a table of refusals, or that another function was given as a literal. */
export function translate(sentence: string, given: Values = {}, context?: string): string {
  const values: Record<string, string | number> = {};
  // Callers may hand over a whole event, of which only these can fill a gap.
  for (const [name, value] of Object.entries(given)) {
    if (typeof value === 'string') values[name] = isolate(value);
    if (typeof value === 'number') values[name] = Math.round(value) + 0;
  }
  return (
    reword?.(sentence, values) ??
    catalogue?.translate?.(sentence, values, context) ??
    fillEnglish(sentence, values, writeNumber)
  );
}

/** A sentence in the reader's language. It must be a literal, so that it can be extracted. Numbers are rounded. */
export function t<Sentence extends string>(
  sentence: Sentence,
  ...[values]: Filling<Sentence, string | number>
): string {
  return translate(sentence, values);
}

/** As `t`, for words that mean something else elsewhere. `context` says what they mean here. */
export function tAs<Sentence extends string>(
  context: string,
  sentence: Sentence,
  ...[values]: Filling<Sentence, string | number>
): string {
  return translate(sentence, values, context);
}
