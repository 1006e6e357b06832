import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { ENGINE_MEASURES } from './engine.js';
import { median, printHeadings, printResult } from './measure.js';
import { TERMINAL_MEASURES } from './terminal.js';

const RUNS = 5;
const MEASURES = [...TERMINAL_MEASURES, ...ENGINE_MEASURES];

function printSpeed(): void {
  printHeadings();
  for (const [index, measure] of MEASURES.entries()) {
    const run = (): number => Number(execFileSync(process.execPath, [import.meta.filename, '--one', String(index)]));
    printResult(measure, median(Array.from({ length: RUNS }, run)));
  }
}

const [mode, index] = process.argv.slice(2);
if (mode === '--one') console.log(String(MEASURES[Number(index)]?.run()));
else {
  console.log(`Node ${process.version}, ${process.arch}, ${cpus().length} × ${cpus()[0]?.model}\n`);
  if (mode === 'strength') (await import('./strength.js')).printStrength();
  else if (mode === 'endgame') (await import('./endgame.js')).printEndgame();
  else if (mode === 'server') await (await import('./server.js')).printServer(index);
  else if (mode === 'dice' || mode === 'turns') await (await import('./one-core.js')).printOnOneCore(mode, index);
  else if (mode === 'browser') await (await import('./browser.js')).printBrowser();
  else if (mode === 'roll') await (await import('./roll.js')).printRoll();
  else printSpeed();
}
