import { refuse } from '../base/errors.js';
import { quote } from '../base/plain-text.js';

/** Whether it is a day of the calendar, written as YYYY-MM-DD. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

export function checkDate(text: string): string {
  return isDate(text) ? text : refuse('notDate', { text: quote(String(text)) });
}
