import { readFileSync } from 'node:fs';
import { loadGame, saveGame } from '@zilch-dice/engine';
import {
  button,
  cli,
  expect,
  felt,
  fixture,
  goBack,
  importGame,
  importText,
  keptGame,
  link,
  newGame,
  openHome,
  PEOPLE,
  playUntil,
  readStore,
  storedGame,
  test,
} from './app.js';

const rolled = (page) => felt(page).getByRole('group', { name: /^Dice: \d/ });

test('a reload shows the same dice, and later dice are those of an unbroken game', async ({ page }) => {
  const unbroken = newGame(['human:Ann', 'human:Bo'], { rules: { end: { rounds: 5 } } });
  await importGame(page, unbroken);
  for (let roll = 0; roll < 4; roll++) {
    const dice = `Dice: ${unbroken.apply({ type: 'roll' })[0].dice.join(' ')}`;
    await button(page, /^Roll \d/).click();
    await expect(rolled(page)).toHaveAccessibleName(dice);
    await page.reload();
    await expect(rolled(page)).toHaveAccessibleName(dice);
  }
});

test('a second tab follows the game, and overwrites nothing', async ({ page, context }) => {
  const game = newGame(['human:Ann', 'human:Bo']);
  await importGame(page, game);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(felt(other)).toBeVisible();
  await button(page, /^Roll 6/).click();
  await expect(other.getByRole('alert')).toContainText('another tab');
  game.apply({ type: 'roll' });
  await button(other, /^Roll \d/).click();
  await expect(rolled(page)).toHaveAccessibleName(`Dice: ${game.apply({ type: 'roll' })[0].dice.join(' ')}`);
  expect((await storedGame(page)).actions).toEqual(game.actions);
});

test('a tab that missed the news does not write over it', async ({ page, context }) => {
  await page.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  await importGame(page, keptGame(PEOPLE, 'basic'));
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, 'Zilch').click();
  await expect(felt(other)).toContainText('Bo’s turn');
  await page.keyboard.type('500\n');
  await expect(page.getByRole('alert')).toContainText('another tab');
  expect((await storedGame(page)).actions).toEqual([{ type: 'result', points: 0 }]);
});

test('the warning stays for as long as storage is full, and then the game is saved', async ({ page }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (window.isFull) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, values);
    };
  });
  await importGame(page, keptGame(PEOPLE, 'basic'));
  await page.evaluate(() => Object.assign(window, { isFull: true }) && null);
  await page.keyboard.type('500\n');
  await expect(felt(page)).toContainText('Bo’s turn');
  await page.goto('./#/settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await goBack(page);
  await expect(felt(page)).toContainText('Bo’s turn');
  await expect(page.getByRole('alert')).toContainText('Not saved');
  await expect(button(page, 'Dismiss')).toBeHidden();
  await page.evaluate(() => Object.assign(window, { isFull: false }) && null);
  await expect(page.getByRole('alert')).toBeEmpty();
  expect((await storedGame(page)).players[0].total).toBe(500);
});

test('play goes on, with the warning, when storage is blocked', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await openHome(page);
  await button(page, /^Play/).click();
  await button(page, /^Zilch/).click();
  await playUntil(page, 'Finish the game');
  await button(page, 'Finish the game').click();
  await expect(button(page, /^Rematch/)).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('Not saved');
});

async function openWith(page, storage: Record<string, string>) {
  await page.goto('./font-licence.txt');
  await page.evaluate((storage) => Object.assign(localStorage, storage) && null, storage);
  await page.goto('.');
}

async function expectWhatWasStored(page) {
  await page.goto('./#/games');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['In round 1', /wins$/]);
  await page.goto('./#/');
  await button(page, /^Continue/).click();
  await expect(rolled(page)).toHaveAccessibleName('Dice: 4 5 3 2 3 5');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.goto('./#/war/match');
  await expect(button(page, 'Roll · round 2')).toBeVisible();
  await page.goto('./#/new');
  await expect(page.getByLabel("Player 1's name")).toHaveValue('Zoë');
  await button(page, 'Start the game').click();
  expect((await storedGame(page)).rules).toMatchObject({ name: 'My High Stakes', meld: 350, end: { rounds: 7 } });
}

