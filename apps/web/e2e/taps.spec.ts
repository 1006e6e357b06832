import { withEnding } from '@zilch-dice/engine';
import {
  button,
  DESKTOP,
  expect,
  felt,
  gameWhere,
  goBack,
  importGame,
  keptGame,
  newGame,
  openHome,
  PEOPLE,
  region,
  remark,
  storedGame,
  test,
} from './app.js';
import { beHasty, centreOf, pressAt, stopClock } from './hasty.js';

/** Presses these spots, each for 90 ms and so far apart, whatever is there by then. */
async function inARun(page, gap: number, spots) {
  await stopClock(page);
  for (const spot of spots) await pressAt(page, spot, 90, gap);
  await page.clock.resume();
}

async function doubleTap(control, gap = 150) {
  const spot = await centreOf(control);
  await inARun(control.page(), gap, [spot, spot]);
}

/** One tap, which leaves no control unready for a click that follows. */
async function tap(control) {
  await inARun(control.page(), 1500, [await centreOf(control)]);
}

const covers = ({ x, y, width, height }, spot) =>
  spot.x >= x && spot.x <= x + width && spot.y >= y && spot.y <= y + height;

async function bankAndRoll(page) {
  const buttons = page.locator('.table > .controls > *');
  return [await centreOf(buttons.first()), await centreOf(buttons.last())];
}

test.describe('a run of taps', () => {
  test.beforeEach(({ page }) => beHasty(page));

  for (const gap of [250, 400, 600, 1000]) {
    test(`${gap} ms apart all count: Roll, Roll, Bank`, async ({ page }) => {
      const game = newGame(PEOPLE, { seed: 'q16' });
      await importGame(page, game);
      const [bank, roll] = await bankAndRoll(page);
      await inARun(page, gap, [roll, roll, bank]);
      expect((await storedGame(page)).players[0].total).toBe(2000);
    });
  }

  for (const gap of [220, 600, 1000]) {
    test(`${gap} ms apart never ends the game, or rolls for the next person`, async ({ page }) => {
      const stanFirst = newGame(['standard:Stan', 'human:Ann'], { seed: 'r454' });
      stanFirst.playTurn();
      for (const game of [stanFirst, newGame(PEOPLE, { seed: 'q33' })]) {
        const { seat } = game.state;
        await importGame(page, game);
        const [bank, roll] = await bankAndRoll(page);
        await inARun(page, gap, [...Array(5).fill(roll), bank, roll, bank]);
        const { actions, events, isOver } = await storedGame(page);
        const since = events.slice(game.events.length).filter((event) => 'seat' in event);
        expect([isOver, since.at(-1).type, [...new Set(since.map((event) => event.seat))]]).toEqual([
          false,
          'zilch',
          [seat],
        ]);
        expect(actions.at(-1).type).toBe('roll');
      }
      await expect(page.locator('.table')).toContainText(/zilch/i);
      await tap(button(page, 'Roll for Bo'));
      await expect.poll(async () => (await storedGame(page)).events.some(({ seat }) => seat === 1)).toBe(true);
    });
  }

  test('past the end of a game leaves its result on the screen', async ({ page }) => {
    await openHome(page);
    const rules = withEnding('zilch', { rounds: 1 });
    await importGame(
      page,
      gameWhere(['human:Ann'], rules, ({ pending }) => pending.type === 'choice'),
    );
    const [[bank, roll], url] = [await bankAndRoll(page), page.url()];
    await inARun(page, 600, [bank, bank, roll, roll]);
    await expect(region(page, 'Result')).toBeVisible();
    expect(page.url()).toBe(url);
  });

  test('counts ten times in ten on a control that keeps its meaning', async ({ page }) => {
    await page.goto('./#/war');
    await page.getByLabel('Rounds').fill('20');
    await tap(button(page, 'Play game'));
    await inARun(page, 300, Array(10).fill(await centreOf(button(page, /^Roll/))));
    await expect(felt(page)).toContainText('Round 10 of 20');
  });

  test('keeps a control with a new meaning faded and unready, until it stops for 0.6 s', async ({ page }) => {
    await importGame(page, keptGame(PEOPLE, 'basic'));
    const [zilch, digit] = [button(page, 'Zilch'), button(page, /^1$/)];
    const [spot, far] = [await centreOf(zilch), await centreOf(digit)];
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.faded = new Set();
      Element.prototype.animate = function (frames, timing) {
        if (frames.opacity < 1) window.faded.add(this.textContent.trim());
        return animate.call(this, frames, timing);
      };
    });
    await stopClock(page);
    for (const gap of [550, 550, 550, 650, 250]) await pressAt(page, spot, 90, gap);
    await pressAt(page, far, 90, 100);
    await page.clock.resume();
    await expect(button(page, 'Bank 1')).toBeVisible();
    expect((await storedGame(page)).actions).toHaveLength(2);
    expect(await page.evaluate(() => [...window.faded])).toEqual(['Zilch', 'Bank']);
  });
});

