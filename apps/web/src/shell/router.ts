// Routes live in the hash, so that the app works from any folder of any static host.
import { signal } from '@preact/signals';

const current = (): string[] => location.hash.replace(/^#\/?/, '').split('/');

export const route = signal(current());

export function followHistory(): void {
  if (history.state === null) history.replaceState({ isFirst: true }, '');
  addEventListener('hashchange', () => {
    if (history.state === null) history.replaceState({ isFirst: false }, '');
    route.value = current();
  });
}

export function go(path: string): void {
  history.pushState({ isFirst: false }, '', `#/${path}`);
  route.value = current();
}

/** Goes on without leaving this screen for the back button to return to. */
export function replace(path: string): void {
  history.replaceState({ isFirst: history.state?.isFirst }, '', `#/${path}`);
  route.value = current();
}

/** Goes back, or to `fallback` if the app was opened on this screen. */
export function back(fallback = ''): void {
  if (history.state?.isFirst) replace(fallback);
  else history.back();
}
