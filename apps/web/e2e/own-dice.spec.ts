import { readFileSync } from 'node:fs';
import { resolveDice, withEnding } from '@zilch-dice/engine';
import { axeViolations } from './accessibility.js';
import { button, expect, felt, goBack, link, openHome, playUntil, region, scores, storedGame } from './app.js';
import { takeSeat, test } from './online.js';

const RACE = withEnding('kingdom-come', { target: 2000 });
const hint = (page) => region(page, 'Hint');
const sets = (page) => page.getByRole('list', { name: 'Sets, best first' }).getByRole('listitem');
const picker = (page) => page.getByRole('dialog');

async function choose(page, whose: string, ...dice: string[]) {
  await button(page, whose).click();
  for (const name of dice)
    await picker(page)
      .getByRole('button', { name: new RegExp(`^${name} `) })
      .click();
  await button(page, 'Done').click();
}

function ownThrees(page) {
  return page.addInitScript(() => {
    localStorage['zilch:die:Threes'] = JSON.stringify({ die: 'Threes=0/0/1/0/0/0', count: 6 });
  });
}

async function expectAccessible(page) {
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

async function openCompanion(page, mine: string | null, rules = RACE) {
  const seats = [mine, null].map((set) => ({ kind: 'human', name: '', dice: resolveDice(set, rules) }));
  await page.addInitScript(
    (table) => {
      localStorage['zilch:companion-table'] ??= JSON.stringify(table);
    },
    { seats, rules, realDice: true },
  );
  await page.goto('./#/companion');
  await page.getByText('Another target').evaluate((summary) => summary.parentElement.setAttribute('open', ''));
  await button(page, 'Start a new game').click();
  await expect(felt(page)).toContainText('Your turn');
}

test('dice are chosen for any seat, and a keep takes the very dice that were tapped', async ({ page }) => {
  await page.goto('./#/score');
  await expect(button(page, /^Player 1's dice/)).toBeHidden();
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('Kingdom Come');
  await page.getByText('Loaded dice').click();
  await choose(page, "Player 1's dice", 'Weighted', "Devil's head", 'Pie');
  await button(page, 'Start keeping score').click();
  await button(page, /^Faces/).click();
  await page.keyboard.type('1w5');
  await expect(page.getByText('Pie never shows that face')).toBeVisible();
  await page.keyboard.type('1234');
  await expect(button(page, "Devil's head showing wild")).toBeVisible();
  await button(page, 'Pie showing 1').click();
  await button(page, /^Roll 5 dice/).click();
  await expect(page.getByText('Next: Weighted.')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Next: Weighted.')).toBeVisible();
  await page.keyboard.type('11146');
  await button(page, /^three 1s 1,000/).click();
  await button(page, /^Bank 1,100/).click();
  await expect(scores(page)).toContainText('1,100');
  const keeps = (await storedGame(page)).actions.filter(({ type }) => type === 'keep');
  expect(keeps.map(({ dice, which }) => [dice, which])).toEqual([
    [[1], [2]],
    [
      [0, 1, 1],
      [0, 1, 3],
    ],
  ]);
  await button(page, 'Rules').click();
  await expect(
    region(page, 'Rules').getByRole('img', { name: '1: 46%, 2: 8%, 3: 23%, 4: 23%, 5: 0%, 6: 0%' }),
  ).toBeVisible();
});

test('dice that the rules do not allow are refused with the reason', async ({ page }) => {
  await ownThrees(page);
  await page.goto('./#/new');
  await page.getByText('Loaded dice').click();
  await choose(page, "Stan's dice", ...Array(6).fill('Threes'));
  await button(page, 'Start the game').click();
  await expect(page.getByText('a turn could go on for ever')).toBeVisible();
  await page.goto('./#/');
  await button(page, /^Start the game/).click();
  await expect(page.getByRole('heading', { name: 'Set up a table' })).toBeVisible();
});

test('the ready game has loaded dice on both sides, through its review, its record and a rematch', async ({ page }) => {
  await openHome(page);
  await button(page, /^Play/).click();
  await button(page, /^Loaded dice/).click();
  await playUntil(page, /^Rematch/);
  const first = await storedGame(page);
  expect(first.state.players.map(({ dice }) => dice[0].name)).toEqual(['weighted', 'weighted']);
  await button(page, /^Review/).click();
  await expect(page.getByText('Chance to win, exact').first()).toBeVisible({ timeout: 60_000 });
  await goBack(page);
  await button(page, /^Rematch/).click();
  await expect(page).not.toHaveURL(new RegExp(first.id));
  await expect.poll(async () => (await storedGame(page)).id).not.toBe(first.id);
  expect((await storedGame(page)).state.players[1].dice).toEqual(first.state.players[0].dice);
  await page.goto('./#/record');
  await expect(region(page, 'Figures')).toContainText('Kingdom Come, to 4,000, with loaded dice');
});

test('my dice are kept, edited, exported and shared, and their names stay text', async ({ page, browser }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', {}));
  await page.goto('./#/dice');
  await page.getByLabel('Search for a die').fill('PAINT');
  await expect(page.getByRole('list', { name: 'Dice' }).getByRole('listitem')).toHaveText([
    /Painted/,
    /Unlucky Painter's die B/,
  ]);
  await button(page, 'One more: Painted').dblclick();
  await page.getByLabel('Search for a die').fill('balatro');
  await expect(page.getByRole('list', { name: 'Dice' })).toContainText('not covered');
  await link(page, 'Add your own').click();
  await page.getByLabel('Name').fill('<b>Bone</b>');
  await page.getByLabel('Face 1').fill('1.5');
  await expect(page.getByText('has a decimal part')).toBeVisible();
  await page.getByLabel('Face 1').fill('5');
  await expectAccessible(page);
  await button(page, 'Save the die').click();
  await expect(page.getByLabel('How many: <b>Bone</b>')).toHaveText('1');
  await expectAccessible(page);
  await button(page, 'Share as a link').click();
  const address = await page.locator('textarea').inputValue();
  await page.goto('./#/games');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export everything').click()]);
  const { local } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(JSON.parse(local['die:painted'])).toEqual({ die: 'painted', count: 2 });

  const friend = await (await browser.newContext()).newPage();
  for (const _ of ['once', 'twice']) {
    await friend.goto(address);
    await button(friend, /^Add to my dice/).click();
    await expect(friend.getByRole('heading', { level: 1 })).toContainText('You have 3');
  }
  await expect(friend.getByRole('img', { name: /^1: 50%, .* 5: 10%/ })).toBeVisible();
  await friend.goto(address.slice(0, -9));
  await expect(friend.getByText('It may have been cut short')).toBeVisible();
  await friend.context().close();
});

test('the best six are ranked, with their exact chance, and go to the companion', async ({ page }) => {
  await page.goto('./#/dice');
  for (const name of ['Weighted', ...Array(5).fill('Pie')]) await button(page, `One more: ${name}`).click();
  await button(page, 'Find the best six').click();
  await page.getByText('Kingdom Come, to 4,000').click();
  await page.getByLabel('Points to reach').fill('2000');
  await expect(sets(page).first()).toContainText('1,590');
  await expect(page.getByText('Every set was tried: 12 in all.')).toBeVisible();
  await button(page, 'Chance to win').first().click();
  await expect(sets(page).first()).toContainText('you win 97.37% of the time if you start');
  await expectAccessible(page);
  await button(page, 'Companion').first().click();
  await expect(button(page, 'Your dice: 5 × Pie, Weighted')).toBeVisible();
  await button(page, /^Your dice/).click();
  await expectAccessible(page);
});

test('the companion takes seven taps for a roll of six, on one screen, and remembers', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const expectOneScreen = async () =>
    expect(
      await page.evaluate(() => document.querySelector('.table > nav').getBoundingClientRect().bottom),
    ).toBeLessThanOrEqual(568);
  await openCompanion(page, 'weighted');
  await expect(hint(page)).toHaveText(/^73\.6% to win\s*Roll 6 dice/);
  await expectOneScreen();
  for (const face of [1, 2, 3, 1, 4, 6]) await button(page, `Enter a ${face}`).click();
  await expect(hint(page)).toContainText('Keep the 1 (Ordinary), roll 5 dice');
  await expect(page.getByRole('button', { name: /showing/, pressed: true })).toHaveAccessibleName('Die showing 1');
  await expectOneScreen();
  await expectAccessible(page);
  await button(page, /^Roll 5 dice/).click();
  await expect(page.getByText('Next: Weighted.')).toBeVisible();

  // Other dice than the advice's can be kept.
  await page.keyboard.type('11152');
  await expect(hint(page)).toContainText('Keep 1 1 1');
  await button(page, /^three 1s 1,000/).click();
  await button(page, /^Bank 1,100/).click();
  await expect(felt(page)).toContainText('Rival’s turn');
  await expectOneScreen();
  await page.keyboard.type('1950\n');
  await expect(felt(page)).toContainText('Your turn');
  await button(page, /^Undo/).click();
  await expect(felt(page)).toContainText('Rival’s turn');
  await page.keyboard.type('300\n');
  await expect(felt(page)).toContainText('Your turn');

  await page.goto('./#/companion');
  await expect(button(page, /^Your dice: Weighted/)).toBeVisible();
  await button(page, /^Continue.*1,100.*300/).click();
  await expect(felt(page)).toContainText('Your turn');
  await page.keyboard.type('111234');
  await expect(hint(page)).toContainText('Keep 1 1 1, bank 1,000');
  await page.keyboard.press('Enter');
  await button(page, /^Next game/).click();
  await expect(button(page, /^Continue/)).toBeHidden();
  await page.goto('./#/games');
  await expect(page.getByRole('main')).toContainText('Rival');
  await expect(page.getByRole('main')).not.toContainText(/online/i);
});

test('the companion guesses which die is which, says so, and is put right', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('zilch:any-order', 'true'));
  await openCompanion(page, 'pie,weighted');
  // The Pie die, which comes first, never shows a 5 or a 6, and the weighted one mostly shows a 1.
  await page.keyboard.type('653661');
  await expect(page.getByText('Guessed which die is which.')).toBeVisible();
  const rolled = async () => (await storedGame(page)).actions.findLast(({ type }) => type === 'roll')?.dice;
  expect((await rolled()).slice(0, 2)).toEqual([3, 1]);
  await page.reload();
  await button(page, 'Put it right').click();
  await expect(page.getByText('Next: Pie.')).toBeVisible();
  await page.keyboard.type('136566');
  await expect.poll(rolled).toEqual([1, 3, 6, 5, 6, 6]);
  await expect(page.getByText('Guessed which die is which.')).toBeHidden();
});

test('a 1 that is entered out of order is not taken for the wild face of the die in its place', async ({ page }) => {
  await openCompanion(page, '2xfavourable,devils-head');
  for (const face of '221156') await button(page, `Enter a ${face}`).click();
  await expect(page.getByText('Guessed which die is which.')).toBeVisible();
  expect((await storedGame(page)).actions[0].dice.toSorted()).toEqual([1, 1, 2, 2, 5, 6]);
});

test('on the smallest phone, a refused face moves none of the companion’s keys', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.addInitScript(() => localStorage.setItem('zilch:any-order', 'true'));
  await openCompanion(page, '5xpie,weighted');
  await expect(hint(page)).toContainText('Roll 6 dice');
  const before = await page.locator('.entry').boundingBox();
  await page.keyboard.type('66');
  await expect(page.getByText('cannot show those faces together')).toBeVisible();
  expect(await page.locator('.entry').boundingBox()).toEqual(before);
});

