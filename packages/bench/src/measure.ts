import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Goal {
  readonly name: string;
  readonly unit: string;
  /** The worst figure that meets the goal. */
  readonly goal: number;
  readonly higherIsBetter?: boolean;
}

export interface Measure extends Goal {
  /** Runs in a process of its own, so that nothing is warm. */
  run(): number;
}

export const APPS: string = join(import.meta.dirname, '../../../apps');

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** It is removed when the process exits. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'zilch-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function printHeadings(): void {
  console.log('| Measure | Result | Goal |\n|---|---|---|');
}

export function printResult({ name, unit, goal, higherIsBetter }: Goal, result: number): void {
  const isMet = higherIsBetter ? result >= goal : result <= goal;
  console.log(`| ${name} | ${Number(result.toPrecision(3))} ${unit} | ${goal}${isMet ? '' : ', missed'} |`);
}
