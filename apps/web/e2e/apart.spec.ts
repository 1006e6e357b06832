// Friends who are not at the table together.
import { readFileSync } from 'node:fs';
import { loadGame } from '@zilch-dice/engine';
import { startPushService } from '../../server/test/push-service.js';
import { button, expect, felt, link, openHome, playUntil, readStore, region, scores } from './app.js';
import { openDevices, openTable, rolled, startForTwo, takeSeat, test } from './online.js';

const RESULT = /won|win|Nobody scored/;
const tables = (page) => page.getByRole('navigation', { name: 'Your online tables' }).getByRole('link');

test('a relaxed game is played over several visits and two linked devices, with a push delivered @notifications', async ({
  page: ann,
  device,
  server,
}) => {
  const service = await startPushService();
  await server.kill();
  await server.start('', `--allow-push-origin ${service.origin}`);
  const [laptop, phone] = [await device(), await device({ permissions: ['notifications'] })];
  const address = await openTable(ann, server.url, 'When you can', 2);
  await takeSeat(laptop, address, 'Bo');
  await laptop.goto(`${server.url}#/devices`);
  await button(laptop, 'Show a code').click();
  const code = await laptop.getByLabel('Your code').innerText();
  await laptop.goto('about:blank');

  // Only a browser's maker can issue a subscription, so the stand-in's is handed over in its place.
  await phone.addInitScript((subscription) => {
    PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
  }, service.subscription);
  await openHome(phone, 'Instant', server.url);
  await openDevices(phone);
  await phone.getByLabel('The code from your other device').fill(` ${code.toLowerCase().replace('-', ' ')} `);
  await phone.keyboard.press('Enter');
  await expect(tables(phone)).toHaveText([/^Not started yet.*With Ann/]);
  await openDevices(phone);
  await phone.getByRole('switch', { name: /^Notify me/ }).click();
  await expect(phone.getByRole('switch', { name: /^Notify me/ })).toBeChecked();
  const devtools = await phone.context().newCDPSession(phone);
  const registered = new Promise((resolve) => devtools.on('ServiceWorker.workerRegistrationUpdated', resolve));
  await devtools.send('ServiceWorker.enable');
  const { registrationId } = (await registered).registrations[0];
  await phone.goto('about:blank');

  await button(ann, 'Start the game').click();
  await playUntil(ann, /^Tell Bo…/);
  await expect(scores(ann)).not.toContainText('away');
  await button(ann, 'Good luck').click();
  await expect(region(ann, 'Reactions')).toHaveText(/Good luck/);
  await expect.poll(() => service.pushes.map(({ message }) => message.reason).sort()).toEqual(['started', 'yourMove']);
  await ann.goto('about:blank');
  const data = JSON.stringify(service.pushes.find(({ message }) => message.reason === 'yourMove').message);
  await devtools.send('ServiceWorker.deliverPushMessage', { origin: new URL(server.url).origin, registrationId, data });
  const shown = () =>
    phone
      .context()
      .serviceWorkers()[0]
      .evaluate(async () =>
        (await registration.getNotifications()).map(({ title, body, data }) => [title, body, data]),
      );
  await expect.poll(shown).toEqual([['Your move in Zilch', 'With Ann', address]]);
  // A window that is open is sent the route of a notification that is tapped.
  await phone.goto(`${server.url}#/settings`);
  await expect(phone.getByRole('heading', { level: 1 })).toBeVisible();
  await phone
    .context()
    .serviceWorkers()[0]
    .evaluate((address) => open(address).catch(() => {}), address);
  await expect(region(phone, 'Reactions')).toHaveText(/Ann: Good luck/);
  await playUntil(phone, /^Tell Ann…/);
  expect(await shown()).toEqual([]);
  await phone.goto('about:blank');

  for (const [page, end] of [
    [ann, /^Tell Bo…/],
    [laptop, /^Rematch/],
  ]) {
    await page.goto(server.url);
    await link(page, /^Your move/).click();
    await playUntil(page, end);
    await page.goto('about:blank');
  }
  const { events } = loadGame(await (await fetch(`${server.url}api/tables/${address.split('/').at(-1)}/game`)).text());
  for (const page of [ann, laptop, phone]) {
    await page.goto(server.url);
    await expect(tables(page)).toHaveText([RESULT]);
    await expect
      .poll(async () => Object.values(await readStore(page, 'games')).map((text) => loadGame(text).events))
      .toEqual([events]);
  }
  service.close();
});