test.describe('a double tap does one thing', () => {
  test.beforeEach(({ page }) => beHasty(page));

  test('on Bank, in the last turn of a round', async ({ page }) => {
    await importGame(
      page,
      gameWhere(PEOPLE, 'zilch', ({ pending }) => pending.type === 'choice' && pending.seat === 1),
    );
    await doubleTap(button(page, /^Bank/));
    expect((await storedGame(page)).pending.type).toBe('round');
  });

  test('on Roll', async ({ page }) => {
    await openHome(page);
    await importGame(page, newGame(PEOPLE));
    await doubleTap(button(page, /^Roll 6/));
    expect((await storedGame(page)).actions).toHaveLength(1);
  });

  test("on Dice War's Play game, and on Roll in its last round", async ({ page }) => {
    await page.goto('./#/war');
    await page.getByLabel('Rounds').fill('1');
    await doubleTap(button(page, 'Play game'), 400);
    await expect(felt(page)).toContainText('Ready to roll');
    await doubleTap(button(page, /^Roll/));
    await expect(felt(page)).toContainText(/wins|draw/);
  });

  test('on Undo and on Zilch', async ({ page }) => {
    await importGame(page, keptGame(PEOPLE, 'basic', [100, 200, 300]));
    await doubleTap(button(page, /^Undo/));
    await doubleTap(button(page, 'Zilch'), 500);
    expect((await storedGame(page)).actions.map(({ points }) => points)).toEqual([100, 200, 0]);
  });

  test("on a seat's ×, and on Save in the editor", async ({ page }) => {
    await page.goto('./#/new');
    for (const _ of [3, 4]) await tap(button(page, 'Add a player'));
    await doubleTap(button(page, 'Remove player 2'), 400);
    await expect(button(page, /^Remove player/)).toHaveCount(3);
    await tap(page.getByRole('link', { name: 'Edit house rules' }));
    await doubleTap(button(page, 'Save and set up'), 400);
    await expect(button(page, 'Start the game')).toBeVisible();
  });

  test('on the last face of a roll, while a run of faces stays fast', async ({ page }) => {
    await importGame(page, keptGame(PEOPLE, 'basic'));
    await page.keyboard.press('f');
    await doubleTap(button(page, 'Enter a 2'), 100);
    await expect(felt(page).getByRole('group')).toHaveAccessibleName('Entered: 2 2');
    await page.keyboard.type('334');
    await doubleTap(button(page, 'Enter a 6'), 400);
    await expect(felt(page).getByRole('group')).toHaveAccessibleName('Dice: 2 2 3 3 4 6');
    await doubleTap(button(page, 'Hint'));
    await expect(region(page, 'Hint')).toBeVisible();
    expect((await storedGame(page)).actions).toHaveLength(1);
  });

  test('of Enter, on a button that becomes another', async ({ page }) => {
    await importGame(
      page,
      gameWhere(PEOPLE, 'zilch', ({ pending }) => pending.type === 'choice' && pending.seat === 1),
    );
    await button(page, /^Bank/).focus();
    await stopClock(page);
    for (const _ of [1, 2]) {
      await page.keyboard.press('Enter');
      await page.clock.runFor(150);
    }
    await page.clock.resume();
    await expect(button(page, 'Another round')).toBeVisible();
    expect((await storedGame(page)).pending.type).toBe('round');
  });
});

test.describe('no button that restarts, or plays for someone else, comes under the finger', () => {
  test.use({ viewport: { width: 320, height: 568 } });
  test.beforeEach(({ page }) => beHasty(page));

  test('after Skip ahead', async ({ page }) => {
    const game = gameWhere(
      ['human:Ann', 'standard:Stan', 'human:Bo'],
      'basic',
      ({ pending }) => pending.type === 'choice' && pending.seat === 0,
    );
    await importGame(page, game);
    await stopClock(page);
    await page.keyboard.press('b');
    const spot = await centreOf(button(page, 'Skip ahead'));
    await pressAt(page, spot, 90, 100);
    await page.clock.resume();
    expect(covers(await button(page, 'Roll for Bo').boundingBox(), spot)).toBe(false);
  });

  test('after Finish the game', async ({ page }) => {
    const played = gameWhere(
      PEOPLE,
      'zilch',
      ({ pending, players }) => pending.type === 'round' && players[0].total > 0,
    );
    for (const game of [played, keptGame(PEOPLE, 'zilch', [1000, 0])]) {
      await importGame(page, game);
      const [spot, url] = [await centreOf(button(page, 'Finish the game')), page.url()];
      await inARun(page, 400, [spot, spot, spot]);
      expect([covers(await button(page, /^Rematch/).boundingBox(), spot), page.url()]).toEqual([false, url]);
      // A game that was kept by totals has no decision to judge.
      await expect(button(page, /^Review/)).toHaveCount(game === played ? 1 : 0);
    }
  });
});

