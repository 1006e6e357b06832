import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { preview } from 'vite';
import { button, expect, felt, importGame, newGame, openHome, PEOPLE, playUntil, region, test } from './app.js';

test.use({ serviceWorkers: 'allow' });

test.describe('where no service worker has the old files', () => {
  test.use({ serviceWorkers: 'block' });

  for (const [part, file, open, shows] of [
    ['solver', /worker-/, 'Hint', (page) => felt(page)],
    ['screen', /card-screen/, 'When should I bank?', (page) => page.getByRole('rowheader', { name: 'Bank at' })],
  ] as const) {
    test(`when an update has removed the ${part}'s file, the tab reloads into the same place`, async ({
      page,
      context,
    }) => {
      await importGame(page, newGame(PEOPLE));
      let isUpdated = false;
      page.on('request', (request) => {
        isUpdated ||= request.isNavigationRequest();
      });
      await context.route(file, (route) => (isUpdated ? route.continue() : route.fulfill({ status: 404 })));
      if (part === 'screen') await button(page, 'Rules').click();
      await Promise.all([page.waitForEvent('load'), page.getByText(open).click()]);
      await expect(shows(page)).toBeVisible();
      if (part === 'screen') await page.goto(page.url().replace('card', 'game'));
      await button(page, 'Hint').click();
      await expect(region(page, 'Hint')).toContainText('Roll 6 dice');
    });
  }
});

test.describe('once installed', () => {
  test('plays offline, with hints, practice and the daily game', async ({ page, context }) => {
    await openHome(page);
    const manifest = await page.evaluate(async () =>
      (await fetch(document.querySelector('link[rel=manifest]').href)).json(),
    );
    expect(manifest).toMatchObject({ display: 'standalone', start_url: './' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.goto('./?from=chat');
    await button(page, /^Play/).click();
    await button(page, /^Zilch/).click();
    await button(page, 'Hint').click();
    await expect(region(page, 'Hint')).toContainText('Roll 6 dice');
    await playUntil(page, 'Another round');
    await page.goto('./#/practice');
    await expect(felt(page)).toContainText('What is the best move?');
    await page.goto('./#/daily');
    await button(page, "Play today's game").click();
    await playUntil(page, 'Share the result');
  });

  test('leaves the pages beside it, and the API, to the network', async ({ page }) => {
    await page.goto('.');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    for (const [path, isAnswered] of [
      ['./neighbour.html', false],
      ['./api/tables/x', false],
      ['./', true],
    ] as const) {
      expect((await page.goto(path)).fromServiceWorker()).toBe(isAnswered);
    }
  });
});

test('a new release takes over an untouched page, and is offered to one that is in use', async ({ page, context }) => {
  const folder = test.info().outputPath('site');
  cpSync(new URL('../dist', import.meta.url), folder, { recursive: true });
  const host = await preview({ configFile: false, build: { outDir: folder }, preview: { host: '127.0.0.1', port: 0 } });
  const url = host.resolvedUrls.local[0];
  const release = (name) => {
    const edit = (file, from, to) =>
      writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
    edit('index.html', /<body.*?>/, `<body data-release="${name}">`);
    edit('sw.js', /(?<="index.html",revision:")\w+/, name);
  };
  // Playwright's own calls would count as a touch.
  await context.addInitScript(() => {
    Object.defineProperty(navigator, 'userActivation', { get: () => ({ hasBeenActive: window.isTouched === true }) });
  });
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  release('second');
  await page.reload();
  await expect(page.locator('body')).toHaveAttribute('data-release', 'second');
  release('third');
  await page.evaluate(() => Object.assign(window, { isTouched: true }).dispatchEvent(new Event('visibilitychange')));
  await button(page, 'Reload').click();
  await expect(page.locator('body')).toHaveAttribute('data-release', 'third');
  await host.close();
});
