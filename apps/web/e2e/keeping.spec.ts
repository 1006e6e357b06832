import { withEnding } from '@zilch-dice/engine';
import {
  button,
  DESKTOP,
  expect,
  expectToFit,
  felt,
  importGame,
  keptGame,
  link,
  newGame,
  openHome,
  PEOPLE,
  region,
  remark,
  scores,
  storedGame,
  test,
} from './app.js';

const key = (page, name: string) =>
  page.getByRole('group', { name: 'Number pad' }).getByRole('button', { name, exact: true });
const totals = (page) => scores(page).locator('.total');

test('a table that has played before is keeping score in two taps, and enters a total in four', async ({ page }) => {
  await page.goto('./#/score');
  await page.getByLabel("Player 1's name").fill('Ann');
  await page.getByLabel("Player 2's name").fill('Bo');
  await button(page, 'Move player 2 up').click();
  await button(page, 'Start keeping score').click();
  await expect(felt(page)).toContainText('Bo’s turn');

  await page.goto('./#/');
  await link(page, 'Keep score').click();
  await button(page, 'Start keeping score').click();
  await expect(felt(page)).toContainText('500 to meld · 10,000 to the target');
  await expect(page.getByRole('textbox')).toHaveCount(0);
  for (const name of ['1', '2', '50', 'Bank 1,250']) await key(page, name).click();
  await expect(felt(page)).toContainText('500 to meld · 1,300 to lead');
  await page.keyboard.type('450\n');
  await expect(remark(page)).toContainText('A first bank needs 500');
  await key(page, 'Zilch').click();
  await expect(totals(page)).toHaveText(['★1,250', '0']);
  await expect(page.getByText('takes round 1')).toBeHidden();

  await page.goto('./#/score');
  await button(page, 'Remove player 2').click();
  await button(page, 'Add Ann').click();
  await button(page, 'Roll for who starts').click();
  const [, starter] = /(\w+) starts\./.exec(await page.getByText(/rolled \d/).innerText());
  await expect(page.getByLabel("Player 1's name")).toHaveValue(starter);
});

test('it warns of a penalty, and Enter banks whatever was clicked last', async ({ page }) => {
  await importGame(page, keptGame(PEOPLE, 'facebook', [500, 500, 0, 300, 0, 300, 300]));
  await button(page, /^Undo/).click();
  await expect(felt(page)).toContainText('a zilch costs 500');
  await page.keyboard.type('650\n');
  await expect(totals(page)).toHaveText(['★1,150', '1,100']);
});

test('digits typed while the last total is being stored go to the next turn', async ({ page }) => {
  await importGame(page, keptGame(PEOPLE, 'basic'));
  await page.keyboard.type('500');
  await button(page, 'Bank 500').evaluate((bank) => {
    bank.click();
    document.querySelector('.key[aria-keyshortcuts="3"]').click();
  });
  await expect(felt(page)).toContainText('Bo’s turn');
  await page.keyboard.type('50\n');
  await expect(totals(page)).toHaveText(['★500', '350']);
});

test('any turn can be corrected, is marked, and can be put back', async ({ page }) => {
  await importGame(page, keptGame(PEOPLE, 'farkle', [500, 600, 100, 200, 300, 400, 50, 50, 50]));
  await button(page, 'Sheet').click();
  await button(page, "Correct Bo's round 1").click();
  for (const name of ['6', '50', 'Save 650']) await key(page, name).click();
  await expect(button(page, "Correct Bo's round 1")).toHaveAccessibleName(/650.*corrected/);

  await button(page, "Correct Ann's round 1").click();
  await key(page, 'Zilch').click();
  await expect(page.getByText("Ann's 100 in round 2 is then under the 500 needed")).toBeVisible();
  expect((await storedGame(page)).players.map(({ total }) => total)).toEqual([1000, 1300]);
  await button(page, 'Correct it all the same').click();
  await button(page, 'Back').click();
  await expect(totals(page)).toHaveText(['0', '★1,300']);
  await button(page, "Undo the correction to Ann's round 1").click();
  await button(page, "Undo the correction to Bo's round 1").click();
  await expect(totals(page)).toHaveText(['1,000', '★1,250']);
});

