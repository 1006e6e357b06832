// Text as part of a link's hash, which no server sees. Base64url survives any chat program.
import { t } from '@zilch-dice/engine/wording';
import { Problem } from './problem.js';

export function encodeForLink(text: string): string {
  const bytes = String.fromCharCode(...new TextEncoder().encode(text));
  return btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function decodeFromLink(code: string): string {
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
    return new TextDecoder().decode(bytes);
  } catch {
    throw new Problem(t('The link cannot be read.'));
  }
}

export function linkToRoute(path: string): string {
  return new URL(`#/${path}`, location.href).href;
}
