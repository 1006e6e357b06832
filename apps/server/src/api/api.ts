import { ZilchError } from '@zilch-dice/engine';
import type { ServerInfo } from '@zilch-dice/protocol';
import { ApiError, apiError } from '@zilch-dice/protocol';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { API_HEADERS } from './headers.js';
import { type Env, mostBodyBytes, type Request } from './request.js';

const RETRY_AFTER_SECONDS: Readonly<Record<string, string>> = {
  tooManyOpen: '30',
  busy: '5',
  clubBusy: '5',
  tooManyReactions: '10',
};

/** Whether a browser sent this from another site's page. Other clients name no origin, and are let through. */
function isCrossOrigin({ req }: Request): boolean {
  const [site, origin] = [req.header('Sec-Fetch-Site'), req.header('Origin')];
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  return origin !== undefined && origin.replace(/^https?:\/\//, '') !== req.header('Host');
}

function apiErrorOf(error: Error): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof ZilchError && error.code !== 'BAD_SAVE' && error.code !== 'NEWER_SAVE') {
    const code = error.code === 'CANNOT_SOLVE' ? 'BAD_RULES' : error.code;
    const status = ['BAD_RULES', 'BAD_PLAYERS', 'BAD_DICE'].includes(code) ? 400 : 422;
    return new ApiError(status, { ...error, message: error.message, code });
  }
  console.error(error);
  return apiError('failed');
}

/** `online` is the routes about tables and people, or else why there are none. */
export function createApi(about: Omit<ServerInfo, 'problem'>, online: Hono<Env> | ApiError): Hono<Env> {
  const problem = online instanceof ApiError ? online : null;
  return new Hono<Env>()
    .use((request, next) => {
      for (const [name, value] of Object.entries(API_HEADERS)) request.env.outgoing.setHeader(name, value);
      if (isCrossOrigin(request)) throw apiError('crossOrigin');
      const maxSize = mostBodyBytes(request.req.path);
      const tooLarge = (): never => {
        throw apiError('tooLarge', { kilobytes: Math.floor(maxSize / 1024) });
      };
      // `bodyLimit` costs more than a move does, so it is used only for a body with no stated length.
      if (request.req.header('Transfer-Encoding')) return bodyLimit({ maxSize, onError: tooLarge })(request, next);
      return Number(request.req.header('Content-Length')) > maxSize ? tooLarge() : next();
    })
    .get('/server', (request) => request.json({ ...about, problem: problem?.message ?? null } satisfies ServerInfo))
    .route('/', online instanceof Hono ? online : new Hono<Env>())
    .all('*', () => {
      throw problem ?? apiError('noRoute');
    })
    .onError((error, request) => {
      // A client that hangs up in the middle of its body is no fault of the server's.
      if (request.env.incoming.errored) return request.body(null, 400);
      const refused = apiErrorOf(error);
      const seconds = RETRY_AFTER_SECONDS[refused.reason];
      if (seconds) request.header('Retry-After', seconds);
      return request.json(refused, refused.status as ContentfulStatusCode);
    });
}
