// A player who knows nothing about the rules, and presses whatever is on the screen.
import type { Page } from '@playwright/test';
import type { SeededRandom, ZilchGame } from '@zilch-dice/engine';
import { expect } from './app.js';
import { pressHastily } from './hasty.js';
import { clippedText, english, missedWords } from './pseudo.js';

/** One screen at a game, and a way to read that game from where it is kept. */
export interface Seat {
  readonly page: Page;
  /** The seats that are played at it. Null for all. */
  readonly plays: number | null;
}

const FAULTS = /undefined|NaN|\bnull\b|\[object|Error\b|went wrong|Cannot open|First say whether|[A-Z]{3,}_[A-Z]{3,}/;
/** These leave the game or the page, which a reload stands for. */
const NOT_PRESSED = /^(Back|Print|Share|Copy|Rematch|Review|Practice|Send |Notify|This is me|Reload)/;
/** These cut a game short, so most walks pass them by. */
const RARE = /^(Yes,|Finish the game)/;
const MOST_PRESSES_FOR_A_MOVE = 120;
const MOST_MOVES = 1500;

/** Picks one of the controls that a finger could reach, and returns its name and box. It can also click it. */
export function aim(page: Page, within: string, luck: number, allowsRare: boolean, clicks = false) {
  return page.evaluate(
    async ([within, luck, never, rare, clicks]) => {
      const nameOf = (control) =>
        (control.getAttribute('aria-label') ?? control.textContent).replaceAll('ű', '').trim();
      const isReachable = (control) => {
        control.scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = control.getBoundingClientRect();
        return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      };
      const controls = [...document.querySelectorAll(within)].filter(
        (it) =>
          it.checkVisibility() &&
          !it.matches('[aria-disabled="true"], :disabled, [inert] *') &&
          ![never, rare].some((pattern) => pattern && new RegExp(pattern).test(nameOf(it))),
      );
      const control = controls[luck % controls.length];
      const found =
        control && isReachable(control) ? { ...control.getBoundingClientRect().toJSON(), name: nameOf(control) } : null;
      if (!clicks) return found;
      if (found) control.click();
      await new Promise((resolve) => setTimeout(resolve, found ? 0 : 30));
      return found;
    },
    [within, luck, NOT_PRESSED.source, allowsRare ? '' : RARE.source, clicks],
  );
}

async function closePanel(page: Page) {
  const path = page.url().split('#')[1].split('/');
  if (path.length > 3) await page.evaluate((hash) => location.replace(`#${hash}`), path.slice(0, 3).join('/'));
}

/** Types one of the numbers that the table shows, such as what is needed to meld or to win. */
async function typeShownNumber(page: Page, random: SeededRandom) {
  const shown = (await page.locator('.felt').allInnerTexts()).join(' ').match(/\d[\d,]*0\b/g) ?? [];
  const number = [...shown, '350', '1000'].at(random.below(shown.length + 2));
  for (let digit = 0; digit < 9; digit++) await page.keyboard.press('Backspace');
  await page.keyboard.type(`${number}\n`);
}

/** In the pseudo-language, that includes a word that was not translated or is cut off. */
async function expectNoFault(page: Page) {
  const text = await page.locator('body').innerText();
  expect(english(text)).not.toMatch(FAULTS);
  if (text === english(text)) return;
  expect.soft([...(await missedWords(page)), ...(await clippedText(page))]).toEqual([]);
}

async function expectTruth({ page, plays }: Seat, read: () => Promise<ZilchGame>) {
  await expect(async () => {
    const { state } = await read();
    const heading = english(await page.locator('.table .felt h2').first().innerText({ timeout: 1000 }));
    const whose = state.seat === plays ? 'Your' : `${state.players[state.seat].name}’s`;
    if (state.phase === 'turn') expect(heading).toMatch(new RegExp(`^${whose} (last )?turn`));
    else
      expect(heading).toMatch(
        state.phase === 'asking' ? `Round ${state.round} is over` : /wins|win!|finishes|Nobody scored/,
      );
  }).toPass({ timeout: 30_000, intervals: [10, 30, 100] });
}

interface Walk {
  readonly seats: readonly Seat[];
  readonly random: SeededRandom;
  /** Reads the game from where it is kept. */
  readonly read: () => Promise<ZilchGame>;
  /** Follows each press with two more, which must mean the same or do nothing. The pages need `beHasty`. */
  readonly isHasty?: boolean;
}

/** Plays to the end. After each move the right player must be named, and some control must make the next. */
export async function walk({ seats, random, read, isHasty }: Walk) {
  const allowsRare = random.below(4) === 0;
  const press = async (page: Page, within: string, mayStop: boolean) => {
    const pick = () => aim(page, within, random.below(720_720), mayStop, !isHasty);
    if (!isHasty) return (await pick())?.name;
    const [first, ...others] = await pressHastily(page, random, pick);
    expect(others, `after ${first}`).toEqual([]);
    return first;
  };
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    const { page: wanderer } = seats[random.below(seats.length)];
    if (random.below(25) === 0) await wanderer.reload();
    else if (random.below(4) === 0) {
      for (let presses = random.below(5); presses >= 0; presses--) await press(wanderer, 'main button', allowsRare);
      await expectNoFault(wanderer);
      await closePanel(wanderer);
    }
    for (const seat of seats) {
      await expectTruth(seat, read);
      await expectNoFault(seat.page);
    }

    const before = await read();
    if (before.isOver) return before;
    const { seat, phase, players } = before.state;
    const due = phase === 'turn' ? seat : players.findIndex(({ kind, hasLeft }) => kind === 'human' && !hasLeft);
    const { page } = seats.find(({ plays }) => plays === due) ?? seats[0];
    const pressed = [];
    while ((await read()).index === before.index) {
      expect(pressed.length, `Nothing moves the game on: ${pressed.join(', ')}`).toBeLessThan(MOST_PRESSES_FOR_A_MOVE);
      if (random.below(2) === 0 && (await page.locator('.table .pad').isVisible())) {
        pressed.push('a total');
        await typeShownNumber(page, random);
      } else {
        const mayStop = before.state.round > 2;
        pressed.push(
          await press(page, '.table button:not(nav *, .standings *, .confirm *, .hint-line *, .not-a-zilch)', mayStop),
        );
      }
    }
  }
  throw new Error('The game did not reach its end');
}
