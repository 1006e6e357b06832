// Adding to a triple, and the three rules that bar a bank, on each screen that shows a turn.
import { resolveDice, resolveRules } from '@zilch-dice/engine';
import { listLanguages } from '../translation/po-files.js';
import {
  button,
  expect,
  expectToFit,
  felt,
  goBack,
  importGame,
  keptGame,
  link,
  PEOPLE,
  region,
  remark,
  test,
} from './app.js';
import { clippedText, SMALL_PHONE } from './pseudo.js';

const ADDING = { extends: 'kingdom-come', addToTriple: true, end: { target: 2000, finish: 'immediately' } };
const openTriple = (page) => page.getByRole('img', { name: /^Open:/ });

/** A game with real dice, after "666234" (a roll), "k6" (a keep), "=350" (a total) and "bank". */
function gameAfter(rules, script: string) {
  const game = keptGame(PEOPLE, rules);
  for (const word of script.split(' ')) {
    const dice = [...word.replace('k', '')].map(Number);
    if (word === 'bank') game.apply({ type: 'bank' });
    else if (word[0] === '=') game.apply({ type: 'result', points: Number(word.slice(1)) });
    else game.apply({ type: word[0] === 'k' ? 'keep' : 'roll', dice });
  }
  return game;
}

test('the table shows and says an open triple, and follows the dice that are chosen', async ({ page }) => {
  await importGame(page, keptGame(PEOPLE, ADDING));
  await page.keyboard.type('f666234');
  await expect(openTriple(page)).toHaveAccessibleName('Open: 6 6 6. Another 6 adds 600.');
  await expect(page.locator('[aria-live]').filter({ hasText: 'Open: 6 6 6.' })).toHaveCount(1);
  await page.keyboard.type('613');
  await button(page, 'Die showing 6').click();
  await expect(openTriple(page)).toHaveAccessibleName('Open: 6 6 6 6. Another 6 adds 1,200.');
  await button(page, /^Bank 1,200/).click();
  await expect(felt(page)).toContainText('Bo’s turn');
  await expect(openTriple(page)).toBeHidden();
});

test('an offer shows its open triple, which only a take-over gets', async ({ page }) => {
  await importGame(page, gameAfter({ ...ADDING, piggyback: true }, '666234 bank'));
  await expect(openTriple(page)).toContainText('After a take-over, another 6 adds 600');
  await page.keyboard.press('f');
  await button(page, /^Start afresh/).click();
  await expect(openTriple(page)).toBeHidden();
  await button(page, /^Undo/).click();
  await button(page, /^Take over/).click();
  await expect(openTriple(page)).toHaveText('Another 6 adds 600');
});

const BARRED = [
  [{ confirm: true }, '666234', 'prove it with a 1 or a 5'],
  [{ bankDice: 2 }, '666234', 'roll down to two dice'],
  [{ bankStep: 100 }, '666234 523', 'cannot end in 50'],
] as const;

for (const language of ['en', ...listLanguages()]) {
  test.describe(() => {
    test.use({ viewport: SMALL_PHONE });
    test(`a Bank that is not allowed says why, and fits a small phone in ${language}`, async ({ page }) => {
      for (const [rule, script, reason] of BARRED) {
        await page.goto('./#/settings');
        const languageField = page.getByRole('combobox', { name: '🌐' });
        await languageField.selectOption('en');
        await importGame(page, gameAfter({ ...ADDING, ...rule }, script));
        await expect(button(page, new RegExp(`^Bank.*${reason}`))).toBeDisabled();
        const game = page.url();
        await page.goto('./#/settings');
        await languageField.selectOption(language);
        await expect(page.locator('html')).toHaveAttribute('lang', language);
        await page.goto(game);
        await expect(page.locator('.open-triple p')).toBeVisible();
        await expectToFit(page, '.table button');
        expect(await clippedText(page)).toEqual([]);
      }
    });
  });
}

test('hot dice that are not proved must be rolled', async ({ page }) => {
  await importGame(page, gameAfter({ extends: 'zilch', meld: 0, confirm: true }, '222333'));
  await expect(felt(page)).toContainText('They must be rolled');
});

test('the pad has no 50 where a bank cannot end in it, and keeps a total that is refused', async ({ page }) => {
  await importGame(page, keptGame(PEOPLE, { extends: 'basic', bankStep: 100 }));
  await expect(button(page, '000')).toBeVisible();
  await page.keyboard.type('350\n');
  await expect(remark(page)).toContainText('multiple of 100');
  await expect(button(page, 'Bank 350')).toBeVisible();
});

