import { isLoopback } from '@zilch-dice/client';

/** The address that the server gives for sharing, which is empty unless it knows a better one. Null on a static host. */
export function sharedAddress(): string | null {
  return document.querySelector<HTMLMetaElement>('meta[name="zilch-server"]')?.content ?? null;
}

export function ownServer(): string {
  return new URL('./', location.href).href;
}

/** The server as other devices reach it. */
export function serverForOthers(): string {
  return (isLoopback(ownServer()) && sharedAddress()) || ownServer();
}

export const NO_SERVER = 'This copy of Zilch has no server, so it cannot play online.';
