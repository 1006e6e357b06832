// Old shapes are brought up to date at start-up, and nothing is lost if that cannot be stored or an old tab is open.
import { PRESETS } from '@zilch-dice/engine';
import { test as base, button, expect, fixture, link, readStore } from './app.js';

const old = JSON.parse(fixture('browser-0.2.json'));
const entries = old.indexedDB[0].stores.find(({ name }) => name === 'entries').records;
// The finished game becomes one that was played online, from its second seat.
const { key, revision } = Object.assign(entries[0].value, { ownSeat: 1 });

const test = base.extend({
  storageState: ({ baseURL }, use) =>
    use({ cookies: [], origins: [{ origin: new URL(baseURL).origin, localStorage: [], indexedDB: old.indexedDB }] }),
});

async function expectOwnSeat(page) {
  await page.goto('./#/games');
  await expect(page.getByRole('term').filter({ hasText: 'you' })).toHaveText([/^Bo/]);
  await expect(link(page, 'Review')).toHaveCount(2);
}

test('an old entry is stored anew, with its seat in the saved game and the same revision', async ({ page }) => {
  await expectOwnSeat(page);
  const entry = (await readStore(page, 'entries'))[key];
  expect(entry).toMatchObject({ revision, reviewed: entries[0].value.reviewed, summary: { ownSeats: [1] } });
  expect(entry).not.toHaveProperty('ownSeat');
  // The record tells rules apart by their text, so an old game's must be written as a new one's are.
  expect(Object.keys(entry.summary.rules)).toEqual(Object.keys(PRESETS.zilch));
  expect(JSON.parse((await readStore(page, 'games'))[key]).ownSeats).toEqual([1]);
});

test('with storage full, an old entry opens whole and stays as it was', async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await expectOwnSeat(page);
  expect((await readStore(page, 'entries'))[key]).toEqual(entries[0].value);
});

test('dice that an open tab of version 0.3 stores are taken up, and it can still read them', async ({ page }) => {
  await page.goto('./#/companion');
  await expect(button(page, /^Your dice/)).toBeVisible();
  const stored = Object.fromEntries(
    JSON.parse(fixture('browser-0.3.json'))
      .localStorage.filter(({ name }) => /:die:|:companion-table/.test(name))
      .map(({ name, value }) => [name, value]),
  );
  const oldTab = await page.context().newPage();
  await oldTab.goto('./font-licence.txt');
  await oldTab.evaluate((stored) => Object.assign(localStorage, stored) && null, stored);
  await expect(button(page, /^Your dice.*Bone, Favourable, 2 × Pie, Weighted/)).toBeVisible();
  await page.goto('./#/dice');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('My dice You have 8');
  const now = await oldTab.evaluate(() => ({ ...localStorage }));
  for (const [name, text] of Object.entries(stored)) expect(JSON.parse(now[name])).toMatchObject(JSON.parse(text));
});
