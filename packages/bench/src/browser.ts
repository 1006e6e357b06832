import { execSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import { Human, StandardComputer, saveGame, ZilchGame } from '@zilch-dice/engine';
import { median, printHeadings, printResult, scratchFolder } from './measure.js';
import { ServerProcess } from './server-process.js';

const GAMES = 5000;
const RUNS = 5;
const SCREENS = [
  ['Past games', 'games', 'Show earlier games'],
  ['The record', 'record', 'Against each opponent'],
  ['Home', '', 'Dice War'],
] as const;

/** Finished games of Farkle, in which a person takes the highest keep and banks when they can. */
function backup(): string {
  const games = Array.from({ length: GAMES }, (_, number) => {
    const game = new ZilchGame({
      players: [new Human('Ann'), new StandardComputer()],
      rules: 'farkle',
      seed: String(number),
    });
    for (game.play(); !game.isOver; game.play()) {
      const action = game.pending.actions.at(game.pending.type === 'keep' ? 0 : -1);
      if (action) game.apply(action);
    }
    return { key: game.id, startedAt: number, playedAt: number, text: saveGame(game) };
  });
  return JSON.stringify({ format: 'zilch-backup', version: 1, games, local: {} });
}

export function launchOptions(): { executablePath: string; args: string[] } {
  const executablePath = process.env.CHROMIUM ?? execSync('command -v chromium', { encoding: 'utf8' }).trim();
  return {
    executablePath,
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--no-first-run'],
  };
}

/** Times screens from a fresh load of the page, with many games stored. */
export async function printBrowser(): Promise<void> {
  const server = await ServerProcess.start(scratchFolder());
  const browser = await chromium.launchPersistentContext(scratchFolder(), { ...launchOptions(), bypassCSP: true });
  const page = await browser.newPage();
  await page.goto(`${server.url}#/games`);
  await page
    .getByLabel('Import a game')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(backup()) });
  await page.getByText('5,000 new games').waitFor({ timeout: 600_000 });

  printHeadings();
  for (const [name, route, lastText] of SCREENS) {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      await page.goto('about:blank');
      const start = performance.now();
      await page.goto(`${server.url}#/${route}`);
      await page.waitForFunction(`document.body.innerText.includes('${lastText}')`);
      times.push((performance.now() - start) / 1000);
    }
    printResult({ name: `${name}, with 5,000 games`, unit: 's', goal: 1 }, median(times));
  }
  await browser.close();
  await server.stop();
}
