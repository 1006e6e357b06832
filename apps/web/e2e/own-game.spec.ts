// A family finds its own game: among the presets, or through the editor's questions.
import { PRESETS, resolveRules } from '@zilch-dice/engine';
import { button, expect, goBack, importText, storedGame, test } from './app.js';
import { openEditor, ownNames, showMore } from './editor.js';

const rulesList = (page) => page.locator('select', { hasText: 'Kingdom Come' });
const speak = async (page, tag: string) => {
  await page.goto('./#/settings');
  await page.getByRole('combobox', { name: '🌐' }).selectOption(tag);
  await expect(page.locator('html')).toHaveAttribute('lang', tag);
};
const expectRulesAt = async (page, paths: string[], name: string) => {
  for (const path of paths) {
    await page.goto('about:blank');
    await page.goto(`./#/${path}`);
    await expect(rulesList(page), path).toHaveValue(name);
  }
};

for (const [locale, name, title] of [
  ['de-AT', 'Zehntausend', 'Zehntausend'],
  ['fr', 'Cinq Mille', 'Le 5000'],
  ['cs', 'Kostky', 'Kostky'],
  ['es-419', 'Diez Mil', 'Diez Mil'],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test(`offers ${title} first, and Zilch next`, async ({ page }) => {
      await expectRulesAt(page, locale === 'cs' ? ['new', 'score', 'card', 'practice', 'rules'] : ['help'], name);
      expect((await rulesList(page).locator('option').allTextContents()).slice(0, 2)).toEqual([title, 'Zilch']);
      await page.goto('./#/');
      await page.locator('.action', { hasText: title }).click();
      await expect(page.locator('.ready-game strong').nth(1)).toHaveText('Zilch');
      await page.locator('.ready-game .action').first().click();
      expect((await storedGame(page)).rules.name).toBe(name);
    });
  });
}

