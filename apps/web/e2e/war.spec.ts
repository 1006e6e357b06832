import { button, cli, DESKTOP, expect, expectToFit, felt, link, PHONE, pressKeyOf, test } from './app.js';

for (const [size, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const by of ['mouse', 'keyboard']) {
    test(`plays the CLI's match to the end on a ${size}, by ${by}, through a reload`, async ({ page }) => {
      const press = (name) => (by === 'mouse' ? button(page, name).click() : pressKeyOf(page, name));
      const [{ odds }, ...rounds] = cli(['war', '--rounds', '5', '--dice', 'd20,loaded:d6', '--seed', 'both']);
      const { winner } = rounds.pop();
      await page.setViewportSize(viewport);
      await page.goto('./#/war');
      await page.getByLabel("Player 1's sides").fill('20');
      await page.getByLabel('Rounds').fill('5');
      await page.getByLabel('Seed').fill('both');
      await expect(page.getByRole('definition').first()).toHaveText(`${(odds.first * 100).toFixed(2)}%`);
      await (by === 'mouse' ? button(page, 'Play game').click() : page.keyboard.press('Enter'));
      await press('Roll · round 1');
      await page.reload();
      await press('Roll · round 2');
      await expectToFit(page, '.duel .die, .action');
      await press(/^Play all/);
      await expect(felt(page)).toContainText(winner === null ? 'draw' : `Player ${winner + 1} wins`);
      const rows = await page.locator('tr[aria-rowindex]:has(td)').allInnerTexts();
      const numbers = rounds.map(({ round, rolls, scores }) => [round, ...rolls, ...scores]).reverse();
      expect(rows.map((row) => row.match(/\d+/g).map(Number))).toEqual(numbers);
    });
  }
}

test('explains a bad field in place', async ({ page }) => {
  await page.goto('./#/war');
  for (const text of ['12abc', '1.5', '-3', '1e3', '', '10,001']) {
    await page.getByLabel('Rounds').fill(text);
    await button(page, 'Play game').click();
    await expect(page.getByLabel('Rounds')).toHaveAccessibleDescription(/whole number from 1 to 10,000/);
    await expect(page.getByLabel('Rounds')).toBeFocused();
  }
});

test('lists 10,000 rounds while drawing only a few', async ({ page }) => {
  await page.goto('./#/war');
  await page.getByLabel('Rounds').fill('10,000');
  await button(page, 'Play game').click();
  await button(page, /^Play all/).click();
  await expect(page.getByRole('rowheader', { name: '10,000' })).toBeInViewport();
  await page.getByRole('region', { name: 'Rounds' }).evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(page.getByRole('rowheader', { name: '1', exact: true })).toBeInViewport();
  expect(await page.getByRole('row').count()).toBeLessThan(100);
});

test('every tap on Roll is a round, more do nothing, and the result outlasts a rematch', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('./#/war');
  await button(page, 'Play game').click();
  const box = await button(page, /^Roll/).boundingBox();
  const tap = async (times) => {
    for (let taps = 0; taps < times; taps++) {
      await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    }
  };
  await tap(10);
  await expect(felt(page)).toContainText('It ends');
  const result = await felt(page).locator('.goal').innerText();
  await tap(3);
  await expect(felt(page)).toContainText(result);
  await expect(button(page, /^Roll/)).toBeDisabled();
  await page.goto('./#/war');
  await link(page, /^Last result/).click();
  await button(page, 'Rematch').click();
  await expect(felt(page)).toContainText('Ready to roll');
  await page.goto('./#/war');
  await link(page, /^Last result/).click();
  await expect(felt(page)).toContainText(result);
});
