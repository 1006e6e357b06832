// What a person has entered is stored once, and is not lost.
import { button, expect, goBack, link, storedGame, test } from './app.js';
import { editFromSetUp, openEditor, ownNames } from './editor.js';

const ownSets = (page) => ownNames(page.getByLabel('Start from'));

async function saveOurs(page) {
  await openEditor(page);
  await page.getByLabel('Start from').selectOption('Farkle');
  await page.getByLabel('Name').fill('Ours');
  await page.getByLabel('Points to reach').fill('5000');
  await button(page, 'Save and set up').click();
  await expect(page.getByRole('combobox', { name: 'Rules' })).toHaveValue('Ours');
}

test('typed rules outlast their tab, a scheme and a change of language', async ({ page, context }) => {
  await openEditor(page);
  await page.getByLabel('Meld').fill('1,000');
  await page.locator('summary', { hasText: 'Points for 2s' }).click();
  await page.getByLabel('Four 2s').fill('1,250');
  await page.getByLabel('Four, five and six of').selectOption('flat');
  await page.getByLabel('Four, five and six of').selectOption('adding');
  await expect(page.getByLabel('Four 2s')).toHaveValue('400');
  const other = await context.newPage();
  await page.close();
  await other.goto('./#/settings');
  await other.getByLabel('Language').selectOption('de');
  await expect(other.getByLabel('Sprache')).toBeVisible();
  await openEditor(other);
  await expect(other.getByLabel('Einstieg')).toHaveValue('1.000');
  await other.locator('select', { has: other.locator('[value="flat"]') }).selectOption('own');
  await other.locator('[type="submit"]').click();
  await other.waitForURL(/#\/new/);
  const saved = JSON.parse(await other.evaluate(() => localStorage['zilch:rules:My Zilch']));
  expect([saved.meld, saved.scoring.faces[2]]).toEqual([1000, [0, 0, 200, 1250, 800, 1600]]);
});

test('"Keep as well" outlasts a reload, and a rename or a deletion can be undone', async ({ page }) => {
  await saveOurs(page);
  await editFromSetUp(page);
  await page.getByLabel('Name', { exact: true }).fill('Sunday');
  await button(page, 'Save and set up').click();
  await expect(page.getByRole('combobox', { name: 'Rules' })).toHaveValue('Sunday');
  await button(page, 'Undo').click();
  await expect(page.getByRole('combobox', { name: 'Rules' })).toHaveValue('Ours');
  await editFromSetUp(page);
  await page.getByRole('switch', { name: /as well/ }).check();
  await page.reload();
  await button(page, /^Save$/).click();
  await expect.poll(() => ownSets(page)).toEqual(['Ours', 'Sunday']);
  await button(page, 'Delete these rules').click();
  await button(page, 'Yes, delete them').click();
  await expect.poll(() => ownSets(page)).toEqual(['Ours']);
  await button(page, 'Undo').click();
  await expect(page.getByLabel('Start from')).toHaveValue('Sunday');
});

test("one game to 2,000 leaves a set's own target alone, and Home follows the set", async ({ page }) => {
  await saveOurs(page);
  await page.getByLabel('Points to reach').fill('2000');
  await button(page, 'Start the game').click();
  expect((await storedGame(page)).rules.end.target).toBe(2000);
  await openEditor(page);
  const code = (await page.getByLabel('Link to these rules').inputValue()).split('/').at(-1);
  expect(JSON.parse(Buffer.from(code, 'base64url').toString()).end.target).toBe(5000);
  await page.goto('./#/new');
  await button(page, /own ending/).click();
  await openEditor(page);
  await page.getByLabel('Points to reach').fill('6000');
  await button(page, /^Save$/).click();
  await page.goto('./#/games');
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Delete').click();
  await expect(page.getByText('No games yet')).toBeVisible();
  await page.goto('./#/');
  await expect(button(page, /^Start the game.*Ours, to 6,000/)).toBeVisible();
});

test('with storage full, Save says that it has not saved, and deletes nothing', async ({ page }) => {
  await saveOurs(page);
  await editFromSetUp(page);
  await page.getByLabel('Name', { exact: true }).fill('Sunday');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await button(page, /^Save$/).click();
  await expect(page.getByText('These rules are not saved')).toBeVisible();
  await expect(button(page, /^Saved/)).toBeHidden();
  await expect(page.getByRole('log')).not.toContainText('Sunday');
  await page.reload();
  await expect(page.getByLabel('Name')).toHaveValue('Sunday');
  expect(await ownSets(page)).toEqual(['Ours']);
});

test("picks outlast Back, and the companion follows a die's weights and its name", async ({ page }) => {
  await page.goto('./#/dice');
  await link(page, 'Add your own').click();
  await page.getByLabel('Name').fill('Bone');
  await button(page, 'Save the die').click();
  await expect(page.getByLabel('How many: Bone')).toBeVisible();
  await page.goto('./#/companion');
  await button(page, /^Your dice/).click();
  for (const die of [/^Bone/, /^Pie/]) await button(page, die).click();
  await goBack(page);
  await link(page, /^Pie/).click();
  await page.getByLabel('Face 6').fill('2');
  await button(page, 'Save the die').click();
  await link(page, /^Bone/).click();
  await page.getByLabel('Name').fill('Horn');
  await button(page, 'Save the die').click();
  await link(page, /^Horn/).click();
  await button(page, 'Delete this die').click();
  await button(page, 'Yes, delete it').click();
  await button(page, 'Undo').click();
  await page.goto('./#/companion');
  await button(page, '4,000').click();
  expect((await storedGame(page)).state.players[0].dice.slice(0, 2)).toMatchObject([
    { name: 'Horn', weights: [2, 1, 1, 1, 1, 1] },
    { name: 'pie', weights: [6, 1, 3, 3, 0, 2] },
  ]);
});