test('the companion says when a later roll changes which dice were set aside', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('zilch:any-order', 'true'));
  // The first die favours 1, but only it can show a 6.
  await openCompanion(page, '9/1/1/1/1/1,5x1/1/1/1/1/0');
  await page.keyboard.type('223341');
  await expect(page.getByText('Guessed which die is which.')).toBeVisible();
  await page.keyboard.type('22356');
  await expect(page.getByText('To fit this roll, other dice are now set aside.')).toBeVisible();
});

test('the companion serves ordinary dice, with points in fives on its pad', async ({ page }) => {
  const faces = { 1: [10, 20, 100, 200, 400, 800], 5: [5, 10, 50, 100, 200, 400] };
  await openCompanion(page, null, withEnding({ extends: 'basic', scoring: { faces } }, { target: 200 }));
  await page.keyboard.type('523346');
  await expect(hint(page)).toContainText('Roll 5 dice');
  await button(page, /^Bank 5\b/).click();
  await expect(felt(page)).toContainText('Rival’s turn');
  await page.keyboard.type('12\n');
  await expect(page.getByText('must be a multiple of 5 ')).toBeVisible();
  await page.keyboard.type('5\n');
  await expect(scores(page)).toContainText('125');
});

test('a position with own dice is analysed from its link, and the card and practice take dice', async ({ page }) => {
  await page.goto('./#/analyse');
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('Kingdom Come');
  await page.getByLabel('Points to reach').fill('1000');
  await page.getByText('Loaded dice').click();
  await choose(page, "Player 1's dice", 'Weighted');
  await button(page, /^Ordinary$/)
    .first()
    .click();
  await page.getByLabel('Points in hand').fill('50');
  await page.getByLabel('The roll', { exact: true }).fill('12314');
  await expect(region(page, 'Advice')).toContainText('Keep the 1 (Ordinary), roll 4 dice');
  await expect(page).toHaveURL(/analyse\/./);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(region(other, 'Advice')).toContainText('Keep the 1 (Ordinary), roll 4 dice');
  await other.close();

  await page.goto('./#/card/kingdom-come');
  await choose(page, 'For these dice', 'Weighted');
  await expect(page.getByText('best play averages 765.5')).toBeVisible();
  await expect(region(page, 'When to bank').getByRole('row')).toHaveCount(12);

  await page.goto('./#/practice');
  await choose(page, 'Dice for fresh positions', ...Array(6).fill('Loaded'));
  await expect(felt(page).getByTitle('Loaded').first()).toBeVisible();
});

