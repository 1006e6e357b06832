import { execSync } from 'node:child_process';
import { defineConfig, type Project } from '@playwright/test';
import { CHROMIUM_ARGS, FIREFOX_OPTIONS } from './e2e/browsers/launch-options.js';

// Served from a sub-path, as the build must work from any.
const BASE = '/some/folder/';
const PORT = Number(process.env.E2E_PORT ?? 4179);
const url = `http://127.0.0.1:${PORT}${BASE}`;

/** The path of the first of these programs that is installed. With none it is only a name, since the lint loads this file too. */
function onPath(...names: string[]): string {
  const tries = [...names.map((name) => `command -v ${name}`), `echo ${names[0]}`];
  return execSync(tries.join(' || '), { encoding: 'utf8' }).trim();
}

function chromium(names: string[], use: Project['use'] = {}): Project {
  return {
    testIgnore: 'browsers/games.spec.ts',
    use: { ...use, launchOptions: { executablePath: process.env.CHROMIUM ?? onPath(...names), args: CHROMIUM_ARGS } },
  };
}

/** The other browsers play a game in each way, and the first two walks of each kind. */
const SAMPLE = {
  testMatch: ['browsers/games.spec.ts', 'walk.spec.ts'],
  grep: [/games\.spec/, /walk [01] .*reaches its end/],
};

const PROJECTS: Record<string, () => Project[]> = {
  // The headless shell is far quicker than the whole browser, but has no notifications.
  chromium: () => [
    {
      name: 'chromium',
      grepInvert: /@notifications/,
      // Storing the app for offline use costs each new context 0.6 s, so a test that needs the worker allows it.
      ...chromium(['chromium-headless-shell', 'chromium'], { serviceWorkers: 'block' }),
    },
    { name: 'whole chromium', grep: /@notifications/, ...chromium(['chromium']) },
  ],
  firefox: () => [
    {
      name: 'firefox',
      ...SAMPLE,
      use: {
        browserName: 'firefox',
        channel: 'moz-firefox',
        launchOptions: { executablePath: process.env.FIREFOX ?? onPath('firefox-esr'), ...FIREFOX_OPTIONS },
      },
    },
  ],
  webkit: () => [{ name: 'webkit', ...SAMPLE, use: { browserName: 'webkit' } }],
};

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { baseURL: url, actionTimeout: 15_000, viewport: { width: 390, height: 844 } },
  projects: (process.env.BROWSERS ?? 'chromium').split(',').flatMap((name) => {
    if (!(name in PROJECTS)) throw new Error(`BROWSERS is some of ${Object.keys(PROJECTS)}.`);
    return PROJECTS[name]();
  }),
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${PORT} --strictPort --base ${BASE}`,
    url,
    // A Vite that is killed leaves its lock, which can stop the next run.
    gracefulShutdown: { signal: 'SIGTERM', timeout: 5000 },
  },
});
