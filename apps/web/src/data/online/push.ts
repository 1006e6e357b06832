// Notifications with the page closed. The service worker shows them, in public/notifications.js.
import { currentLocale, t } from '@zilch-dice/engine/wording';
import { describeDeed, PUSHED_DEEDS } from '@zilch-dice/protocol';
import { Problem } from '../../platform/problem.js';
import { keepForOffline } from '../storage/offline-cache.js';
import { tokens, wantsPush } from '../storage/online-notes.js';
import { me } from './me.js';
import { pushKey } from './server.js';

function blockedNote(): string {
  return t('Notifications are blocked for this site. Allow them in the browser’s settings.');
}

/** Only Safari on an iPhone or iPad has `standalone`, which is false outside the Home Screen. */
export function needsHomeScreen(): boolean {
  return isSecureContext && 'standalone' in navigator && !('PushManager' in window);
}

/** Why this browser cannot be notified. Null if it can. */
export function pushProblem(): string | null {
  if (!isSecureContext) return t('Notifications need HTTPS, and this server is on plain HTTP.');
  if (needsHomeScreen()) return t('On an iPhone or iPad, notifications need Zilch on the Home Screen.');
  if (!('PushManager' in window && navigator.serviceWorker)) return t('This browser has no notifications.');
  if (Notification.permission === 'denied') return blockedNote();
  return pushKey() ? null : t('This server sends no notifications.');
}

export function isPushOn(): boolean {
  return wantsPush.value && pushProblem() === null && Notification.permission === 'granted';
}

async function subscribe(): Promise<PushSubscription> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: pushKey() };
  try {
    return await pushManager.subscribe(options).catch(async (error) => {
      // A subscription for another key, as from a server with other data, stands in the way.
      if (error.name !== 'InvalidStateError') throw error;
      await (await pushManager.getSubscription())?.unsubscribe();
      return pushManager.subscribe(options);
    });
  } catch {
    throw new Problem(t('This browser could not reach its notification service, so it cannot be notified.'));
  }
}

/** Leaves the service worker the words of notifications, in the language that is shown. */
export function leaveWords(): Promise<void> {
  const deeds = PUSHED_DEEDS.map((type) => [type, describeDeed({ type, by: '{by}' })]);
  return keepForOffline('notification-words', {
    locale: currentLocale(),
    titles: {
      yourMove: t('Your move in Zilch'),
      started: t('Your game of Zilch has begun'),
      rematch: t('A rematch has begun'),
      ...Object.fromEntries(deeds),
    },
    body: t('With {names}', { names: '{names}' }),
  });
}

/** With these the service worker can call the server while the page is closed. It cannot read local storage. */
function leaveTokens(held: readonly string[]): Promise<void> {
  return keepForOffline('notification-tokens', held);
}

async function register(): Promise<void> {
  await me.setPush((await subscribe()).toJSON());
  await Promise.all([leaveWords(), leaveTokens(tokens.value)]);
}

/** It must be called from a tap, or a browser will not ask for permission. */
export async function turnPushOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') throw new Problem(blockedNote());
  await register();
  wantsPush.value = true;
}

export async function turnPushOff(): Promise<void> {
  await me.setPush(null);
  wantsPush.value = false;
  await leaveTokens([]);
  await (await (await navigator.serviceWorker.ready).pushManager.getSubscription())?.unsubscribe();
}

/** A browser may replace its subscription at any time, and linking a device gives it another token. */
export async function renewPush(): Promise<void> {
  if (isPushOn()) await register();
}
