import { API_HEADERS } from './headers.js';
import type { Limits } from './limits.js';
import type { Request } from './request.js';

const KEEP_ALIVE_MS = 15_000;

/** Begins server-sent events. They are written directly, since Hono's streams do not show whether the client is reading. */
export function beginStream(request: Request, limits: Limits): void {
  const { incoming, outgoing } = request.env;
  limits.holdStream(request);
  outgoing.writeHead(200, { ...API_HEADERS, 'Content-Type': 'text/event-stream', 'X-Accel-Buffering': 'no' });
  incoming.socket.setKeepAlive(true, KEEP_ALIVE_MS);
}