test('Join and "Yes, end the game now" are carried out while a computer’s dice tumble', async ({ page }) => {
  await page.clock.install();
  await page.setViewportSize(DESKTOP);
  await importGame(
    page,
    gameWhere(
      ['human:Ann', 'standard:Stan'],
      'basic',
      ({ pending }) => pending.type === 'choice' && pending.seat === 0,
    ),
  );
  await button(page, /^Players$/).click();
  await page.getByLabel('Someone joins').fill('Cy');
  await button(page, 'End the game now').click();
  await stopClock(page);
  await button(page, /^Bank/).click();
  const untilStanRolls = async () => {
    const { length } = (await storedGame(page)).actions;
    await expect(async () => {
      await page.clock.runFor(100);
      const { actions } = await storedGame(page);
      expect([actions.length > length, actions.at(-1).type]).toEqual([true, 'roll']);
    }).toPass({ intervals: [0] });
  };
  await expect(button(page, 'Skip ahead')).toBeVisible();
  await untilStanRolls();
  await button(page, 'Join').click();
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('Cy');
  await untilStanRolls();
  await button(page, 'Yes, end the game now').click();
  await expect.poll(async () => (await storedGame(page)).isOver).toBe(true);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a second tap on Zilch is dropped, and a later one counts', async ({ page }) => {
    await beHasty(page);
    await importGame(page, keptGame(PEOPLE, 'basic'));
    const { x, y } = await centreOf(button(page, 'Zilch'));
    await stopClock(page);
    for (const [next, gap] of [
      ['Bo', 400],
      ['Bo', 700],
      ['Ann', 0],
    ]) {
      await page.touchscreen.tap(x, y);
      await expect(felt(page)).toContainText(`${next}’s turn`);
      await page.clock.runFor(gap);
    }
    expect((await storedGame(page)).actions).toHaveLength(2);
  });

  test('two fingers choose two dice, and one tap chooses one', async ({ page, context }) => {
    await importGame(
      page,
      gameWhere(PEOPLE, 'farkle', ({ pending }) => pending.roll?.length === 6),
    );
    const dice = button(page, /^Die showing/);
    const centre = async (id: number) => {
      const { x, y } = await dice.nth(id).boundingBox();
      return { id, x: x + 20, y: y + 20 };
    };
    const [first, second] = [await centre(0), await centre(1)];
    const devtools = await context.newCDPSession(page);
    for (const touchPoints of [[first], [first, second]])
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await dice.nth(2).tap();
    await page.waitForTimeout(400);
    await expect(dice.and(page.locator('[aria-pressed="true"]'))).toHaveCount(3);
  });
});

test('Undo clears half-entered faces first, says what it takes back, and has Redo', async ({ page }) => {
  await importGame(page, keptGame(PEOPLE, 'basic', [350]));
  await page.keyboard.press('f');
  await page.keyboard.type('15');
  await button(page, 'Undo the faces 1 5').click();
  await expect(remark(page)).toHaveText('Took back the faces 1 5.');
  expect((await storedGame(page)).actions).toHaveLength(1);
  await button(page, "Undo Ann's 350").click();
  await expect(remark(page)).toHaveText("Took back Ann's 350.");
  await button(page, "Redo Ann's 350").click();
  await expect(felt(page)).toContainText('Bo’s turn');
  expect((await storedGame(page)).players[0].total).toBe(350);
});

test('what is ticked or half entered outlasts the sheet, the rules and a reload', async ({ page }) => {
  const wander = async () => {
    await button(page, 'Sheet').click();
    await goBack(page);
    await button(page, 'Rules').click();
    await page.getByRole('link', { name: 'When should I bank?' }).click();
    await goBack(page);
    await goBack(page);
    await page.reload();
  };
  await importGame(
    page,
    gameWhere(PEOPLE, withEnding('basic', { rounds: 30 }), ({ pending }) => pending.type === 'keep'),
  );
  await button(page, /^Die showing/)
    .first()
    .click();
  await wander();
  await expect(button(page, /^Die showing/).first()).toHaveAttribute('aria-pressed', 'true');
  await importGame(page, keptGame(PEOPLE, withEnding('basic', { rounds: 30 })));
  await page.keyboard.type('35');
  await wander();
  await expect(button(page, 'Bank 35')).toBeVisible();
  await page.keyboard.type('f15');
  await wander();
  await expect(felt(page).getByRole('group')).toHaveAccessibleName('Entered: 1 5');
});

test('a screen goes in the very task in which a link leaves it', async ({ page }) => {
  await page.goto('.');
  const stays = await page.getByRole('link', { name: 'How to play' }).evaluate(async (link) => {
    link.click();
    await Promise.resolve();
    return link.isConnected;
  });
  expect(stays).toBe(false);
});

test('the screen stays on during a game, and the browser is asked to keep its storage', async ({ page }) => {
  await page.addInitScript(() => {
    window.calls = [];
    navigator.wakeLock.request = async () =>
      window.calls.push('lock') && { release: () => window.calls.push('release') };
    navigator.storage.persist = async () => window.calls.push('persist');
  });
  await page.goto('./#/score');
  await button(page, 'Start keeping score').click();
  await expect.poll(() => page.evaluate(() => window.calls)).toEqual(['persist', 'lock']);
  await page.goto('./#/');
  await expect.poll(() => page.evaluate(() => window.calls.at(-1))).toBe('release');
});
