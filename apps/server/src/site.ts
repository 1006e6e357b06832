import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { SAFE_HEADERS } from './api/headers.js';
import type { Env, Request } from './api/request.js';

const ROOT = fileURLToPath(new URL('dist', import.meta.resolve('@zilch-dice/web/package.json')));

/** Serves the web app. `sharedAddress` is where other devices reach this server, if they can. */
export function createSite(sharedAddress: () => string | null): Hono<Env> {
  // This tag tells the app that it has a server, which on a static host it has not.
  const page = (request: Request): Response => {
    const tag = `<meta name="zilch-server" content="${sharedAddress() ?? ''}" />`;
    return request.html(readFileSync(join(ROOT, 'index.html'), 'utf8').replace('</head>', `${tag}</head>`));
  };
  return new Hono<Env>()
    .use(async (request, next) => {
      for (const [name, value] of Object.entries(SAFE_HEADERS)) request.env.outgoing.setHeader(name, value);
      await next();
      const isHashed = request.req.path.startsWith('/assets/') && request.res.ok;
      request.header('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
    })
    .use(compress())
    .get('/', page)
    .get('/index.html', page)
    .get('*', serveStatic({ root: ROOT }));
}
