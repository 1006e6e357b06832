import { button, expect, felt, importGame, newGame, openHome, PEOPLE, playUntil, region, test } from './app.js';

for (const [part, file, open, shows] of [
  ['solver', /worker-/, 'Hint', (page) => felt(page)],
  ['screen', /card-screen/, 'When should I bank?', (page) => page.getByText('Bank at')],
] as const) {
  test(`when an update has removed the ${part}'s file, the tab reloads into the same place`, async ({
    page,
    context,
  }) => {
    await importGame(page, newGame(PEOPLE));
    await context.route(file, (route) => route.fulfill({ status: 404 }), { times: 1 });
    if (part === 'screen') await button(page, 'Rules').click();
    await Promise.all([page.waitForEvent('load'), page.getByText(open).click()]);
    await expect(shows(page)).toBeVisible();
    if (part === 'screen') await page.goto(page.url().replace('card', 'game'));
    await button(page, 'Hint').click();
    await expect(region(page, 'Hint')).toContainText('Roll 6 dice');
  });
}

test.describe('once installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('plays offline, with hints, practice and the daily game', async ({ page, context }) => {
    await openHome(page);
    const manifest = await page.evaluate(async () =>
      (await fetch(document.querySelector('link[rel=manifest]').href)).json(),
    );
    expect(manifest).toMatchObject({ display: 'standalone', start_url: './' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await button(page, /^Play/).click();
    await button(page, /^Zilch/).click();
    await button(page, 'Hint').click();
    await expect(region(page, 'Hint')).toContainText('Expected points');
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
