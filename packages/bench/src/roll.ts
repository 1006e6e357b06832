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

/** How many events with this name there are a second, from the first mark of each roll to its last. */
function rateOf(trace: readonly TraceEvent[], counted: string): number {
  const rolls: { from: number; to: number }[] = [];
  for (const { name, ts } of trace.toSorted((a, b) => a.ts - b.ts)) {
    if (name === 'thrown') rolls.push({ from: ts, to: ts });
    if (name === 'tumbling') Object.assign(rolls.at(-1) ?? {}, { to: ts });
  }
  const frames = trace.filter(
    ({ name, ts }) => name === counted && rolls.some(({ from, to }) => ts > from && ts <= to),
  );
  return (1e6 * frames.length) / rolls.reduce((sum, { from, to }) => sum + to - from, 0);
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
  printResult({ name: 'Tumbling dice, as drawn', ...goal }, rateOf(trace, 'DrawFrame'));
  printResult({ name: "The page's own thread meanwhile", ...goal }, rateOf(trace, 'tumbling'));
  await browser.close();
  await server.stop();
}