test('on a small phone the sheet of six shows a correction, what it voids, and a turn filled in', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const seats = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'].map((name) => `human:${name} Wolfeschlegelsteinhausen`);
  const game = keptGame(seats, 'farkle', [...Array(5).fill(1000), 300, ...Array(54).fill(0)]);
  game.apply({ type: 'join', name: 'Flo' });
  await importGame(page, game);
  await button(page, 'Sheet').click();
  const [first, second, fifth] = [1, 2, 5].map((round) => button(page, new RegExp(`^Correct Ann.* round ${round}:`)));
  await first.click();
  await key(page, 'Zilch').click();
  await button(page, 'Correct it all the same').click();
  await expect(first).toHaveAccessibleName(/Was 1,000 zilch.*corrected/);
  await expect(second).toHaveAccessibleName(/Was 300 zilch.*counts as a zilch/);
  for (const turn of [first, fifth]) await expect(turn).toBeInViewport({ ratio: 0.9 });

  await first.click();
  await page.keyboard.type('1000\n');
  await expect(second).toHaveAccessibleName(/: 300$/);
  await button(page, "Fill in Flo's round 2").click();
  await page.keyboard.type('600\n');
  await expect(page.getByRole('list', { name: 'Totals' }).locator('.total')).toHaveText([
    '★1,300',
    ...Array(4).fill('1,000'),
    '600',
  ]);
});

test('a companion keeps its ticks and the faces of an undone roll, and names an only keep', async ({ page }) => {
  const rules = withEnding('kingdom-come', { target: 2000 });
  const game = newGame(PEOPLE, { rules, dice: ['weighted'], realDice: true });
  game.ownSeats = [0];
  for (const points of [0, 950]) game.apply({ type: 'result', points });
  // The estimate banks the straight, and the exact answer keeps only the 5.
  game.apply({ type: 'roll', dice: [3, 2, 5, 4, 6, 4] });
  await importGame(page, game);
  await expect(region(page, 'Hint')).toContainText('Keep the 5');
  await expect(page.getByRole('button', { name: /showing/, pressed: true })).toHaveCount(5);

  await button(page, /^Roll 1 die/).click();
  await button(page, 'Enter a 1').click();
  await expect(felt(page)).toContainText('Keeps one 1: 100');
  await button(page, /^Undo/).click();
  await expect(button(page, 'Correct die 1, which shows 1')).toBeVisible();
  for (const name of ['Sheet', 'Log']) await button(page, name).click();
  await expect(region(page, 'Log').locator('.die.own')).toHaveCount(1);
});

test('beside the table, keys go to the correction and not to the turn in hand', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await importGame(page, keptGame(PEOPLE, 'basic', [300]));
  await button(page, "Correct Ann's round 1").first().click();
  await page.keyboard.type('500\n');
  await expect(totals(page)).toHaveText(['★500', '0']);
  await expect(felt(page)).toContainText('Bo’s turn');
});

test('on a phone, ending the game shows its result', async ({ page }) => {
  await importGame(page, keptGame(PEOPLE, 'basic', [300]));
  for (const name of [/^Players/, 'End the game now', 'Yes, end']) await button(page, name).click();
  await expect(region(page, 'Result')).toBeVisible();
});

test('people join, leave and are renamed, and the game ends early with a sheet to share and print', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.setViewportSize(DESKTOP);
  await importGame(page, keptGame(PEOPLE, 'basic', [300, 900]));
  await button(page, 'Players').click();
  await page.getByLabel('Someone joins').fill('<b>Cy</b>');
  await page.keyboard.press('Enter');
  await button(page, 'Rename Ann').click();
  await expect(page.getByLabel('New name for Ann')).toBeFocused();
  await page.keyboard.type('Annie');
  await button(page, 'Save').click();
  await button(page, 'Leave (Bo)').click();
  await button(page, 'Yes, leave').click();
  await expect(button(page, 'Leave (Bo)')).toBeHidden();
  await page.keyboard.type('100\n');
  await expect(felt(page)).toContainText('<b>Cy</b>’s turn');
  await page.keyboard.type('250\n');
  await button(page, 'End the game now').click();
  await button(page, 'Yes, end').click();

  await expect(region(page, 'Result').getByRole('heading')).toHaveText('Annie wins!');
  await expect(region(page, 'Result').getByRole('img', { name: 'Annie ends at 400. Bo ends at 900' })).toBeVisible();
  await button(page, 'Share the sheet').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /Annie wins with 400.*300 · 100.*Bo.*\(left\)\n900/s,
  );
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('row')).toHaveText([/Annie.*Bo.*Cy/, /300.*900/, /100.*250/, /400.*900.*250/]);
  await page.emulateMedia({ media: 'screen' });
  await button(page, /^Rematch/).click();
  await expect(scores(page).locator('.name')).toHaveText(['<b>Cy</b>', 'Annie']);
});

test('faces give the score, and undo crosses a computer', async ({ page }) => {
  await openHome(page);
  await importGame(page, keptGame(['human:Ann', 'standard:Stan'], 'zilch'));
  await page.keyboard.type('1500\n');
  await expect(button(page, 'Another round')).toBeVisible();
  const stansTurn = (await storedGame(page)).events.filter(({ seat }) => seat === 1);

  await button(page, 'Undo').click();
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, /^Faces/).click();
  for (const face of '1116') await button(page, `Enter a ${face}`).click();
  await button(page, 'Erase a die').click();
  await page.keyboard.type('523');
  await button(page, /^Bank 1,050/).click();
  await expect(button(page, 'Another round')).toBeVisible();
  await expect(totals(page).first()).toContainText('1,050');
  expect((await storedGame(page)).events.filter(({ seat }) => seat === 1)).toEqual(stansTurn);
});

