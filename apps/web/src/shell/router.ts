// Routes live in the hash, so that the app works from any folder of any static host.
import { signal } from '@preact/signals';

const current = (): string[] => location.hash.replace(/^#\/?/, '').split('/');

export const route = signal(current());

function newEntry(isFirst: boolean): object {
  return { isFirst, id: Math.random().toString(36).slice(2) };
}

/** Tells this entry of the browser's history from every other. */
export function entryId(): string {
  return history.state?.id ?? '';
}

export function followHistory(): void {
  if (history.state === null) history.replaceState(newEntry(true), '');
  addEventListener('hashchange', () => {
    if (history.state === null) history.replaceState(newEntry(false), '');
    route.value = current();
  });
}

export function go(path: string): void {
  history.pushState(newEntry(false), '', `#/${path}`);
  route.value = current();
}

/** Goes on without leaving this screen for the back button to return to. */
export function replace(path: string): void {
  history.replaceState(newEntry(history.state?.isFirst), '', `#/${path}`);
  route.value = current();
}

/** Goes back, or to `fallback` if the app was opened on this screen. */
export function back(fallback = ''): void {
  if (history.state?.isFirst) replace(fallback);
  else history.back();
}
