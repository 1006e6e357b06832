// Somebody who plays alone, and comes back.
import { saveGame, withEnding } from '@zilch-dice/engine';
import { reviewGame } from '@zilch-dice/engine/analysis';
import {
  button,
  expect,
  felt,
  gameWhere,
  importGame,
  importText,
  keptGame,
  link,
  newGame,
  openHome,
  PEOPLE,
  playUntil,
  region,
} from './app.js';
import { openDevices, test } from './online.js';

const choices = (page) => page.locator('main').locator('a, button');

/** Ann plays eight rounds against Stan, and rolls on with at least this many dice. */
function against(seed: number, rollsWith: number) {
  const game = newGame(['human:Ann', 'standard:Stan'], {
    rules: withEnding('zilch', { rounds: 8 }),
    seed: `s${seed}`,
    started: new Date(2026, 0, 1 + seed).toISOString(),
  });
  for (game.play(); !game.isOver; game.play()) {
    const { type, left, actions } = game.pending;
    game.apply(actions.at(type === 'choice' && left < rollsWith ? -1 : 0));
  }
  return game;
}

test('a newcomer is "You", is asked a name once, and has at most seven choices on Home', async ({
  page,
  device,
  server,
}) => {
  await openHome(page, 'Instant', server.url);
  await expect(choices(page)).toHaveCount(7);
  await button(page, /^Play/).click();
  await page.getByRole('radio', { name: /^Pia/ }).check();
  await button(page, /^Quick race/).click();
  await expect(felt(page)).toContainText('Your turn');
  await page.goto(`${server.url}#/`);
  await expect(choices(page)).toHaveCount(7);
  await expect(choices(page).first()).toHaveText(/^Continue.*Pia/);
  await choices(page).first().click();
  await playUntil(page, /^Rematch/);
  await expect(region(page, 'Result').getByRole('heading')).toHaveText(/^(You win|Pia wins)!$/);
  await expect(region(page, 'Result').getByRole('status')).toContainText(/\d% (below|between|level with)/, {
    timeout: 60_000,
  });
  await expect(button(page, 'Print the sheet')).toBeHidden();
  await expect(page.getByText('Seed:')).toBeHidden();

  await page.goto(`${server.url}#/friends`);
  await page.getByLabel('Your name').fill('Zoë');
  await button(page, 'Open a table').click();
  await page.getByLabel('Link to this table').waitFor();
  await page.goto(`${server.url}#/record`);
  await expect(page.getByRole('heading', { name: 'Zoë', exact: true })).toBeVisible();
  await page.goto(`${server.url}#/`);
  await openDevices(page);
  await button(page, 'Show a code').click();
  const laptop = await device();
  await laptop.goto(await page.getByLabel('Link for your other device').inputValue());
  await button(laptop, 'Link this device').click();
  await expect(laptop.getByRole('navigation', { name: 'Your online tables' })).toBeVisible();
  await laptop.goto(`${server.url}#/settings`);
  await expect(laptop.getByLabel('Your name')).toHaveValue('Zoë');
});

test('"You" is spoken to in the log, and in another language too', async ({ page }) => {
  await openHome(page);
  await button(page, /^Play/).click();
  await button(page, /^Quick race/).click();
  await playUntil(page, /^Rematch/);
  const log = `${page.url()}/log`;
  await page.goto(log);
  await expect(region(page, 'Log')).toContainText('You keep');
  await page.goto('./#/settings');
  await page.getByRole('combobox', { name: '🌐' }).selectOption('de');
  await page.goto(log);
  await expect(page.locator('.panel')).toContainText('Du würfelst');
  await expect(page.locator('.panel')).not.toContainText('You würfelt');
});

