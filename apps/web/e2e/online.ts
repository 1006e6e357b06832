import { test as base, button, expect, felt, link, openHome, watchForFaults } from './app.js';

export const test = base.extend({
  /** Opens a browser of its own. */
  device: async ({ browser }, use) => {
    const opened = [];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      opened.push({ context, faults: watchForFaults(context) });
      return context.newPage();
    });
    for (const { context } of opened) await context.close();
    expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

export async function openTable(page, site: string, pace = 'Playing now', rounds = 3) {
  await openHome(page, 'Instant', site);
  await link(page, /^With friends/).click();
  await link(page, 'Play with friends').click();
  await page.getByLabel('Your name').fill('Ann');
  await page.getByRole('radio', { name: pace }).check();
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('Basic');
  await page.getByRole('radio', { name: 'Rounds' }).check();
  await page.getByLabel('Number of rounds').fill(String(rounds));
  await button(page, 'Open a table').click();
  return page.getByLabel('Link to this table').inputValue();
}

/** From Home. */
export async function openDevices(page) {
  for (const name of [/^More/, /^Settings/, 'Your devices']) await link(page, name).click();
}

export async function takeSeat(page, address: string, name: string) {
  await openHome(page, 'Instant', address.split('#')[0]);
  await page.goto(address);
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await expect(button(page, /^You have a seat/)).toBeVisible();
}

export async function startForTwo(ann, bo, site: string, pace?: string) {
  const address = await openTable(ann, site, pace);
  await takeSeat(bo, address, 'Bo');
  await button(ann, 'Start the game').click();
  await expect(felt(ann)).toContainText('Your turn');
  await expect(felt(bo)).toContainText('Ann’s turn');
  return address;
}

/** The latest roll, which after a zilch is in the recap. */
export const rolled = (page) =>
  felt(page)
    .getByLabel(/^Dice: \d/)
    .first();

export function hide(page, hidden: boolean) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
