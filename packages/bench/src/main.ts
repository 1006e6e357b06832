import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { MEASURES, median } from './measures.js';
import { printStrength } from './strength.js';

const RUNS = 5;

function printSpeed(): void {
  console.log(
    `Node ${process.version}, ${process.arch}, ${cpus()[0]?.model}. The median of ${RUNS} fresh processes.\n`,
  );
  console.log('| Measure | Result | Goal |\n|---|---|---|');
  for (const [index, { name, unit, goal, higherIsBetter }] of MEASURES.entries()) {
    const run = (): number => Number(execFileSync(process.execPath, [import.meta.filename, '--one', String(index)]));
    const result = median(Array.from({ length: RUNS }, run));
    const isMet = higherIsBetter ? result >= goal : result <= goal;
    console.log(`| ${name} | ${result.toPrecision(3)} ${unit} | ${goal}${isMet ? '' : ', missed'} |`);
  }
}

const [mode, index] = process.argv.slice(2);
if (mode === '--one') console.log(String(MEASURES[Number(index)]?.run()));
else if (mode === 'strength') printStrength();
else printSpeed();
