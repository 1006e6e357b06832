// A table that scores real dice otherwise than its rules do.
import { button, expect, felt, importGame, keptGame, PEOPLE, storedGame, test } from './app.js';

const totals = async (page) => (await storedGame(page)).state.players.map(({ total }) => total);

test('a turn is finished as a total while dice are chosen, or before a roll, and the next is by faces', async ({
  page,
}) => {
  await importGame(page, keptGame(PEOPLE, 'basic'));
  await page.keyboard.type('f666154');
  await button(page, /Finish the turn as a total/).click();
  await expect(felt(page)).toContainText('as your table scores it');
  await button(page, /^Faces/).click();
  await expect(page.getByRole('group', { name: 'Combinations' })).toBeVisible();
  await page.keyboard.type('p1350\n');
  await expect(felt(page)).toContainText('Bo’s turn');
  await page.keyboard.type('666234');
  await expect(button(page, /^Bank 600/)).toBeEnabled();
  await button(page, /^Total/).click();
  await page.keyboard.type('500\n');
  await expect.poll(() => totals(page)).toEqual([1350, 500]);
  await button(page, /^Undo/).click();
  await expect(button(page, /^Bank 600/)).toBeEnabled();
});

test('a zilch that the app called becomes a total, and its penalty goes', async ({ page }) => {
  await importGame(page, keptGame(PEOPLE, { extends: 'basic', penalty: { after: 2, points: 500 } }, [0, 100]));
  await page.keyboard.type('f666234');
  await expect(button(page, /^Bank 600/)).toBeEnabled();
  await page.keyboard.type('623');
  await button(page, 'Not a zilch?').click();
  await expect(page.getByRole('heading', { name: "Correct Ann's round 2" })).toBeVisible();
  expect(await totals(page)).toEqual([-500, 100]);
  await page.keyboard.type('1200\n');
  await expect(felt(page)).toContainText('Bo’s turn');
  await expect.poll(() => totals(page)).toEqual([1200, 100]);
  await expect(button(page, 'Not a zilch?')).toBeHidden();
});