test('online, the host may allow own dice, which each player picks in full view', async ({
  page: ann,
  device,
  server,
}) => {
  await openHome(ann, 'Instant', server.url);
  await link(ann, /^With friends/).click();
  await link(ann, 'Play with friends').click();
  await ann.getByLabel('Your name').fill('Ann');
  await ann.getByRole('combobox', { name: 'Rules' }).selectOption('Basic');
  await ann.getByRole('radio', { name: 'Rounds' }).check();
  await ann.getByLabel('Number of rounds').fill('1');
  await ann.getByRole('switch', { name: 'Allow loaded dice' }).check();
  await button(ann, 'Open a table').click();
  const bo = await device();
  await ownThrees(bo);
  await takeSeat(bo, await ann.getByLabel('Link to this table').inputValue(), 'Bo');
  await choose(bo, 'Your dice', ...Array(6).fill('Threes'));
  await expect(bo.getByText('a turn could go on for ever')).toBeInViewport();
  // Each pick is sent as it is made, so those before the refused one may have been taken.
  await bo.reload();
  await button(bo, 'Your dice').click();
  await expect(picker(bo)).toBeVisible();
  const takeOut = button(bo, 'Take out Threes');
  for (let left = await takeOut.count(); left > 0; left--) await takeOut.first().click();
  await button(bo, 'Done').click();
  await choose(bo, 'Your dice', 'Weighted', "Devil's head");
  await expect(
    region(ann, 'The dice').getByRole('img', { name: "Weighted, Devil's head, 4 × Ordinary" }),
  ).toBeVisible();
  await button(ann, /^\+ Stan/).click();
  await choose(ann, "Stan's dice", 'Odd');
  await expect(region(bo, 'The dice').getByRole('img', { name: 'Odd, 5 × Ordinary' })).toBeVisible();
  await expect(button(bo, /'s dice/)).toHaveCount(0);
  await button(ann, 'Start the game').click();
  await Promise.all([playUntil(ann, /^Rematch/), playUntil(bo, /^Rematch/)]);
  // The review also shows that the server's page may run the solver's WebAssembly.
  await button(bo, /^Review/).click();
  await expect(bo.getByText('Chance to win, an estimate').first()).toBeVisible();
});

test('one wrong face is corrected by itself, before the roll is whole or after Undo', async ({ page }) => {
  await openCompanion(page, 'weighted');
  await page.keyboard.type('132');
  await button(page, 'Correct die 2, which shows 3').click();
  await page.keyboard.type('5466');
  await button(page, 'Die showing 4').click();
  await button(page, /^Undo/).click();
  await button(page, 'Correct die 4, which shows 4').click();
  await page.keyboard.type('6');
  await expect(felt(page).getByLabel('Dice: 1 5 2 6 6 6')).toBeVisible();
  await button(page, /^Undo/).click();
  await expect(page.getByText('or enter them all again')).toBeVisible();
  await page.keyboard.type('223315');
  await expect(felt(page).getByLabel('Dice: 2 2 3 3 1 5')).toBeVisible();
});

test("the advice's mark and chance give way to a choice of other dice, and the next roll starts blank", async ({
  page,
}) => {
  await openCompanion(page, null);
  await page.keyboard.type('111523');
  await expect(page.locator('.action.hinted')).toHaveCount(1);
  await button(page, /^two 1s 200$/).click();
  await expect(hint(page)).toContainText('with these dice');
  await expect(page.locator('.action.hinted')).toHaveCount(0);
  await button(page, /^Roll 4 dice/).click();
  await expect(felt(page).getByLabel('Dice: not rolled yet').locator('.slot')).toHaveCount(4);
});
