// Routes live in the hash, so that the app works from any folder of any static host.
import { signal } from '@preact/signals';
import { moveOnFromNotice } from './messages.js';

/** A link that is copied from a chat may bring a sentence's punctuation with it. The escapes are of > » 。 ！ ） ， ？. */
const PUNCTUATION = /([.,!?)]|%3E|%C2%BB|%E3%80%82|%EF%BC%(81|89|8C|9F))+$/;

const current = (): string[] => location.hash.replace(PUNCTUATION, '').replace(/^#\/?/, '').split('/');

/** What a screen is given of its route, `#/NAME/id/...rest`. */
export interface RouteProps {
  readonly id: string;
  readonly rest: readonly string[];
}

export const route = signal(current());

function followHash(): void {
  const [before, now] = [route.peek(), current()];
  // A screen is named by two words, and a club's pages by three.
  const words = now[0] === 'club' ? [0, 1, 2] : [0, 1];
  if (words.some((at) => before[at] !== now[at])) moveOnFromNotice();
  route.value = now;
}

function newEntry(isFirst: boolean): object {
  return { isFirst, id: Math.random().toString(36).slice(2) };
}

/** Tells this entry of the browser's history from every other. */
export function entryId(): string {
  return history.state?.id ?? '';
}

export function followHistory(): void {
  if (history.state === null) history.replaceState(newEntry(true), '');
  // This comes with the press on a link. `hashchange` comes later, and the old screen would take input meanwhile.
  addEventListener('popstate', () => {
    if (history.state === null) history.replaceState(newEntry(false), '');
    followHash();
  });
}

export function go(path: string): void {
  history.pushState(newEntry(false), '', `#/${path}`);
  followHash();
}

/** Goes on without leaving this screen for the back button to return to. */
export function replace(path: string): void {
  history.replaceState(newEntry(history.state?.isFirst), '', `#/${path}`);
  followHash();
}

/** Goes back, or to `fallback` if the app was opened on this screen. */
export function back(fallback = ''): void {
  if (history.state?.isFirst) replace(fallback);
  else history.back();
}

/** Makes the address say what the screen now shows, and leaves the screen alone. Safari refuses a rapid run of these. */
export function showAddress(path: string): void {
  history.replaceState(history.state, '', `#/${path}`);
}
