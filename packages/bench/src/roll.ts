// How smoothly dice tumble, on a phone's screen with the processor slowed four times.
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.js';
import { printHeadings, printResult, scratchFolder } from './measure.js';
import { ServerProcess } from './server-process.js';

const PRESSES = 32;

/** Runs in the page. Marks each frame that its own thread makes while dice tumble, and the first of each roll. */
const MARK_FRAMES = `let wasTumbling = false;
  requestAnimationFrame(function tick() {
    const isTumbling = document.querySelector('.tumbling') !== null;
    if (isTumbling) performance.mark(wasTumbling ? 'tumbling' : 'thrown');
    wasTumbling = isTumbling;
    requestAnimationFrame(tick);
  });`;

interface TraceEvent {
  readonly name: string;
  /** In microseconds. */
  readonly ts: number;
}

/** For each roll, the time of its first mark, and then of each event with this name until its last mark. */
function timesOf(trace: readonly TraceEvent[], counted: string): number[][] {
  const sorted = trace.toSorted((a, b) => a.ts - b.ts);
  const rolls: { from: number; to: number }[] = [];
  for (const { name, ts } of sorted) {
    if (name === 'thrown') rolls.push({ from: ts, to: ts });
    if (name === 'tumbling') Object.assign(rolls.at(-1) ?? {}, { to: ts });
  }
  const times = sorted.filter(({ name }) => name === counted).map(({ ts }) => ts);
  return rolls.map(({ from, to }) => [from, ...times.filter((ts) => ts > from && ts <= to)]);
}

/** Frames a second, from the first time of each roll to its last. */
function rateOf(rolls: readonly number[][]): number {
  const gaps = rolls.flatMap((times) => times.slice(1).map((ts, at) => ts - (times[at] as number)));
  return (1e6 * gaps.length) / gaps.reduce((sum, gap) => sum + gap, 0);
}

export async function printRoll(): Promise<void> {
  const [server, browser] = [await ServerProcess.start(scratchFolder()), await chromium.launch(launchOptions())];
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, bypassCSP: true });
  await page.goto(`${server.url}#/play`);
  await page.getByRole('button', { name: /^Zilch/ }).click();
  await page.evaluate('navigator.serviceWorker.ready.then(() => {})');
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate(MARK_FRAMES);
  await browser.startTracing(page, {
    categories: ['-*', 'disabled-by-default-devtools.timeline.frame', 'blink.user_timing'],
  });
  for (let press = 0; press < PRESSES; press++) {
    await page.waitForTimeout(1300);
    await page.keyboard.press(press % 4 === 3 ? 'y' : 'r');
  }
  const trace: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const goal = { unit: 'frames/s', goal: 60, higherIsBetter: true };
  printHeadings();
  const drawn = timesOf(trace, 'DrawFrame');
  printResult({ name: 'Tumbling dice, from the throw', ...goal }, rateOf(drawn));
  printResult({ name: 'The same, from the first frame drawn', ...goal }, rateOf(drawn.map((times) => times.slice(1))));
  printResult({ name: "The page's own thread meanwhile", ...goal }, rateOf(timesOf(trace, 'tumbling')));
  await browser.close();
  await server.stop();
}