test('a total that is not plain digits is never banked', async ({ page }) => {
  await importGame(page, keptGame(PEOPLE, 'basic'));
  for (const typed of ['-500', '1.50', '1e50', '50abz']) {
    await page.keyboard.type(`${typed}\n`);
    await expect(page.getByRole('group', { name: 'Number pad' })).toContainText('cannot be entered');
    await page.keyboard.press('u');
  }
  await page.keyboard.type('1,500\n');
  await expect(felt(page)).toContainText('Bo’s turn');
  expect((await storedGame(page)).actions).toEqual([{ type: 'result', points: 1500 }]);
});

test('names typed one after another make no move', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await importGame(page, keptGame(PEOPLE, 'basic'));
  await button(page, /^Players$/).click();
  await page.getByLabel('Someone joins').fill('Cy');
  await button(page, /^Join$/).click();
  await expect(scores(page)).toContainText('Cy');
  await page.keyboard.type('Zuzu\n');
  await button(page, 'Rename Zuzu').click();
  await page.keyboard.type('Zoe\n');
  await expect(scores(page)).toContainText('Zoe');
  await page.keyboard.type('Zack\n');
  expect((await storedGame(page)).actions.map(({ type }) => type)).toEqual(['join', 'join', 'rename']);
});

test("the sheet's star is on an instant winner", async ({ page }) => {
  const game = keptGame(PEOPLE, 'five-dice', [900]);
  game.apply({ type: 'instantWin' });
  await importGame(page, game);
  await button(page, /^Sheet/).click();
  const totals = page.getByRole('region', { name: 'Score sheet' }).locator('tfoot td');
  await expect(totals).toHaveText(['900', '★0']);
});

for (const [choice, turn] of [
  ['Take over', 2600],
  ['Start afresh', 100],
] as const) {
  test(`six faces after a bank on hot dice wait for the choice: ${choice}`, async ({ page }) => {
    const game = keptGame(PEOPLE, 'high-stakes', [500, 500]);
    game.apply({ type: 'roll', dice: [2, 2, 2, 3, 3, 3] });
    game.apply({ keep: [2, 2, 2, 3, 3, 3], action: 'bank' });
    await importGame(page, game);
    await page.keyboard.type('f');
    await expect(page.getByRole('group', { name: 'Enter a face' })).toBeVisible();
    await page.keyboard.type('123346');
    await expect(page.getByText('Which were these dice for?')).toBeVisible();
    await button(page, choice).click();
    await expect.poll(async () => (await storedGame(page)).state.turnPoints).toBe(turn);
  });
}

test('a total is adjusted on a line of its own, an absurd one is questioned, and a player comes back', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const game = keptGame(['human:Ann', 'human:Bo', 'human:Cy'], 'zilch', [10_100]);
  game.apply({ type: 'leave', seat: 2 });
  await importGame(page, game);
  await page.keyboard.type('35000\n\n');
  await expect(page.getByText('35,000 is a lot')).toBeVisible();
  expect((await storedGame(page)).index).toBe(2);
  await button(page, 'Yes, it is').click();
  await button(page, 'Players').click();
  await button(page, 'Come back: Cy').click();
  await button(page, 'Sheet').click();
  await button(page, 'Adjust a total').click();
  await page.getByLabel('Whose total').selectOption('Cy: 0');
  await page.getByRole('radio', { name: 'Take off' }).check();
  await page.keyboard.type('500\n');
  await expect(page.getByRole('row', { name: /Adjustment/ })).toContainText('-500');
  const totals = page.locator('.sheet tfoot td');
  await expect(totals).toHaveText(['10,100', '★35,000', '-500']);
  expect(await totals.evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth))).toEqual([]);
  expect((await storedGame(page)).state.players[2]).toMatchObject({ hasLeft: false, melded: false, total: -500 });
});

test('on the smallest phone, a recap, a question and a refusal together leave the pad in view', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const game = keptGame([...PEOPLE, 'human:Cy', 'human:Di'], { extends: 'high-stakes', instantWin: 'allOnes' });
  game.apply({ type: 'roll', dice: [2, 2, 3, 3, 4, 6] });
  await importGame(page, game);
  await button(page, 'Enter an instant win').click();
  await page.keyboard.type('7\n');
  await expect(remark(page)).toContainText('multiple of 50');
  await expectToFit(page, '.pad button, .table > nav button:visible, .confirm button');
});
