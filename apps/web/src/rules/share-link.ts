import { parseRules, type Rules, ZilchError } from '@zilch-dice/engine';

/** The whole rules file travels in the hash, so no server ever sees it. Base64url survives any chat program. */
export function shareLink(rules: Rules): string {
  const bytes = String.fromCharCode(...new TextEncoder().encode(JSON.stringify(rules)));
  const encoded = btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return new URL(`#/shared/${encoded}`, location.href).href;
}

export function readShared(encoded: string): Rules {
  let text: string;
  try {
    const bytes = Uint8Array.from(atob(encoded.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
      byte.charCodeAt(0),
    );
    text = new TextDecoder().decode(bytes);
  } catch {
    throw new ZilchError('BAD_RULES', 'Its code cannot be read.');
  }
  return parseRules(text);
}
