import AxeBuilder from '@axe-core/playwright';
import {
  button,
  DESKTOP,
  expect,
  felt,
  gameWhere,
  importGame,
  newGame,
  openHome,
  PHONE,
  playUntil,
  pressKeyOf,
  test,
} from './app.js';

const PEOPLE = ['human:Ann', 'human:Bo'];

for (const colorScheme of ['light', 'dark'] as const) {
  for (const [size, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    test(`has no axe violation on any screen: ${colorScheme}, ${size}`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      const check = async (text: string | RegExp) => {
        await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect
          .soft(
            violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`),
            String(text),
          )
          .toEqual([]);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
      };
      const last = (game) => game.events.at(-1) ?? {};
      for (const [text, game] of [
        ['Zilch!', gameWhere(PEOPLE, 'zilch', (game) => last(game).lost > 0)],
        ['Hot dice!', gameWhere(PEOPLE, 'zilch', (game) => last(game).left === 6)],
        ['Another round', gameWhere(PEOPLE, 'zilch', (game) => last(game).winners?.length > 0)],
        ['each face', newGame(PEOPLE, { realDice: true })],
        [
          'tap the dice',
          gameWhere(PEOPLE, 'facebook', (game) => game.actions.length > 20 && game.pending.type === 'keep'),
        ],
      ]) {
        await importGame(page, game);
        await check(text);
      }
      for (const [key, text] of [
        ['h', 'an estimate'],
        ['Escape', 'tap the dice'],
        ['l', 'End of round 1'],
        ['c', 'winner of a round'],
      ]) {
        await page.keyboard.press(key);
        await check(text);
      }
      await importGame(
        page,
        gameWhere(PEOPLE, 'facebook', (game) => game.isOver),
      );
      await check('Totals by round');
      await button(page, /^Review/).click();
      await check('Luck and skill');
      for (const [path, text] of Object.entries({
        '': 'Past games',
        new: 'Start the game',
        help: 'Scoring',
        rules: 'Copy the link',
        'shared/x': 'does not hold',
        card: 'Bank at',
        games: 'Export',
        war: 'Exact odds',
      })) {
        await page.goto(`./#/${path}`);
        await check(text);
      }
      await button(page, 'Play game').click();
      await button(page, /^Play all/).click();
      await check('Rematch');
    });
  }
}

test.describe('once installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('plays offline, hints and all', async ({ page, context }) => {
    await openHome(page);
    const manifest = await page.evaluate(async () =>
      (await fetch(document.querySelector('link[rel=manifest]').href)).json(),
    );
    expect(manifest).toMatchObject({ display: 'standalone', start_url: './' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await button(page, /^Play/).click();
    await button(page, 'Hint').click();
    await expect(page.getByRole('dialog')).toContainText('Expected points');
    await button(page, 'Close').click();
    await playUntil(page, 'Another round');
    await expect(felt(page)).toContainText('Round 1 is over');
  });
});

test('fifty games leave no timers, listeners or growing heap', async ({ page, context }) => {
  await page.addInitScript(() => {
    const [set, clear] = [setTimeout, clearTimeout];
    const timers = new Set();
    Object.assign(window, {
      timers,
      setTimeout(run, delay) {
        const id = set(() => timers.delete(id) && run(), delay);
        return timers.add(id) && id;
      },
      clearTimeout: (id) => timers.delete(id) && clear(id),
    });
  });
  await openHome(page);
  await importGame(page, newGame(['standard:Stan', 'timid:Tim'], { rules: 'kingdom-come' }));
  const firstGame = page.url();
  const devtools = await context.newCDPSession(page);
  const measureAfter = async (games: number) => {
    for (let game = 0; game < games; game++) await pressKeyOf(page, /^Rematch/);
    await expect(button(page, /^Rematch/)).toBeEnabled();
    // Each measure is taken after the same screens, since the browser holds on to the last one.
    await page.goto(firstGame);
    await expect(button(page, /^Rematch/)).toBeEnabled();
    await page.goto('./#/');
    await expect.poll(() => page.evaluate(() => window.timers.size)).toBe(0);
    await devtools.send('HeapProfiler.collectGarbage');
    const measures = {
      ...(await devtools.send('Memory.getDOMCounters')),
      ...(await devtools.send('Runtime.getHeapUsage')),
    };
    await page.goBack();
    return measures;
  };
  const [early, late] = [await measureAfter(20), await measureAfter(50)];
  expect(late.jsEventListeners).toBeLessThanOrEqual(early.jsEventListeners);
  // Under one node a game. The browser's own copies of the icon come and go in this count.
  expect(late.nodes - early.nodes).toBeLessThan(50);
  // One game that stayed would hold over 15 KB.
  expect(late.usedSize - early.usedSize).toBeLessThan(500_000);
});
