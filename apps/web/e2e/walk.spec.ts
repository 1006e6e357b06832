import { loadGame, PRESETS, resolveDice, resolveRules, SeededRandom } from '@zilch-dice/engine';
import { PRESET_NAMES } from '@zilch-dice/engine/rules';
import { shortGameRules } from '../../../packages/engine/test/random-rules.js';
import { button, DESKTOP, expect, felt, PHONE, storedGame, test, watchForFaults } from './app.js';
import { lengthen, PSEUDO, SMALL_PHONE, speakPseudo } from './pseudo.js';
import { walk } from './walk.js';

/** `WALKS=200 npm run test:browser` goes further. */
const WALKS = Number(process.env.WALKS ?? 6);
const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
const KINDS = ['human', 'human', 'standard', 'timid', 'aggressive', 'optimal'];

test.use({ reducedMotion: 'reduce' });
test.describe.configure({ timeout: 300_000 });

async function arrive(page, url, stored, random) {
  const size = random.below(2) ? PHONE : DESKTOP;
  if (page.viewportSize().width !== SMALL_PHONE.width) await page.setViewportSize(size);
  await page.addInitScript(
    (stored) => {
      // Firefox also runs this in the blank page, which has no storage.
      if (window.origin === 'null') return;
      for (const [key, value] of Object.entries(stored)) localStorage[`zilch:${key}`] ??= JSON.stringify(value);
      window.print = () => {};
    },
    { speed: 'instant', ...stored },
  );
  await page.goto(url);
}

/** Rules for a short game, and four sets of dice that can play it. */
function withOwnDice(number: number) {
  const rules = resolveRules({ ...shortGameRules(100 + number), piggyback: false });
  const unusual = rules.addToTriple || rules.confirm ? 'pie' : 'devils-head';
  const sets = [`weighted,${unusual},2xloaded`, 'lucky,odd', 'ordinary,king,favourable', '2xeven'];
  return [rules, sets.map((set) => resolveDice(set, rules))];
}

async function walkHere(page, rules, way, seed, dice = []) {
  const random = new SeededRandom(seed);
  const count = 1 + random.below(4);
  const person = random.below(count);
  const seats = NAMES.slice(0, count).map((name, seat) => ({
    name,
    kind: seat === person ? 'human' : KINDS[random.below(KINDS.length)],
    dice: dice[seat],
  }));
  await arrive(page, './#/new', { table: { seats, rules, realDice: way !== 'app dice' } }, random);
  await page
    .getByLabel('Seed')
    .or(page.getByLabel(lengthen('Seed')))
    .fill(seed);
  await page.locator('[type=submit]').click();
  // A computer may win before any person has had a turn.
  await expect(page.locator('.table')).toBeVisible();
  if (way === 'faces') await page.keyboard.press('f');
  return walk({ seats: [{ page, plays: null }], random, read: () => storedGame(page) });
}

for (const preset of PRESET_NAMES) {
  test(`score is kept to the end under ${preset}`, async ({ page }) => {
    const random = new SeededRandom(preset);
    const seats = NAMES.slice(0, 2).map((name) => ({ name, kind: 'human' }));
    await arrive(page, './#/score', { 'score-table': { seats, rules: PRESETS[preset].name, realDice: true } }, random);
    await button(page, 'Start keeping score').click();
    const ended = await walk({ seats: [{ page, plays: null }], random, read: () => storedGame(page) });
    expect(ended.rules).toEqual(PRESETS[preset]);
  });
}

for (let number = 0; number < WALKS; number++) {
  for (const [offset, way] of ['app dice', 'totals', 'faces'].entries()) {
    test(`walk ${number} with ${way} reaches its end`, async ({ page }) => {
      expect((await walkHere(page, shortGameRules(4 * number + offset), way, `${way} ${number}`)).isOver).toBe(true);
    });
  }

  if (number % 2 === 0) {
    const [rules, dice] = withOwnDice(number);
    const way = number % 4 === 0 ? 'app dice' : 'faces';
    test(`walk ${number} with own dice and ${way} reaches its end`, async ({ page }) => {
      expect((await walkHere(page, rules, way, `own ${number}`, dice)).isOver).toBe(true);
    });

    test(`walk ${number} in the companion reaches its end`, async ({ page }) => {
      const random = new SeededRandom(`companion ${number}`);
      const seats = dice.slice(0, 2).map((set) => ({ kind: 'human', name: '', dice: set }));
      const plays = (number / 2) % 2;
      const stored = {
        'companion-table': { seats, rules, realDice: true },
        'companion-starter': plays ? 'rival' : 'you',
      };
      await arrive(page, './#/companion', stored, random);
      await button(page, 'Start a new game').click();
      await expect(felt(page)).toBeVisible();
      expect((await walk({ seats: [{ page, plays }], random, read: () => storedGame(page) })).isOver).toBe(true);
    });
  }

  test(`walk ${number} online reaches its end`, async ({ page, browser, server }) => {
    const random = new SeededRandom(`online ${number}`);
    const table = { seats: [{ kind: 'human', name: 'Ann' }], rules: shortGameRules(4 * number + 3), realDice: false };
    await arrive(page, `${server.url}#/friends`, { 'friends-table': table }, random);
    await button(page, 'Open a table').click();
    await page.waitForURL(/#\/table\//);
    const context = await browser.newContext({ reducedMotion: 'reduce' });
    const [faults, guest] = [watchForFaults(context), await context.newPage()];
    await arrive(guest, page.url(), {}, random);
    await guest.getByLabel('Your name').fill('Bo');
    await button(guest, 'Take a seat').click();
    await expect(page.getByRole('list', { name: 'Players' })).toContainText('Bo');
    if (random.below(2)) await button(page, /^\+ /).nth(random.below(4)).click();
    await button(page, 'Start the game').click();
    await expect(felt(guest)).toBeVisible();
    const url = `${server.url}api/tables/${page.url().split('/').at(-1)}/game`;
    const read = async () => loadGame(await (await fetch(url)).text());
    const seats = [page, guest].map((page, plays) => ({ page, plays }));
    expect([(await walk({ seats, random, read })).isOver, faults]).toEqual([true, []]);
    await context.close();
  });
}

test.describe('in a pseudo-language at 320 px', () => {
  test.use(PSEUDO);
  for (let number = 0; number < WALKS; number++) {
    const way = ['app dice', 'totals', 'faces'][number % 3];
    test(`walk ${number} with ${way} misses and cuts no word`, async ({ page, context }) => {
      await speakPseudo(context);
      expect((await walkHere(page, shortGameRules(200 + number), way, `pseudo ${number}`)).isOver).toBe(true);
      await expect(page.locator('h1')).toContainText(lengthen('Game over'));
    });
  }
});
