import { CATALOGUE, resolveRules, withEnding } from '@zilch-dice/engine';
import { dieTitle } from '@zilch-dice/engine/wording';
import { readLink } from '@zilch-dice/protocol';
import { listLanguages, readPoFile, translationsOf } from '../translation/po-files.js';
import { button, expect, felt, goBack, importGame, keptGame, PEOPLE, storedGame } from './app.js';
import { openTable, test } from './online.js';
import { clippedText, missedWords, PSEUDO, smallFields, speakPseudo } from './pseudo.js';
import { tour } from './tour.js';

test.use({ serviceWorkers: 'allow' });

const DICE_NAMES = CATALOGUE.slice(2).flatMap((die) => [dieTitle(die), ...die.otherNames].join(' ').split(/[ ']/));
const wordsOf = (language: string) => translationsOf(readPoFile(language));
const languageField = (page) => page.getByRole('combobox', { name: '🌐' });
const pageLanguage = (page) => page.locator('html');

for (const language of ['pseudo', ...listLanguages()]) {
  test(`every screen fits 320 px in ${language}`, async ({ device, server }) => {
    test.slow();
    const options = language === 'pseudo' ? PSEUDO : { ...PSEUDO, locale: language };
    const pages = [await device(options), await device(options)];
    if (language === 'pseudo') for (const page of pages) await speakPseudo(page.context());
    const faults = [];
    await tour(...pages, server.url, async (name, page) => {
      const missed = language === 'pseudo' ? await missedWords(page, DICE_NAMES) : [];
      faults.push(
        ...[...(await clippedText(page)), ...(await smallFields(page)), ...missed].map((fault) => `${name}: ${fault}`),
      );
    });
    expect(faults).toEqual([]);
  });
}

test('the checks find a missed word and a cut one', async ({ page }) => {
  await page.setContent('<div id="app"><button class="cut" style="width: 30px" title="Roll">Baűnkiűng</button></div>');
  expect([await missedWords(page), await clippedText(page)]).toEqual([['Roll'], ['BUTTON in .cut: Baűnkiűng']]);
});

for (const [locale, tag] of [
  ['de-AT', 'de'],
  ['fr-CA', 'fr'],
  ['es-419', 'es'],
  ['cs', 'cs'],
  ['zh-CN', 'zh-Hans'],
  ['it-IT', 'en'],
]) {
  test(`a browser in ${locale} gets ${tag}, and fetches no other language`, async ({ device }) => {
    const page = await device({ locale });
    const fetched = [];
    page.context().on('request', (request) =>
      fetched.push(
        ...(request
          .url()
          .match(/assets\/(zh-Hans|\w\w)-.*\.json/)
          ?.slice(1) ?? []),
      ),
    );
    await page.goto('./#/settings');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(tag === 'en' ? 'Settings' : wordsOf(tag).Settings);
    await expect(pageLanguage(page)).toHaveAttribute('lang', tag);
    await page.evaluate(() => navigator.serviceWorker.ready);
    expect(fetched).toEqual(tag === 'en' ? [] : [tag]);
  });
}

test('a chosen language is shown at once, is remembered, and works offline; another says that it cannot', async ({
  page,
  context,
}) => {
  await page.goto('./#/settings');
  await expect(languageField(page).getByRole('option')).toHaveText([
    /English$/,
    'English',
    'Čeština',
    'Deutsch',
    'Español',
    'Français',
    '简体中文',
  ]);
  await expect(page.getByText('model-made')).toBeVisible();
  await languageField(page).selectOption('Deutsch');
  await expect(page).toHaveTitle('Einstellungen · Zilch');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.reload();
  await expect(page).toHaveTitle('Einstellungen · Zilch');
  await languageField(page).selectOption('Français');
  await expect(page.getByRole('alert')).toContainText('Français');
  await expect(languageField(page)).toHaveValue('de');
  await languageField(page).selectOption('en');
  await expect(page).toHaveTitle('Settings · Zilch');
  await expect(pageLanguage(page)).toHaveAttribute('lang', 'en');
});

test('a game goes on through a change of language, with what was half typed', async ({ page }) => {
  await importGame(page, keptGame(PEOPLE, 'farkle', [1250]));
  await page.keyboard.type('35');
  await button(page, /^Players/).click();
  await languageField(page).selectOption('de');
  await expect(pageLanguage(page)).toHaveAttribute('lang', 'de');
  await goBack(page);
  await expect(page.locator('.board')).toContainText('1.250');
  await page.keyboard.type('00\n');
  await expect(page.locator('.board')).toContainText('3.500');
  expect((await storedGame(page)).state.players.map(({ total }) => total)).toEqual([1250, 3500]);
});

for (const [locale, target, total] of [
  ['de-DE', '12.000', '1.250'],
  ['fr-FR', '12 000', '1 250'],
]) {
  test(`in ${locale} numbers are typed as ${target}, and the save is the same as in English`, async ({ device }) => {
    const page = await device({ locale });
    const words = wordsOf(locale.slice(0, 2));
    const table = {
      seats: ['Ann', 'Bo'].map((name) => ({ name, kind: 'human' })),
      rules: withEnding('basic', { target: 5000 }),
      realDice: true,
    };
    await page.addInitScript((table) => localStorage.setItem('zilch:score-table', JSON.stringify(table)), table);
    await page.goto('./#/score');
    await page.getByLabel(words['Points to reach']).fill(target);
    await button(page, words['Start keeping score']).click();
    await expect(page.locator('.pad')).toBeVisible();
    await page.keyboard.type(`${total}\n`);
    await expect(page.locator('.board')).toContainText(total);
    await page.keyboard.type('1,5\n');
    await expect(page.locator('.pad-question')).toContainText('1,5');
    const { rules, actions } = await storedGame(page);
    expect([rules, actions]).toEqual([withEnding('basic', { target: 12_000 }), [{ type: 'result', points: 1250 }]]);
  });
}

test("at one table each reads their own language, the server's refusals and notifications too @notifications", async ({
  page: ann,
  device,
  server,
}) => {
  const [bo, czech] = [await device({ locale: 'cs', permissions: ['notifications'] }), wordsOf('cs')];
  const name = '<b>{name}</b>';
  const address = await openTable(ann, server.url);
  await bo.goto(`${address.slice(0, -3)}000`);
  await expect(bo.locator('.error')).toHaveText(
    czech['There is no such table. The link may be cut short, or the table has expired.'],
  );
  await bo.goto(address);
  await bo.getByLabel(czech['Your name']).fill(name);
  await bo.keyboard.press('Enter');
  await expect(ann.getByRole('list', { name: 'Players' })).toContainText(name);
  await button(ann, 'Start the game').click();
  await expect(felt(ann)).toContainText('Your turn');
  await expect(bo.locator('.banner h2')).toHaveText(czech['{name}’s turn'].replace('{name}', 'Ann'));
  await expect(bo.locator('.scoreboard')).toContainText(name);

  // The words are left for the worker only on a device that wants notifications.
  await bo.evaluate(() => localStorage.setItem('zilch:online-push', 'true'));
  await bo.reload();
  await expect.poll(() => bo.evaluate(async () => Boolean(await caches.match('notification-words')))).toBe(true);
  // A page that loads just as the worker starts may never have it as its controller.
  await bo.evaluate(() => navigator.serviceWorker.ready);
  const [worker] = bo.context().serviceWorkers();
  await bo.goto('about:blank');
  const shown = await worker.evaluate(async () => {
    await notify({ tableId: 'a', reason: 'yourMove', names: ['Ann', '$& Cy'] });
    return (await registration.getNotifications()).map(({ title, body }) => [title, body.replace(/\s/g, ' ')]);
  });
  expect(shown).toEqual([
    [czech['Your move in Zilch'], czech['With {names}'].replace('{names}', () => 'Ann a $& Cy').replace(/\s/g, ' ')],
  ]);
});

test("a link works with a sentence's punctuation after it", async ({ page, device, server }) => {
  const address = await openTable(page, server.url);
  const guest = await device();
  for (const mark of ['.', '。', ')!']) {
    await guest.goto('about:blank');
    await guest.goto(address + mark);
    await expect(button(guest, 'Take a seat')).toBeVisible();
    expect(readLink(address + mark)).toEqual({ server: server.url, id: address.split('/').at(-1) });
  }
});

test("a refusal from the solver's worker is translated, with its number", async ({ device }) => {
  const page = await device({ locale: 'de' });
  const rules = resolveRules({ scoring: { faces: { 1: [1_000_000, 0, 0, 0, 0, 0] } }, name: 'Huge' });
  const table = { seats: [{ name: 'Ann', kind: 'human' }], rules, realDice: false };
  await page.addInitScript((table) => localStorage.setItem('zilch:table', JSON.stringify(table)), table);
  await page.goto('./#/card');
  await expect(page.locator('.error')).toHaveText(/^[^{]*\d\.\d{3}[^{]*Punkte[^{]*$/);
});