test('a mistake keeps its open triple in the review, a retry, the analyser, its link and practice', async ({
  page,
}) => {
  // Ann passes over a fourth 6 for a 5, and banks.
  await importGame(page, gameAfter(ADDING, '666234 653 k5 bank =2000'));
  await button(page, /^Review/).click();
  await page.getByRole('button', { name: /Open:.*Played/ }).click();
  const said = 'Open: 6 6 6. Another 6 adds 600.';
  await expect(openTriple(page)).toHaveAccessibleName(said);
  await link(page, 'Analyse this position').click();
  await page.reload();
  await expect(page.getByRole('combobox', { name: 'Open triple' })).toHaveValue('6,6,6');
  await expect(region(page, 'Advice')).toContainText(/Keep 5 6/);
  await page.getByRole('combobox', { name: 'Open triple' }).selectOption('');
  await expect(region(page, 'Advice')).toContainText(/Keep the 5,/);
  await expect(region(page, 'Advice')).not.toContainText(/Keep 5 6/);
  await goBack(page);
  await page.getByRole('listitem').filter({ hasText: 'Open:' }).getByRole('link').click();
  await expect(openTriple(page)).toHaveAccessibleName(said);
  await page.goto('./#/practice');
  await expect(openTriple(page)).toHaveAccessibleName(said);
  await expect(button(page, 'one more 6 600')).toBeVisible();
});

test('a wild die is refused where dice are chosen', async ({ page }) => {
  const seats = [
    { kind: 'human', name: 'Ann', dice: resolveDice('devils-head') },
    { kind: 'human', name: 'Bo' },
  ];
  await page.addInitScript(
    (table) => localStorage.setItem('zilch:table', table),
    JSON.stringify({ seats, rules: resolveRules(ADDING), realDice: false }),
  );
  await page.goto('./#/new');
  await expect(page.locator('.dice-field + .error')).toContainText(/wild/i);
  await button(page, /^Bo's dice/).click();
  await button(page, /^Devil's head/).click({ force: true });
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(/wild/i);
  await expect(button(page, /^Take out/)).toHaveCount(0);
});

test('on a last turn, Bank says that it loses', async ({ page }) => {
  await importGame(page, gameAfter({ extends: 'basic', end: { target: 650, finish: 'lastTurn' } }, '=650 666234'));
  await expect(button(page, 'Bank 600 · loses with 600')).toBeEnabled();
  await page.keyboard.type('523');
  await expect(button(page, 'Bank 650 · total 650')).toBeEnabled();
});

test('the analyser puts an open triple’s points in hand, and marks fewer', async ({ page }) => {
  await importGame(page, gameAfter(ADDING, '666234 653 k5 bank =2000'));
  await button(page, /^Review/).click();
  await page.getByRole('button', { name: /Open:.*Played/ }).click();
  await link(page, 'Analyse this position').click();
  await page.getByRole('combobox', { name: 'Open triple' }).selectOption('6,6,6,6');
  await expect(page.getByLabel('Points in hand')).toHaveValue('1,200');
  await page.getByLabel('Points in hand').fill('550');
  await expect(page.getByText('The open triple alone scored 1,200.')).toBeVisible();
});

test.describe('on a small phone in German', () => {
  test.use({ viewport: { width: 320, height: 568 } });
  for (const [name, keys, shown] of [
    ['a roll', 'f161363', '.combinations'],
    ['an open triple', 'f666234', '.open-triple p'],
  ])
    test(`a hint about ${name} leaves the tools on the screen`, async ({ page }) => {
      await importGame(page, keptGame(PEOPLE, { ...ADDING, meld: 350, confirm: true }));
      const game = page.url();
      await page.goto('./#/settings');
      await page.getByRole('combobox', { name: /Language/ }).selectOption('de');
      await expect(page.locator('html')).toHaveAttribute('lang', 'de');
      await page.goto(game);
      await expect(button(page, 'Tipp')).toBeVisible();
      await page.keyboard.type(keys);
      await expect(page.locator(shown).first()).toBeVisible();
      await button(page, /^Tipp/).click();
      await expect(page.locator('.hint-line')).not.toContainText('Moment');
      await expectToFit(page, '.table > .tools button');
    });
});
