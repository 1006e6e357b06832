// A visit to every screen that reads no word, so that it works in any language.
import type { Page } from '@playwright/test';
import { resolveDice, saveGame, withEnding } from '@zilch-dice/engine';
import { expect, gameWhere, keptGame, PEOPLE } from './app.js';

const last = (game) => game.events.at(-1) ?? {};
const linkTo = (text: string) => Buffer.from(text).toString('base64url');
const RACE = withEnding('kingdom-come', { target: 1000 });

/** `site` must be a server's, and `guest` another browser. `look` is called with each screen once it is ready. */
export async function tour(page: Page, guest: Page, site: string, look: (name: string, page: Page) => Promise<void>) {
  const see = async (name: string, sign: string, at = page) => {
    await expect(at.locator(sign).filter({ visible: true }).first(), name).toBeVisible({ timeout: 30_000 });
    await expect(at.locator('.progress')).toHaveCount(0, { timeout: 30_000 });
    await at.evaluate(() => {
      for (const details of document.querySelectorAll('details')) details.open = true;
      return document.fonts.ready;
    });
    await look(name, at);
  };
  const visit = async (path: string, sign = 'main .card') => {
    await page.goto(`${site}#/${path}`);
    await expect(page.locator('main h1:focus')).toBeAttached();
    await see(path.split('/')[0] || 'home', sign);
  };
  const open = async (name: string, game, sign = '.table') => {
    await page.goto(`${site}#/games`);
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(saveGame(game)) });
    await see(name, sign);
  };
  const panel = async (path: string, sign: string) => {
    await page.goto(`${page.url().split('/').slice(0, 6).join('/')}/${path}`);
    await see(path.split('/')[0], `.panel ${sign}`);
  };
  const type = async (keys: string, name: string, sign: string) => {
    await page.keyboard.type(keys, { delay: 30 });
    await see(name, sign);
  };

  const seats = ['weighted,devils-head', null].map((set) => ({
    kind: 'human',
    name: 'Ann',
    dice: resolveDice(set, RACE),
  }));
  await page.addInitScript(
    (table) => {
      localStorage['zilch:speed'] = '"instant"';
      localStorage['zilch:companion-table'] ??= JSON.stringify(table);
    },
    { seats, rules: RACE, realDice: true },
  );
  await visit('', 'main a');
  await visit('play', 'main button');
  for (const path of [
    'new',
    'score',
    'settings',
    'help',
    'rules',
    `shared/${linkTo('{"meld":350,"scoring":{"straight":750}}')}`,
  ])
    await visit(path);
  await visit('card', 'table');
  for (const path of ['together', 'more']) await visit(path, '.tiles');

  await open('keeper', keptGame([...PEOPLE, 'human:Cy'], 'facebook', [650, 0, 1250, 300, 0]), '.pad');
  await type('5\n', 'refused', '.remark.refusal');
  await type('f11', 'faces', '.entry');
  await panel('sheet', 'table');
  await panel('players', 'select');
  await panel('fix/1/0', '.pad');
  await panel('adjust', '.pad');
  await open('keeper-round', keptGame(PEOPLE, 'zilch', [1050, 0]), '.board');
  await open(
    'zilch',
    gameWhere(PEOPLE, 'zilch', (game) => last(game).lost > 0),
  );
  await open(
    'hot-dice',
    gameWhere(PEOPLE, 'zilch', (game) => last(game).left === 6),
  );
  await open(
    'offer',
    gameWhere(PEOPLE, 'high-stakes', (game) => game.pending.offer),
  );
  await type('y', 'offer-taken-up', '.felt-actions.left-only');
  await open(
    'choosing',
    gameWhere(
      PEOPLE,
      withEnding('farkle', { rounds: 3 }),
      (game) => game.actions.length > 8 && game.pending.options?.length > 2,
    ),
  );
  await type('ah', 'hint', '.hint-line .move-name');
  await panel('log', 'li');
  await open(
    'result',
    gameWhere(PEOPLE, withEnding('farkle', { rounds: 3 }), (game) => game.isOver),
    '.ending',
  );
  await type('v', 'review', 'input[type=range]');
  await page.locator('a[href*="retry"]').first().click();
  await see('retry', '.puzzle');
  await type('ar', 'answer', '.answer');
  await page.locator('.felt-actions button').first().click();
  await see('analyse', 'table');
  await visit('practice', '.puzzle');
  for (const path of ['daily', 'record', 'games', `dice/${linkTo('weighted,2xpie')}`]) await visit(path);
  await page.locator('.pinned .action').click();
  await see('my-dice', '.die-row');
  await visit('die');
  await visit('best', '.ranked-sets');
  await visit('companion');
  await page.locator('.targets button').first().click();
  await see('companion-entry', '.chance');
  await type('115346', 'companion-advice', '.action.hinted');
  await visit('war');
  await page.locator('main input[type=text]').last().fill('1');
  await page.locator('[type=submit]').click();
  await see('war-match', '.felt');

  await visit('friends');
  await page.locator('main input[type=text]').first().fill('Ann');
  await page.locator('[type=submit]').click();
  await see('lobby', 'input[readonly]');
  await guest.goto(page.url());
  await see('invitation', 'form input[type=text]', guest);
  await guest.locator('form input[type=text]').fill('Bo');
  await guest.keyboard.press('Enter');
  await expect(page.locator('main')).toContainText('Bo');
  await see('guest-lobby', '.action.off', guest);
  await page.locator('.pinned .action.go').click();
  await see('online', '.in-play');
  await see('online-guest', '.in-play', guest);
  await panel('players', 'select');
  await visit('clubs');
  await visit('clubs/new');
  await page.locator('main input[type=text]').first().fill('Ann');
  await page.locator('textarea').fill('Ann, Bo, Cy, Di');
  await page.locator('[type=submit]').click();
  await page.locator('.club-tables .action').click();
  await page.locator('.roll-call + .buttons button').click();
  await see('club-evening', '.pinned .segments');
  await page.locator('.pinned .action').click();
  await see('club-table', '.pad');
  await type('1000\n', 'club-entry', '.latest .turn');
  await panel('players', 'a[href*="club/"]');
  const club = (await page.locator('.panel a[href*="club/"]').first().getAttribute('href')).slice(2);
  await page.locator('.panel [data-has-names] > .button').last().click();
  await page.locator('.confirm .danger').click();
  await see('club-result', '.ending');
  await visit(club, '.league');
  const pageOf = async (path: string, sign: string) => {
    await page.goto(`${site}#/${club}/${path}`);
    await see(`club-${path}`, sign);
  };
  await page.locator('.league tbody button').first().click();
  await see('club-member', '.member-games .game-card');
  await page.locator('.game-card a').click();
  await see('club-game', '.club-sheet');
  await page.locator('.columns > section > .button').nth(1).click();
  await see('club-set-aside', '.tag.away');
  await pageOf('log', '.club-list .button');
  await page.locator('.club-list .button').click();
  await see('club-undone', '.club-list s');
  await pageOf('share', 'canvas');
  await pageOf('members', '.club-list');
  await pageOf('settings', '.qr');
  await visit('devices');
  await visit('', 'a[href*="table/"]');
}
