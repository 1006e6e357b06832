import { withEnding } from '@zilch-dice/engine';
import { axeViolations } from './accessibility.js';
import {
  button,
  DESKTOP,
  expect,
  gameWhere,
  goBack,
  importGame,
  keptGame,
  link,
  newGame,
  openHome,
  PEOPLE,
  PHONE,
  pressKeyOf,
  test,
} from './app.js';
import { unfold } from './editor.js';

const CROWD = Array(8).fill('human:Maximiliana Wolkenstein');
const last = (game) => game.events.at(-1) ?? {};

/** Shows every local screen, and calls `check` with some text that is on it. */
async function tour(page, check: (text: string | RegExp) => Promise<void>) {
  const keyed = async (...steps: [key: string, text: string][]) => {
    for (const [key, text] of steps) {
      await page.keyboard.type(key);
      await check(text);
    }
  };
  await importGame(page, keptGame(CROWD, 'facebook', Array(19).fill(650)));
  await keyed(['35', 'to lead'], ['c', 'Tap a turn']);
  await button(page, /^Correct/)
    .last()
    .click();
  await check('Should be');
  await button(page, 'Leave it').click();
  await button(page, /^Players$/).click();
  await button(page, 'End the game now').click();
  await check('the leader wins');
  await importGame(page, keptGame(PEOPLE, 'zilch'));
  await keyed(['5\n', 'multiple of 50'], ['f', 'each face']);
  for (const [text, game] of [
    ['Zilch for', gameWhere(PEOPLE, 'zilch', (game) => last(game).lost > 0)],
    ['Hot dice!', gameWhere(PEOPLE, 'zilch', (game) => last(game).left === 6)],
    ['Another round', gameWhere(PEOPLE, 'zilch', (game) => last(game).winners?.length > 0)],
    ['Over to', gameWhere(PEOPLE, 'high-stakes', (game) => game.pending.offer)],
    ['tap the dice', gameWhere(PEOPLE, 'facebook', (game) => game.actions.length > 20 && game.pending.type === 'keep')],
  ]) {
    await importGame(page, game);
    await check(text);
  }
  await keyed(['h', 'Keep'], ['hl', 'End of round 1'], ['c', 'winner of a round'], ['?', 'Scoring']);
  await importGame(
    page,
    gameWhere(CROWD, withEnding('farkle', { rounds: 3 }), (game) => game.isOver),
  );
  await page.getByText('Details').click();
  await check('The race');
  await button(page, /^Review/).click();
  await check('Luck and skill');
  await page.getByText('Retry the mistakes').click();
  await check('What is the best move?');
  await keyed(['ar', 'Analyse']);
  await button(page, /^Analyse/).click();
  await check('Copy a link');
  for (const [path, text] of Object.entries({
    '': 'Improve',
    more: 'Past games',
    companion: 'Badges',
    play: 'Quick race',
    new: 'Start the game',
    score: 'Start keeping score',
    help: 'Scoring',
    rules: 'Copy the link',
    [`shared/${Buffer.from('{"meld":350}').toString('base64url')}`]: 'What differs',
    'shared/x': 'does not hold',
    card: 'Bank at',
    games: 'Export',
    practice: 'What is the best move?',
    daily: 'Ten turns',
    record: 'Against each opponent',
    settings: 'Vibration',
    war: 'Exact odds',
  })) {
    await page.goto(`./#/${path}`);
    if (path === 'rules') await unfold(page);
    await check(text);
  }
  await button(page, 'Play game').click();
  await button(page, /^Play all/).click();
  await check('Rematch');
}

async function expectNoSidewaysScroll(page, text: string | RegExp) {
  await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), String(text))
    .toBe(page.viewportSize().width);
}

for (const [colorScheme, viewport] of [
  ['light', { width: 320, height: 568 }],
  ['dark', PHONE],
  ['light', DESKTOP],
  ['dark', DESKTOP],
] as const) {
  test(`has no axe violation on any screen: ${colorScheme}, ${viewport.width} wide`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await tour(page, async (text) => {
      await expectNoSidewaysScroll(page, text);
      expect.soft(await axeViolations(page), String(text)).toEqual([]);
    });
  });
}

test('the axe check finds a fault that comes after a clean screen', async ({ page }) => {
  await page.goto('./#/');
  await expect(page.getByText('Dice War')).toBeVisible();
  expect(await axeViolations(page)).toEqual([]);
  await page.locator('main').evaluate((main) => main.append(document.createElement('button')));
  expect(await axeViolations(page)).toContain('button-name: <button></button>');
});

test('every screen fits a phone with text at 200%', async ({ page, context }) => {
  await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await tour(page, (text) => expectNoSidewaysScroll(page, text));
  expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe('32px');
});

/** The page's nodes and listeners, once collecting garbage frees no more. One collection can leave some behind. */
async function settledCounts(devtools) {
  let counts = {};
  await expect(async () => {
    const before = counts;
    await devtools.send('HeapProfiler.collectGarbage');
    counts = await devtools.send('Memory.getDOMCounters');
    expect(counts).toEqual(before);
  }).toPass({ intervals: [250] });
  return counts;
}

test('many games leave no timers, listeners or growing heap', async ({ page, context }) => {
  test.slow();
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
    for (let game = 0; game < games; game++) {
      const address = page.url();
      await pressKeyOf(page, /^Rematch/);
      await expect(page).not.toHaveURL(address);
    }
    await expect(button(page, /^Rematch/)).toBeEnabled();
    // Each measure is taken after the same screens, since the browser holds on to the last one.
    await page.goto(firstGame);
    await expect(button(page, /^Rematch/)).toBeEnabled();
    await page.goto('./#/');
    // Until Home is drawn its reads of the database are open, and each holds listeners.
    await expect(link(page, /^More/)).toBeVisible();
    await expect.poll(() => page.evaluate(() => window.timers.size)).toBe(0);
    const measures = { ...(await settledCounts(devtools)), ...(await devtools.send('Runtime.getHeapUsage')) };
    await goBack(page);
    return measures;
  };
  const [early, late] = [await measureAfter(15), await measureAfter(30)];
  expect(late.jsEventListeners).toBeLessThanOrEqual(early.jsEventListeners);
  // Under one node a game. The browser's own copies of the icon come and go in this count.
  expect(late.nodes - early.nodes).toBeLessThan(30);
  // One game that stayed would hold over 15 KB.
  expect(late.usedSize - early.usedSize).toBeLessThan(400_000);
});