test('a change of language moves only what nobody has chosen', async ({ page }) => {
  await page.goto('./#/help');
  await rulesList(page).selectOption('Basic');
  await page.goto('./#/score');
  await page.getByLabel('Points to reach').fill('5001');
  await speak(page, 'de');
  await expectRulesAt(page, ['new'], 'Zehntausend');
  await expectRulesAt(page, ['help'], 'Basic');
  await expectRulesAt(page, ['score'], 'Farkle');
  await expect(page.locator('[aria-invalid="true"]')).toHaveValue('5.001');
  await page.goto('./#/play');
  await button(page, /^Zilch/).click();
  await page.waitForURL(/#\/game\//);
  await speak(page, 'cs');
  await expectRulesAt(page, ['new', 'help'], 'Zilch');
});

test('the rarer games are behind More, and a chosen one stays in view', async ({ page }) => {
  const usual = ['Zilch', 'Farkle', 'Kingdom Come', 'Basic'];
  await page.goto('./#/new');
  await expect(rulesList(page).locator('option')).toHaveText([...usual, 'More…']);
  await showMore(rulesList(page));
  await expect(rulesList(page)).toHaveValue('Zilch');
  await expect(rulesList(page).locator('option')).toHaveCount(12);
  await rulesList(page).selectOption('Kostky');
  await page.reload();
  await expect(rulesList(page).locator('option')).toHaveText([...usual, 'Kostky', 'More…']);
});

test.describe("rules that were saved under what is now a preset's name", () => {
  const { addToTriple: _, confirm: __, bankDice: ___, bankStep: ____, ...farkle } = PRESETS.farkle;
  const seats = ['Ann', 'Bo'].map((name) => ({ kind: 'human', name }));
  const stored = Object.fromEntries(
    Object.entries({
      'rules:Zehntausend': { ...farkle, name: 'Zehntausend', meld: 350 },
      'rules:Le 5000': { ...farkle, name: 'Le 5000', meld: 400 },
      'score-table': { seats, rules: 'Zehntausend', end: { rounds: 7 }, realDice: true },
      // These came in a link, and were played without being kept.
      table: { seats, rules: { ...farkle, name: 'Kostky', meld: 450 }, end: null, realDice: false },
    }).map(([key, value]) => [key, JSON.stringify(value)]),
  );
  const store = async (page) => {
    await page.goto('./font-licence.txt');
    await page.evaluate((all) => {
      for (const [key, text] of Object.entries(all)) localStorage[`zilch:${key}`] = text;
    }, stored);
  };
  const expectWhole = async (page) => {
    await page.goto('./#/score');
    await expect(rulesList(page)).toHaveValue('My Zehntausend');
    expect(await ownNames(rulesList(page))).toEqual(expect.arrayContaining(['My Le 5000', 'My Zehntausend']));
    await button(page, 'Start keeping score').click();
    const ours = { extends: 'farkle', name: 'My Zehntausend', meld: 350, end: { rounds: 7 } };
    expect((await storedGame(page)).rules).toEqual(resolveRules(ours));
  };

  test('open whole beside the preset, and so do their set-ups', async ({ page }) => {
    await store(page);
    await page.goto('.');
    await expect(page.getByRole('alert')).toContainText('so your own rules are called "My ');
    await button(page, /^Start the game.*My Kostky/).click();
    expect((await storedGame(page)).rules).toMatchObject({ name: 'My Kostky', meld: 450, bankDice: null });
    await expectWhole(page);
    await page.goto('./#/score');
    await showMore(rulesList(page));
    await rulesList(page).selectOption('Zehntausend');
    await page.reload();
    await button(page, 'Start keeping score').click();
    expect((await storedGame(page)).rules).toEqual(PRESETS.zehntausend);
  });

  test('are not lost when storage is full', async ({ page }) => {
    await store(page);
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await expectWhole(page);
    expect(await page.evaluate(() => localStorage['zilch:rules:Zehntausend'])).toBe(stored['rules:Zehntausend']);
  });

  test('come from a backup once, and leave a set-up of the preset alone', async ({ page }) => {
    await page.goto('./#/new');
    await showMore(rulesList(page));
    await rulesList(page).selectOption('Zehntausend');
    const backup = JSON.stringify({ format: 'zilch-backup', version: 1, games: [], local: stored });
    for (const _time of [1, 2]) {
      await importText(page, backup);
      await expect(page.getByRole('alert')).toContainText(/\w/);
      await expectRulesAt(page, ['new'], 'Zehntausend');
    }
    expect(await ownNames(rulesList(page))).toEqual(['My Le 5000', 'My Zehntausend']);
    await expectWhole(page);
  });
});

test('the questions offer the four rules, and each example follows its answer', async ({ page }) => {
  const example = (label: string) => page.locator('.choice', { has: page.getByLabel(label) }).locator('.example');
  await openEditor(page);
  await page.getByLabel('Start from').selectOption('Kingdom Come');
  for (const [label, off, on] of [
    ['added to a triple', /600.*zilch/, /600.*\+600/],
    ['has to be proved', /you may stop/, /prove it/],
    ['cannot end in 50', /you may stop/, /cannot end in 50/],
  ]) {
    await expect(example(label)).toHaveText(off);
    await page.getByLabel(label).check();
    await expect(example(label)).toHaveText(on);
  }
  await page.getByLabel('Dice left over').selectOption('2');
  await expect(example('Dice left over')).toHaveText(/roll down to/);
  await button(page, 'Save and set up').click();
  await button(page, 'Start the game').click();
  expect((await storedGame(page)).rules).toMatchObject({
    addToTriple: true,
    confirm: true,
    bankDice: 2,
    bankStep: 100,
  });
});

test('a table is divided by ten in one step, which can be undone', async ({ page }) => {
  await openEditor(page);
  await page.getByLabel('Start from').selectOption('Farkle');
  await page.getByLabel('cannot end in 50').check();
  await button(page, '÷ 10').click();
  await expect(page.getByLabel('Points to reach')).toHaveValue('1,000');
  await button(page, 'Undo').click();
  await expect(page.getByLabel('Points to reach')).toHaveValue('10,000');
  await button(page, '÷ 10').click();
  await expect(button(page, '÷ 10')).toBeDisabled();
  await expect(page.getByRole('switch', { name: /cannot end in 5$/ })).toBeChecked();
  await button(page, 'Save and set up').click();
  await button(page, 'Start the game').click();
  expect((await storedGame(page)).rules).toMatchObject({ meld: 50, bankStep: 10, end: { target: 1000 } });
});

test('Save opens the question, or the row of the table, that has a slip', async ({ page }) => {
  await openEditor(page);
  await page.locator('summary', { hasText: 'Points for 1s' }).click();
  await page.getByLabel('Three 1s').fill('12');
  for (const text of ['Points for 1s', 'The full table']) await page.locator('summary', { hasText: text }).click();
  await button(page, 'Save and set up').click();
  await expect(page.getByLabel('Three 1s')).toBeFocused();
});

test('Play offers house rules, and takes its opponent along to a table', async ({ page }) => {
  await openEditor(page);
  await page.getByLabel('Start from').selectOption('Farkle');
  await button(page, /^Save$/).click();
  await page.goto('./#/play');
  await page.getByRole('link', { name: 'Rules of My Farkle' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('My Farkle');
  await goBack(page);
  await page.getByRole('radio', { name: /Opal/ }).check();
  await page.getByRole('link', { name: /^Set up a table/ }).click();
  await expect(page.locator('option:checked', { hasText: 'Opal' })).toHaveCount(1);
  await goBack(page);
  await button(page, /^My Farkle/).click();
  await expect(page).toHaveURL(/game/);
  expect((await storedGame(page)).rules.name).toBe('My Farkle');
});
