import { withEnding } from '@zilch-dice/engine';
import { test as base, button, expect, fixture, importGame, keptGame, link, storedGame } from './app.js';

const stored = JSON.parse(fixture('browser-0.4.json'));

const test = base.extend({
  storageState: ({ baseURL }, use) => use({ cookies: [], origins: [{ origin: new URL(baseURL).origin, ...stored }] }),
});

test('what version 0.4 stored still gives its set-ups, its changed die and its draft', async ({ page }) => {
  await page.goto('.');
  await expect(button(page, /^Start the game.*Farkle, to 10,000.*Alice/)).toBeVisible();
  await page.goto('./#/rules');
  await expect(page.getByLabel('Start from')).toHaveValue('Montag');
  await expect(page.getByLabel('Meld')).toHaveValue('1,000');
  await page.goto('./#/companion');
  await expect(page.getByRole('switch', { name: /^I cannot tell/ })).toBeChecked();
  await button(page, '2,000').click();
  const { rules, state } = await storedGame(page);
  expect(rules).toMatchObject({ name: 'Kingdom Come', end: { target: 2000 } });
  expect(state.players[0].dice.slice(0, 2)).toMatchObject([{ weights: [9, 3, 2, 2, 2, 1] }, { name: 'pie' }]);
  expect(state.players[0].name).toBe('Zoë');
  await page.goto('./#/practice');
  await expect(page.getByText('2 right of your last 3')).toBeVisible();
});

test('the names that version 0.4 joined are still one person', async ({ page }) => {
  for (const name of ['Gran', 'Granny'])
    await importGame(page, keptGame([`human:${name}`, 'human:Bo'], withEnding('basic', { rounds: 1 }), [500, 0]));
  await page.goto('./#/record');
  await expect(page.getByRole('table', { name: 'Standings' }).getByRole('rowheader')).toHaveText(['1 Gran', '2 Bo']);
});

test('a club that version 0.4 noted still opens with no answer from its server', async ({ page }) => {
  const [notes, tonight] = ['club', 'tonight'].map((kind) =>
    stored.localStorage.find(({ name }) => name.includes(`online-${kind}:`)),
  );
  await page.clock.setFixedTime(JSON.parse(tonight.value)[0].startedAt);
  await page.route('**/api/**', (route) =>
    route.request().url().endsWith('/server')
      ? route.fulfill({ json: { sharedAddress: null, problem: null } })
      : route.abort(),
  );
  await page.goto(`./#/club/${notes.name.split(':')[2]}`);
  await expect(page.getByRole('table', { name: 'Standings' }).getByRole('rowheader')).toHaveText(['1 Gran', '2 Bo']);
  await expect(button(page, /^Who is here/)).toBeVisible();
});

test('a reaction that version 0.4 noted as seen is no news on Home', async ({ page, server }) => {
  const call = async (path: string, data: object, token = '') =>
    (
      await page.request.post(`${server.url}api/tables${path}`, {
        data,
        headers: token ? { Authorization: `Bearer ${token}` } : {},
      })
    ).json();
  const ann = await call('', { name: 'Ann', pace: 'relaxed' });
  const bo = await call(`/${ann.id}/seats`, { name: 'Bo' });
  await call(`/${ann.id}/start`, {}, ann.token);
  await call(`/${ann.id}/reactions`, { reaction: 'nice' }, bo.token);
  const store = async (key: string, text: string) => {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
    await page.reload();
  };
  await page.goto(server.url);
  await store('zilch:online-tokens', `["${ann.token}"]`);
  await expect(link(page, /^Your move/)).toContainText('Bo: Nice!');
  await store('zilch:online-seen', `{"${ann.id}":4102444800000}`);
  await expect(link(page, /^Your move/)).not.toContainText('Nice');
});