test('all that version 0.1 stored opens whole, and its games move to the database', async ({ page }) => {
  const { storage, rulesLink } = JSON.parse(fixture('browser-0.1.json'));
  await openWith(page, storage);
  await expect(button(page, /^Continue/)).toBeVisible();
  const games = Object.entries(storage).flatMap(([key, text]) =>
    key.startsWith('zilch:game:') ? [[key.slice(11), text]] : [],
  );
  expect(await readStore(page, 'games')).toEqual(Object.fromEntries(games));
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('zilch:game:')))).toEqual(
    [],
  );
  await expectWhatWasStored(page);
  await page.goto(`./${rulesLink}`);
  await link(page, 'Change them').click();
  await expect(page.getByLabel('Meld')).toHaveValue('350');
});

test('a backup brings everything to another browser, and adds nothing twice', async ({ page }) => {
  await importText(page, fixture('backup-v1.json'));
  await expect(page.getByRole('alert')).toContainText('2 new games');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export everything').click()]);
  const exported = readFileSync(await download.path(), 'utf8');
  expect(JSON.parse(exported)).toEqual(JSON.parse(fixture('backup-v1.json')));
  await importText(page, exported);
  await expect(page.getByRole('alert')).toContainText('0 new games');
  await expectWhatWasStored(page);
});

test('damaged storage is reported in plain words, and kept as it was', async ({ page }) => {
  const keys = ['game:1-a', 'table', 'speed', 'war', 'rules:Ours', 'seats', 'tips'];
  await openWith(page, {
    ...Object.fromEntries(keys.map((key) => [`zilch:${key}`, '{"oops'])),
    'zilch:last-game': '1-a',
  });
  await expect(page.getByText('Your last game cannot be opened')).toBeVisible();
  await page.goto('./#/game/1-a');
  await expect(page.getByText('It is not a saved game of Zilch, or it is damaged.')).toBeVisible();
  await page.goto('./#/new');
  await expect(page.getByRole('alert')).toContainText('"Ours" cannot be opened');
  await button(page, 'Start the game').click();
  await expect(felt(page)).toBeVisible();
  expect((await readStore(page, 'games'))['1-a']).toBe('{"oops');
});

test('a game imported twice is listed once, as far as it has got, and leaves other tabs when deleted', async ({
  page,
  context,
}) => {
  const game = keptGame(PEOPLE, 'basic', [100]);
  const early = loadGame(saveGame(game));
  game.apply({ type: 'result', points: 700 });
  for (const copy of [early, game, game, early]) await importGame(page, copy);
  await page.goto('./#/games');
  await expect(page.getByRole('listitem')).toHaveText([/Bo\s*700.*Ann\s*100/]);
  const other = await context.newPage();
  await other.goto(page.url());
  other.once('dialog', (dialog) => dialog.accept());
  await button(other, 'Delete').click();
  await expect(link(page, 'Open')).toBeHidden();
});

test('a game goes from the terminal to the browser and back, and can be deleted', async ({ page }) => {
  const args = ['play', '--players', 'human:Ann,tim', '--rounds', '3', '--rules', 'zilch', '--seed', 'both'];
  const unbroken = cli(args, 'b\n'.repeat(3));
  const file = test.info().outputPath('game.json');
  cli([...args, '--save', file], 'q\n');
  await openHome(page);
  await importText(page, `\uFEFF${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
  await button(page, /^Bank \d/).click();
  await expect(page.getByRole('log')).toContainText('Ann banks');
  await page.goto('./#/games');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, /^Export$/).click()]);
  expect(cli(['resume', await download.path()], 'b\n'.repeat(3)).at(-1)).toEqual(unbroken.at(-1));

  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Delete').click();
  await expect(page.getByText('No games yet')).toBeVisible();
  await importText(page, readFileSync(file, 'utf8').replace(/"version":\d+/, '"version":99'));
  await expect(page.getByRole('alert')).toContainText('newer release');
});
