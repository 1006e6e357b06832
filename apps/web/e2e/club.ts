// A club's screens, as keepers and watchers use them.
import { button, expect, link, region } from './app.js';

export const cards = (page) => page.getByRole('article');
const linkIn = (page, label: string) => page.getByLabel(label, { exact: true }).inputValue();

/** As "1 Ann 2": a place, a name and the wins. */
export const standings = async (page) =>
  (await region(page, 'Standings').locator('tbody tr').allInnerTexts()).map((row) =>
    row.trim().split(/\s+/).slice(0, 3).join(' '),
  );

/** Olga's club, whose games are one round of Basic. Gives its two links. */
export async function startClub(page, site: string, members: string) {
  await page.goto(site);
  await link(page, /^With friends/).click();
  await link(page, /^Clubs/).click();
  await button(page, 'Start a club').click();
  await page.getByLabel("The club's name").fill('Thursdays');
  await page.getByLabel('Your name').fill('Olga');
  await page.getByLabel('Members').fill(members);
  await page.getByRole('combobox', { name: 'Its usual rules' }).selectOption('Basic');
  await page.getByRole('radio', { name: 'Rounds' }).check();
  await page.getByLabel('Number of rounds').fill('1');
  await button(page, 'Start the club').click();
  await link(page, 'Invite the others').click();
  await page.getByText('Keepers, and the link').click();
  const links = { follow: await linkIn(page, 'Link to this club'), keep: await linkIn(page, 'Link for keepers') };
  await button(page, 'Back').click();
  return links;
}

export async function becomeKeeper(page, address: string, name: string) {
  await page.goto(address);
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await expect(button(page, /^Who is here/)).toBeVisible();
}

export async function startOneTable(page, names: string[]) {
  await button(page, /^Who is here/).click();
  for (const box of await page.getByRole('checkbox').all()) await box.uncheck();
  for (const name of names) await page.getByRole('checkbox', { name, exact: true }).check();
  await button(page, /^Start keeping score/).click();
}

/** Whoever's turn it is banks these points. */
export async function enter(page, points: number) {
  const mover = page.locator('.board [aria-current="true"] .name');
  const name = await mover.innerText();
  await page.keyboard.type(String(points));
  await page.keyboard.press('Enter');
  await expect(mover.filter({ hasText: name })).toHaveCount(0);
  return name;
}