test('skipping and removing ask first, come in order, and are told as done to the player', async ({
  page: ann,
  device,
  server,
}) => {
  const bo = await device();
  await openTable(ann, server.url, undefined, 9).then((address) => takeSeat(bo, address, 'Bo'));
  await button(ann, 'Start the game').click();
  await button(bo, /^Skip…/).click();
  // A move by the player takes the question away.
  await expect(button(bo, /^Yes, skip/)).toBeVisible();
  await button(ann, /^Roll 6/).click();
  await expect(button(bo, /^Yes, skip/)).toBeHidden();
  await playUntil(ann, /^Bank.*waiting for Bo/);

  for (let skips = 0; skips < 3; skips++) {
    await playUntil(bo, /^Skip…/);
    await expect(button(bo, /^Remove…/)).toBeHidden();
    const asking = await button(bo, /^Skip…/).boundingBox();
    await button(bo, /^Skip…/).click();
    expect(await button(bo, 'Keep waiting').boundingBox()).toMatchObject({ x: asking.x });
    await button(bo, /^Yes, skip/).click();
    await expect(felt(ann)).toContainText('Bo skipped your turn');
  }
  await playUntil(bo, /^Remove…/);
  await ann.goto('about:blank');
  await button(bo, /^Remove…/).click();
  await button(bo, /^Yes, remove/).click();
  await expect(region(bo, 'Result')).toBeVisible();
  await ann.goto(server.url);
  await link(ann, /Bo removed you from the table/).click();
  await expect(region(ann, 'Result')).toContainText(/Bo wins!|Nobody scored/);
  await expect(ann.getByRole('status').getByText('Bo removed you from the game.')).toBeVisible();
  await button(bo, 'Log').click();
  await expect(region(bo, 'Log').getByText(/^Bo skipped Ann's turn/)).toHaveCount(3);
});

test('a lost seat is asked for and given back, and its earlier holder can take it again', async ({
  page: ann,
  device,
  server,
}) => {
  const [bo, phone] = [await device(), await device()];
  const address = await startForTwo(ann, bo, server.url);
  await playUntil(ann, /^Bank.*waiting for Bo/);
  await phone.goto(address);
  await link(phone, 'Is one of these seats yours?').click();
  await expect(button(phone, /^This is me/)).toBeHidden();
  await bo.goto('about:blank');
  for (const answer of ['Turn down', 'Let in']) {
    await button(phone, 'This is me Bo').click();
    await button(phone, 'Ask for my seat').click();
    await expect(phone.getByText('You have asked for')).toBeVisible();
    if (answer === 'Turn down') {
      await ann.goto(`${server.url}#/`);
      await link(ann, /^Someone asks for Bo's seat/).click();
    }
    await button(ann, answer).click();
    if (answer === 'Turn down') await expect(phone.getByText('Ann did not let you in.')).toBeVisible();
  }
  await expect(phone.getByRole('list', { name: 'Players' })).toContainText(/Bo\s*you/);

  await bo.goto(server.url);
  await link(bo, /Ann let another device take your seat/).click();
  await button(bo, 'Take it back').click();
  await expect(scores(bo)).toContainText(/Bo\s*you/);
  await expect(phone.getByText('You are watching')).toBeVisible();
  await button(ann, 'Log').click();
  await expect(region(ann, 'Log').getByText(/device/)).toHaveText([
    "Ann let another device take Bo's seat.",
    "Bo's earlier device took the seat back.",
  ]);
});

test('a second tab or a lost reply takes no second seat, and a lobby starts without its host', async ({
  page: ann,
  device,
  server,
}) => {
  const [address, bo] = [await openTable(ann, server.url), await device()];
  const secondTab = await bo.context().newPage();
  for (const page of [bo, secondTab]) await page.goto(address);
  await bo.route('**/seats', async (route) => (await route.fetch()) && route.abort(), { times: 1 });
  await bo.getByLabel('Your name').fill('Bo');
  await button(bo, 'Take a seat').click();
  for (const page of [bo, secondTab]) await expect(button(page, /^You have a seat/)).toBeVisible();
  await expect(ann.getByRole('list', { name: 'Players' }).getByRole('listitem')).toHaveCount(2);
  await expect(bo.getByRole('img', { name: /QR/ })).toBeHidden();
  await ann.close();
  await button(bo, /^Start the game/).click();
  await expect(felt(secondTab)).toContainText('Ann’s turn');
});

test('a host is removed only after a question, and is told who did it until she has seen the table', async ({
  page: ann,
  device,
  server,
}) => {
  const [address, bo] = [await openTable(ann, server.url), await device()];
  await takeSeat(bo, address, 'Bo');
  await ann.goto('about:blank');
  await button(bo, 'Remove Ann').click();
  await button(bo, 'Yes, remove').click();
  await expect(bo.getByRole('heading', { level: 1 })).toContainText("Bo's table");
  await ann.goto(server.url);
  await expect(tables(ann)).toHaveText([/Bo removed you from the table/]);
  await ann.reload();
  await tables(ann).click();
  await expect(ann.getByRole('alert').getByText('Bo removed you from the table.')).toBeVisible();
  await Promise.all([ann.waitForResponse(/api\/me\?/), ann.goto(`${server.url}#/`)]);
  await expect(tables(ann)).toHaveCount(0);
});

test('dice that are being picked count when the host starts, and a seat can be asked for after a game with no winner', async ({
  page: bo,
  device,
  server,
}) => {
  const tablesAt = `${server.url}api/tables`;
  const data = { name: 'Ann', rules: 'basic', pace: 'relaxed', ownDice: true };
  const { id, token } = await (await bo.request.post(tablesAt, { data })).json();
  const asAnn = async (method: string, path = '') =>
    (
      await bo.request.fetch(`${tablesAt}/${id}${path}`, { method, headers: { Authorization: `Bearer ${token}` } })
    ).json();
  await takeSeat(bo, `${server.url}#/table/${id}`, 'Bo');
  await button(bo, /^Your dice/).click();
  await bo
    .getByRole('list', { name: 'Dice to choose from' })
    .getByRole('button', { name: /^Weighted/ })
    .click();
  await expect.poll(async () => (await asAnn('GET')).players[1].dice).toBeTruthy();
  await asAnn('POST', '/start');
  await expect(bo.getByText(/The game began while you were choosing.*Weighted/)).toBeVisible();

  await asAnn('DELETE', '/seats/0');
  await bo.goto(`${server.url}#/`);
  await expect(tables(bo)).toHaveText([/^Nobody scored/]);
  await link(bo, /^More/).click();
  await link(bo, 'Past games').click();
  await expect(bo.getByRole('heading', { level: 2 })).toHaveText('Nobody scored');

  const cleared = await device();
  await cleared.goto(`${server.url}#/table/${id}`);
  await link(cleared, 'Is one of these seats yours?').click();
  await button(cleared, 'This is me Bo').click();
  await button(cleared, 'Ask for my seat').click();
  await expect(cleared.getByText('You have asked for')).toBeVisible();
});

test('a recovery link brings a person back, unlinking ends it, and an export holds no secret', async ({
  page: ann,
  device,
  server,
}) => {
  const [bo, cleared, thief] = [await device(), await device(), await device()];
  await startForTwo(ann, bo, server.url);
  await ann.goto(`${server.url}#/devices`);
  await button(ann, 'Make a recovery link').click();
  const recovery = await ann.getByLabel('Your recovery link', { exact: true }).inputValue();
  await cleared.goto(recovery);
  await button(cleared, 'Link this device').click();
  await expect(tables(cleared)).toHaveText([/^Your move/]);

  await ann.goto(`${server.url}#/games`);
  const [download] = await Promise.all([ann.waitForEvent('download'), button(ann, 'Export everything').click()]);
  const [token] = await ann.evaluate(() => JSON.parse(localStorage['zilch:online-tokens']));
  expect(readFileSync(await download.path(), 'utf8')).not.toContain(token);

  await openDevices(cleared);
  await button(cleared, 'Unlink my other devices').click();
  await button(cleared, 'Yes, unlink').click();
  await expect(cleared.getByText('Only this device has your seats now.')).toBeVisible();
  await Promise.all([ann.waitForResponse(/api\/me\?/), ann.goto(`${server.url}#/`)]);
  await expect(tables(ann)).toHaveCount(0);
  await thief.goto(recovery);
  await button(thief, 'Link this device').click();
  await expect(thief.getByText('That code is wrong')).toBeVisible();
});

test('a friend sees the result before a rematch, the tally runs on, and Past games rematches online', async ({
  page: ann,
  device,
  server,
}) => {
  const bo = await device();
  await startForTwo(ann, bo, server.url);
  await button(bo, 'Nice!').click();
  await expect(region(ann, 'Reactions')).toHaveText(/Bo: Nice!/);
  await ann.evaluate(() => localStorage.setItem('zilch:reactions', 'false'));
  await ann.reload();
  await expect(scores(bo)).not.toContainText('away');
  await button(bo, 'Ouch').click();
  await expect(region(bo, 'Reactions')).toHaveText(/Bo: Ouch/);
  await expect(region(ann, 'Reactions')).toBeEmpty();

  const wins = { Ann: 0, Bo: 0 };
  const playOut = async () => {
    await Promise.all([playUntil(ann, /^Rematch/), playUntil(bo, /^Rematch/)]);
    const headline = await region(ann, 'Result').getByRole('heading').innerText();
    for (const name in wins) if (headline.includes(name)) wins[name]++;
  };
  await playOut();
  await button(ann, /^Rematch/).click();
  await expect(button(bo, /^Go to the rematch/)).toBeVisible();
  await expect(region(bo, 'Result')).toBeVisible();
  await expect(bo.getByRole('heading', { level: 1 })).toContainText(`Games won: Bo ${wins.Bo}, Ann ${wins.Ann}`);
  await playOut();
  await expect(region(ann, 'Result')).toContainText(`Games won: Bo ${wins.Bo}, Ann ${wins.Ann}`);

  await bo.goto(`${server.url}#/`);
  await expect(tables(bo)).toContainText([`Games won: Bo ${wins.Bo}, Ann ${wins.Ann}`]);
  const [first] = Object.values(await readStore(ann, 'entries')).sort((a, b) => a.startedAt - b.startedAt);
  await ann.goto(`${server.url}#/game/${first.key}`);
  await ann.route('**/api/**', (route) => route.abort());
  await button(ann, /^Rematch.*online/).click();
  await expect(ann.getByText('A rematch needs the server')).toBeVisible();
  await ann.unrouteAll();
  await button(ann, /^Rematch.*online/).click();
  await expect(felt(ann)).toContainText('Your turn');
  await expect(tables(bo)).toHaveText([/^Waiting for Ann.*Rematch/, RESULT]);

  await button(ann, /^Players/).click();
  await button(ann, 'Leave').click();
  await button(ann, 'Yes, leave').click();
  await expect(ann.getByText('You left this game.')).toBeVisible();
  await expect(region(ann, 'Result')).toBeVisible();
  await Promise.all([ann.waitForResponse(/api\/me\?/), ann.goto(`${server.url}#/`)]);
  await expect(tables(ann)).toHaveText([RESULT]);
});

test('a move that gets no answer says so within two seconds, by the page’s clock', async ({
  page: ann,
  device,
  server,
}) => {
  await startForTwo(ann, await device(), server.url);
  await ann.clock.install();
  await ann.clock.pauseAt(Date.now() + 5000);
  const held = new Promise((resolve) => ann.route('**/actions', resolve, { times: 1 }));
  await button(ann, /^Roll 6/).click();
  await expect(button(ann, /^Roll 6/)).toBeDisabled();
  await ann.clock.runFor(1000);
  await expect(ann.getByText('Sending your move')).toBeVisible();
  await ann.clock.runFor(1000);
  await expect(ann.getByText('Your connection is slow or down')).toBeVisible();
  await ann.clock.resume();
  await (await held).continue();
  await expect(rolled(ann)).toBeVisible();
});

test('over plain HTTP, a relaxed table says why there is no push, and offers a message', async ({
  page: ann,
  device,
  server,
}) => {
  const bo = await device();
  await startForTwo(ann, bo, server.url.replace('127.0.0.1', 'zilch.test'), 'When you can');
  await ann.close();
  await button(bo, /^Tell Ann…/).click();
  await expect(bo.getByRole('list', { name: 'Players' })).not.toContainText('away');
  await expect(bo.getByText('Notifications need HTTPS')).toBeVisible();
  await button(bo, 'Send Ann a message').click();
  await expect(bo.getByLabel(/copy it by hand/)).toHaveValue(/^It is your move.*#\/table\//);
});

test('the seats that version 0.2 kept become one person, whom another device can join', async ({
  page,
  device,
  server,
}) => {
  const seats = {};
  for (const rules of ['basic', 'farkle']) {
    const { id, token } = await (
      await page.request.post(`${server.url}api/tables`, { data: { name: 'Ann', rules } })
    ).json();
    seats[id] = { token, endedAt: null };
  }
  await page.goto(server.url);
  await page.evaluate((seats) => localStorage.setItem('zilch:seats', JSON.stringify(seats)), seats);
  await page.reload();
  await expect(tables(page)).toHaveText([/Farkle/, /Basic/]);
  await openDevices(page);
  await button(page, 'Show a code').click();
  const phone = await device();
  await phone.goto(await page.getByLabel('Link for your other device').inputValue());
  await button(phone, 'Link this device').click();
  await expect(tables(phone)).toHaveText([/Farkle/, /Basic/]);
  await expect(page.getByText('Your other device is linked.')).toBeVisible();
});
