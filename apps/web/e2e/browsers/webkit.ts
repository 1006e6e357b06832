// Debian's WebKitGTK in the shape of a Playwright browser. Playwright can only attach to one page of a stock WebKit,
// through its inspector, so each context here is a process with one window. Its clicks and keys are made by script.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { type BrowserContextOptions, type BrowserType, expect, type Page, test } from '@playwright/test';
import WebSocket from 'ws';

const START = { timeout: 60_000, intervals: [100] };
/** WebKit logs this of a request that a reload cuts off, and Playwright takes it for an uncaught error. */
const CUT_OFF = /Console\.messageAdded.*due to access control checks/;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A display of its own, so that the window has the focus, and nothing covers it. */
async function startDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp', '-terminate']);
  const [number] = await once(server.stdout, 'data');
  return `:${String(number).trim()}`;
}

async function inspectorOf(address: string) {
  let path = '';
  await expect(async () => {
    [path] = /\/socket\/\d+\/\d+\/WebPage/.exec(await (await fetch(`http://${address}/`)).text());
  }).toPass(START);
  let socket: WebSocket;
  const transport = {
    open() {
      socket = new WebSocket(`ws://${address}${path}`);
      socket.on('message', (data) => CUT_OFF.test(data) || transport.onmessage?.(JSON.parse(data)));
      socket.on('error', (error) => transport.onclose?.(error.message));
      socket.on('close', () => transport.onclose?.());
    },
    send: (message: object) => socket.send(JSON.stringify(message)),
    close: () => socket.close(),
  };
  return transport;
}

/** Runs in each page. Playwright's presses are only mouse events here, and a real one also has a pointer's. */
function addPointerEvents() {
  for (const type of ['down', 'up']) {
    addEventListener(
      `mouse${type}`,
      (event) => event.target.dispatchEvent(new PointerEvent(`pointer${type}`, event)),
      true,
    );
  }
}

/** Supplies what Playwright cannot do through the inspector. */
function complete(page: Page, resize: (line: string) => void) {
  const load = page.goto.bind(page);
  page.goto = async (address) => {
    const url = new URL(address, test.info().project.use.baseURL).href;
    if (url.split('#')[0] !== page.url().split('#')[0]) return load(url);
    await page.evaluate((url) => location.assign(url), url);
    return null;
  };
  page.setViewportSize = async ({ width, height }) => {
    resize(`${width} ${height}\n`);
    await expect.poll(() => page.evaluate(() => [innerWidth, innerHeight]), START).toEqual([width, height]);
    page.viewportSize = () => ({ width, height });
  };
}

async function newContext(webkit: BrowserType, options: BrowserContextOptions) {
  const [home, address] = [mkdtempSync(join(tmpdir(), 'zilch-webkit-')), `127.0.0.1:${await freePort()}`];
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    LANG: 'C.UTF-8',
    // The first sound makes a list of GStreamer's plug-ins, which is slow enough to be worth sharing.
    GST_REGISTRY: join(test.info().project.outputDir, 'gstreamer.bin'),
    DISPLAY: await startDisplay(),
    WEBKIT_INSPECTOR_HTTP_SERVER: address,
    // There is no graphics card, and no desktop to ask about settings or a screen reader.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    GSETTINGS_BACKEND: 'memory',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
  };
  // Debian's own Python is the one that has its GTK bindings.
  const view = spawn('/usr/bin/python3', [join(import.meta.dirname, 'web-view.py')], {
    env,
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  const log = text(view.stderr);
  const inspector = await inspectorOf(address).catch(async () => {
    view.kill();
    throw new Error(`WebKit did not start. ${await log}`);
  });
  const browser = await webkit.connectOverCDP(inspector);
  const [context] = browser.contexts();
  const [page] = context.pages();
  complete(page, (line) => view.stdin.write(line));
  await context.addInitScript(addPointerEvents);
  await page.setViewportSize(options.viewport);
  await page.emulateMedia({ reducedMotion: options.reducedMotion });
  context.setDefaultTimeout(test.info().project.use.actionTimeout);
  context.newPage = async () => page;
  context.close = async () => {
    await browser.close();
    view.kill();
    // WebKit's own processes outlive the window, and write to its home. The log ends when the last of them has.
    await log;
    rmSync(home, { recursive: true });
  };
  return context;
}

export function webKitBrowser(webkit: BrowserType, defaults: BrowserContextOptions) {
  return { newContext: (options) => newContext(webkit, { ...defaults, ...options }), close: async () => {} };
}