test('the record notices better play, names the costliest mistake, and practice remembers', async ({ page }) => {
  await page.goto('./#/settings');
  await page.getByLabel('Your name').fill('Ann');
  await page.keyboard.press('Enter');
  const games = Array.from({ length: 12 }, (_, seed) => against(seed, seed < 4 ? 6 : 4));
  for (const game of games) {
    await importText(page, saveGame(game));
    await page.waitForURL(/#\/game\//);
  }
  // Every game has eight turns, so they weigh the same.
  const accuracies = games.map((game) => reviewGame(game).players[0].accuracy);
  const mean = (some) => `${((100 * some.reduce((sum, it) => sum + it)) / some.length).toFixed(1)}%`;
  await page.goto('./#/record');
  await expect(page.locator('.accuracy')).toContainText(`Accuracy ${mean(accuracies.slice(2))}`);
  await expect(page.locator('.accuracy')).toContainText(`At first it was ${mean(accuracies.slice(0, 2))}.`);
  await expect(region(page, 'Accuracy').getByRole('heading').first()).toHaveText('Costliest mistake Banking too soon');
  await link(page, 'Practise it').click();
  await expect(page.getByText('Practising: Banking too soon')).toBeVisible();
  await button(page, /^Roll/).click();
  await expect(region(page, 'Answer')).toContainText(/^Right/);
  await page.goto('./#/practice');
  await page.reload();
  await expect(page.getByText('1 right of your last 1')).toBeVisible();

  const won = games.filter(({ state }) => state.players[0].total > state.players[1].total).length;
  await page.goto('./#/play');
  await expect(page.getByText(`You have won ${won}, and lost ${12 - won}.`)).toBeVisible();
});

test('the record leads with the standings after a game in company, and else with the accuracy', async ({ page }) => {
  const first = page.getByRole('region', { name: /^(Standings|Figures)$/ }).first();
  for (const [game, leads] of [
    [keptGame(PEOPLE, withEnding('basic', { rounds: 1 }), [500, 0]), 'Standings'],
    [against(9000, 4), 'Figures'],
  ]) {
    await importGame(page, game);
    await page.goto('./#/record');
    await expect(first).toHaveAccessibleName(leads);
  }
});

test('a missed daily opens from its link, for a result and no streak', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.setFixedTime(new Date(2030, 2, 2, 12));
  await openHome(page);
  await page.goto('./#/daily/2030-03-03');
  await expect(page.getByText('That day has not begun here yet.')).toBeVisible();
  await page.goto('./#/daily/2030-02-28');
  await button(page, /^Play that day's game/).click();
  await playUntil(page, 'Share the result');
  await button(page, 'Share the result').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/%.*#\/daily\/2030-02-28$/s);
  await page.goto('./#/daily');
  await expect(page.getByText('Start a streak today')).toBeVisible();
  await expect(button(page, /%/)).toHaveCount(1);
});

test.describe('a roll', () => {
  const willZilch = (game) =>
    game.pending.type === 'choice' &&
    game
      .copy()
      .apply({ type: 'roll' })
      .some(({ type }) => type === 'zilch');

  test('gives nothing away until the dice settle, and a tap settles them', async ({ page }) => {
    await importGame(page, gameWhere(PEOPLE, 'zilch', willZilch));
    // The page's timers and animations stand still, so that no slow machine can miss the moment.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press('r');
    await expect(page.locator('.tumbling').first()).toBeAttached();
    const opacities = await page.evaluate(() => {
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = 350;
      }
      return [...document.querySelectorAll('.tumbling > .die')].map((die) => getComputedStyle(die).opacity);
    });
    expect(new Set(opacities)).toEqual(new Set(['0']));
    await expect(page.locator('main')).not.toContainText('Zilch!');
    await felt(page).click({ position: { x: 20, y: 120 }, force: true });
    await expect(felt(page)).toContainText('Zilch!');
    await page.clock.runFor(5000);
    await expect(felt(page).getByLabel(/^Dice: \d/)).toBeVisible();
  });

  test('does not tumble under reduced motion', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await importGame(page, gameWhere(PEOPLE, 'zilch', willZilch));
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press('r');
    await expect(felt(page)).toContainText('Zilch!');
    await expect(page.locator('.tumbling')).toHaveCount(0);
  });
});
