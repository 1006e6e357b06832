import { button, cli, expect, goBack, link, storedGame, test } from './app.js';
import { editFromSetUp, openEditor, ownNames, showMore, unfold } from './editor.js';

async function editFarkle(page) {
  await openEditor(page);
  await page.getByLabel('Start from').selectOption('Farkle');
  await page.getByLabel('Name').fill('<i>Søndag</i> 李');
  await page.getByLabel('Meld').fill('350');
  await page.locator('summary', { hasText: 'Points for 1s' }).click();
  await page.getByLabel('Three 1s').fill('1,000');
  await page.getByLabel('Four, five and six of').selectOption('doubling');
  await page.getByLabel('Low straight').fill('500');
}

const edited = {
  name: '<i>Søndag</i> 李',
  meld: 350,
  scoring: {
    faces: { 1: [100, 200, 1000, 2000, 4000, 8000], 3: [0, 0, 300, 600, 1200, 2400] },
    lowStraight: 500,
    twoTriples: 2500,
  },
};

test('the editor makes rules that are kept, explained, played, and read by the CLI', async ({ page }) => {
  await editFarkle(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the file').click()]);
  expect(cli(['rules', await download.path()])).toMatchObject([edited]);
  await button(page, 'Save and set up').click();
  await page.reload();
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('Basic');
  await page.getByRole('combobox', { name: 'Rules' }).selectOption(edited.name);
  await button(page, 'Start the game').click();
  expect((await storedGame(page)).rules).toMatchObject(edited);
  await button(page, 'Rules').click();
  await expect(page.getByRole('main')).toContainText(/needs 350.*Low straight\s*500/);
});

test('a link carries rules to another browser, and never replaces a namesake', async ({ page, browser }) => {
  await editFarkle(page);
  const address = await page.getByLabel('Link to these rules').inputValue();
  const friend = await browser.newPage();
  await friend.goto(address);
  await expect(friend.locator('.differences li')).toHaveText([
    'Your first bank needs 350.',
    'Three 1s score 1,000.',
    'Each die beyond three of a kind doubles the score.',
    'A straight from 1 to 5 scores 500.',
  ]);
  await button(friend, /^Keep/).click();
  await expect(button(friend, /^Kept/)).toBeDisabled();
  await button(friend, /^Play/).click();
  await button(friend, 'Start the game').click();
  expect((await storedGame(friend)).rules).toMatchObject(edited);

  await page.getByLabel('Meld').fill('400');
  await friend.goto(await page.getByLabel('Link to these rules').inputValue());
  await button(friend, /^Play/).click();
  await button(friend, 'Start the game').click();
  expect((await storedGame(friend)).rules).toMatchObject({ name: `${edited.name} 2`, meld: 400 });
  await friend.goto(await page.getByLabel('Link to these rules').inputValue());
  await link(friend, 'Change them').click();
  await button(friend, 'Save and set up').click();
  await expect(friend.getByLabel('Name')).toHaveAccessibleDescription(/other rules by this name/);
  await friend.goto(address.slice(0, -30));
  await expect(friend.getByText('does not hold a whole set of rules')).toBeVisible();
  await friend.close();
});

test('the editor says what is wrong with a field, the rules or a file', async ({ page }) => {
  await openEditor(page);
  await page.getByLabel('Meld').fill('522');
  await expect(page.getByLabel('Meld')).toHaveAccessibleDescription(/multiple of 5 /);
  await page.getByLabel('Meld').fill('100,000');
  await expect(page.getByText('nobody could bank')).toBeVisible();
  const file = { name: 'ours.json', mimeType: 'application/json', buffer: Buffer.from('{"minbank": 300}') };
  await page.getByLabel('Open a rules file').setInputFiles(file);
  await expect(page.getByRole('alert')).toContainText('write it as "minBank"');
  await expect(page.getByLabel('Meld')).toHaveValue('100,000');
});

test("a draft survives a reload, and one table's ending does not leak into a saved set", async ({ page }) => {
  await editFarkle(page);
  await page.reload();
  await button(page, 'Save and set up').click();
  await page.getByRole('radio', { name: 'Rounds' }).check();
  await page.getByRole('link', { name: 'Edit house rules' }).click();
  await expect(page.getByLabel('Meld')).toHaveValue('350');
  await expect(page.getByLabel('Points to reach')).toHaveValue('10,000');
  await page.goto('./#/score');
  await page.getByRole('combobox', { name: 'Rules' }).selectOption(edited.name);
  await expect(page.getByLabel('Points to reach')).toHaveValue('10,000');
});

test('an ending chosen at set-up outlasts a change of rules and a visit to the editor', async ({ page }) => {
  await page.goto('./#/new');
  await page.getByRole('radio', { name: 'Rounds' }).check();
  await page.getByLabel('Number of rounds').fill('7');
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('Farkle');
  await editFromSetUp(page);
  await page.getByLabel('Meld').fill('350');
  await button(page, 'Save and set up').click();
  await button(page, 'Start the game').click();
  expect((await storedGame(page)).rules).toMatchObject({ meld: 350, end: { rounds: 7 } });
});

test('a mistyped target is still there, and still wrong, after a look at the help', async ({ page }) => {
  await page.goto('./#/score');
  await page.getByLabel('Points to reach').clear();
  await page.keyboard.type('5001');
  await link(page, 'How to play').click();
  await goBack(page);
  await expect(page.getByLabel('Points to reach')).toHaveAccessibleDescription(/multiple of 5 /);
});

test('a second tab plays, and keeps, the rules as they were last saved', async ({ page, context }) => {
  await editFarkle(page);
  await button(page, 'Save and set up').click();
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(button(other, 'Start the game')).toBeVisible();
  await editFromSetUp(page);
  await page.getByLabel('Meld').fill('600');
  await button(page, 'Save and set up').click();
  await button(other, 'Start the game').click();
  expect((await storedGame(other)).rules.meld).toBe(600);
  await editFromSetUp(page);
  await expect(page.getByLabel('Meld')).toHaveValue('600');
});

test('help is for the rules that Play would use, and is right about counts', async ({ page }) => {
  await page.goto('./#/help');
  await expect(page.getByRole('main')).toContainText('2 2 2 2 3 3');
  await page.goto('./#/new');
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('Basic');
  await page.goto('./#/help');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Basic');
  await expect(page.getByRole('row', { name: 'Dice: 2' }).getByRole('cell').nth(3)).toHaveText(/^200/);
});

test('the editor saves where it is, and renames in place unless both are wanted', async ({ page }) => {
  const own = () => ownNames(page.getByLabel('Start from'));
  const saveAs = async (name, keepsBoth = false) => {
    await page.getByLabel('Name').fill(name);
    if (keepsBoth) await page.getByRole('switch', { name: /as well/ }).check();
    await button(page, /^Save$/).click();
    await expect(button(page, /^Saved/)).toBeVisible();
  };
  await openEditor(page);
  await saveAs('Ours');
  await page.goto('./#/score');
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('Ours');
  await openEditor(page);
  await page.getByLabel('Start from').selectOption('Ours');
  await saveAs('Sunday');
  expect(await own()).toEqual(['Sunday']);
  await saveAs('Monday', true);
  expect(await own()).toEqual(['Monday', 'Sunday']);
  await page.goto('./#/score');
  await expect(page.getByRole('combobox', { name: 'Rules' })).toHaveValue('Sunday');
});

test('Enter goes on to the next name, and leaves neither the set-up nor the editor', async ({ page }) => {
  await page.goto('./#/score');
  await page.getByLabel("Player 1's name").focus();
  await page.keyboard.type('Ann\nBo\n\n');
  await expect(page.getByLabel("Player 2's name")).toHaveValue('Bo');
  await editFromSetUp(page);
  await page.getByLabel('Faces to try').focus();
  await page.keyboard.type('155\n');
  await expect(page.getByRole('list', { name: 'What it scores' })).toContainText('200');
  await expect(page).toHaveURL(/#\/rules/);
});

test('the first game, the help and the card have the same rules, and follow one choice', async ({ page }) => {
  await page.goto('./#/help');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Zilch, round by round');
  await page.getByRole('combobox').selectOption('Basic');
  await link(page, 'When should I bank?').click();
  await expect(page.getByRole('heading', { level: 2 })).toContainText('Basic');
  await page.goto('./#/play');
  await page.locator('.action').first().click();
  expect((await storedGame(page)).rules).toMatchObject({ name: 'Zilch', end: 'ask' });
});

test("the analyser's address follows its edits, and a new tab has its rules", async ({ page, context, browser }) => {
  await page.goto('./#/analyse');
  await showMore(page.getByRole('combobox', { name: 'Rules' }));
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('Facebook');
  await page.getByLabel('The roll', { exact: true }).fill('1 5 2');
  await page.waitForURL(/#\/analyse\/./);
  const friend = await browser.newPage();
  await friend.goto(page.url());
  await expect(friend.getByLabel('The roll', { exact: true })).toHaveValue('1 5 2');
  await friend.close();
  const other = await context.newPage();
  await other.goto('./#/analyse');
  await expect(other.getByRole('combobox', { name: 'Rules' })).toHaveValue('Facebook');
});

test('a card with a penalty and taking over prints on one page', async ({ page }) => {
  const rules = { name: 'Ours', extends: 'high-stakes', penalty: { after: 5, points: 2000, belowZero: false } };
  await page.goto(`./#/shared/${Buffer.from(JSON.stringify(rules)).toString('base64url')}`);
  await button(page, /^Play/).click();
  await page.goto('./#/card/play');
  await expect(page.getByRole('row', { name: /^Take over at/ })).toBeVisible({ timeout: 60_000 });
  const pdf = await page.pdf({ format: 'Letter', margin: { top: '2cm', bottom: '2cm', left: '2cm', right: '2cm' } });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test('an exact target that nobody could hit is refused at set-up and in the editor', async ({ page }) => {
  for (const screen of ['score', 'rules/score']) {
    await page.goto(`./#/${screen}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(screen === 'score' ? 'Keep score' : 'House rules');
    if (screen !== 'score') await unfold(page);
    await page.getByLabel('Then').selectOption('exact');
    await page.getByLabel('Points to reach').fill('2025');
    await expect(page.locator('.pinned')).toContainText('2,025');
  }
});
