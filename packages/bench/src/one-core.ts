// The largest solves, in the built CLI, each on one core and from an empty cache.
import { spawn, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { type Goal, median, printHeadings, printResult, scratchFolder } from './measure.js';
import { CLI, envAt, PRINT_MEMORY } from './terminal.js';

const RULES = '--rules kingdom-come';
const FEW_KINDS = '--dice 3xfavourable,3/1/1/1/7/3,weighted --dice 3/3/3/3/3/8,2xeven';
const ALL_DIFFERENT =
  '--dice weighted,pie,odd,king,grimy,favourable --dice lucky,aranka,strip,even,heavenly-kingdom,devils-head';
/** With ordinary dice, these make 538 sets. */
const STOCK = 'weighted,pie,odd,king,grimy,favourable,2xlucky,3xaranka';
const ROLLS = ['113455', '133456', '123355', '143266', '132256', '111234'];
/** Each has several keeps, so there is a move to advise on even where nothing may be banked. */
const ROLLS_WITH_KEEPS = ['113455', '133456', '123355', '132256', '111234'];

type Result = readonly [Goal, number];

/** Where `taskset` exists, the CLI and its threads get one core. */
const PIN = spawnSync('taskset', ['-c', '0', 'true']).status === 0 ? ['taskset', '-c', '0'] : [];

function commandLine(command: string): [string, string[]] {
  const [program = '', ...args] = [...PIN, process.execPath, '--import', PRINT_MEMORY, CLI, ...command.split(' ')];
  return [program, args];
}

function timed(name: string, command: string, seconds: number, megabytes?: number): Result[] {
  const start = performance.now();
  const { status, stderr } = spawnSync(...commandLine(command), { env: envAt(scratchFolder()), encoding: 'utf8' });
  if (status !== 0) throw new Error(`zilch ${command} exited with ${status}: ${stderr}`);
  const time: Result = [{ name, unit: 's', goal: seconds }, (performance.now() - start) / 1000];
  if (!megabytes) return [time];
  return [time, [{ name: 'The same, peak memory', unit: 'MB', goal: megabytes }, Number(stderr) / 1024]];
}

/** From the start of the program to the first advice, and then from each roll to its advice, while the solve goes on. */
async function coached(name: string, options: string, rolls: readonly string[]): Promise<Result[]> {
  const command = `play --real-dice --coach --json --players human,human ${options}`;
  const times: number[] = [];
  let start = performance.now();
  const child = spawn(...commandLine(command), { env: envAt(scratchFolder()), stdio: ['pipe', 'pipe', 'ignore'] });
  child.stdin.write(`${rolls[0]}\n`);
  for await (const line of createInterface({ input: child.stdout })) {
    if (JSON.parse(line).type !== 'advice') continue;
    const next = rolls[times.push((performance.now() - start) / 1000)];
    start = performance.now();
    child.stdin.write(next ? `undo\n${next}\n` : 'q\n');
  }
  const [first = Number.NaN, ...later] = times;
  return [
    [{ name, unit: 's', goal: 2 }, first],
    [{ name: 'Each roll after that', unit: 's', goal: 0.1 }, median(later)],
  ];
}

type Rows = Readonly<Record<string, () => Result[] | Promise<Result[]>>>;

const DICE_ROWS: Rows = {
  race: () =>
    timed(
      '`3xfavourable,3/1/1/1/7/3,weighted` against `3/3/3/3/3/8,2xeven`, to 4,000',
      `solve ${RULES} ${FEW_KINDS}`,
      8,
    ),
  long: () => timed('The same dice, to 8,000', `solve ${RULES} --target 8000 ${FEW_KINDS}`, 40),
  different: () => timed('Six different dice on each side, to 4,000', `solve ${RULES} ${ALL_DIFFERENT}`, 40, 400),
  advice: () => coached('The first advice, six different dice on each side', `${RULES} ${ALL_DIFFERENT}`, ROLLS),
  sets: () => timed('The best six among 538 sets, all tried', `dice best ${RULES} --own ${STOCK}`, 30),
  search: () => timed('The best six among one of every die, by search', `dice best ${RULES} --own all`, 30),
  ordinary: () => timed('`farkle` for two, with ordinary dice', 'solve --rules farkle', 5),
  // Its 20 million turns at the engine's goal of 10 million a second, and time to start.
  simulate: () => timed('A million games of Stan against Tim', 'simulate --games 1000000 --seed 1', 2.5),
};

/** The option for a race to 10,000 under the four rules that make the most hands. */
function allFour(finish: string): string {
  const [path, end] = [join(scratchFolder(), 'rules.json'), { target: 10_000, finish }];
  const rules = { extends: 'kingdom-come', addToTriple: true, confirm: true, bankDice: 3, bankStep: 100, end };
  writeFileSync(path, JSON.stringify(rules));
  return `--rules ${path}`;
}

const TURN_ROWS: Rows = {
  advice: () => coached('The first advice', allFour('lastTurn'), ROLLS_WITH_KEEPS),
  race: () => timed('The exact race, won at once', `solve ${allFour('immediately')}`, 30, 400),
  lastTurn: () => timed('The exact race, with a last turn', `solve ${allFour('lastTurn')}`, 30, 400),
};

/** `only` names one row. */
export async function printOnOneCore(table: 'dice' | 'turns', only?: string): Promise<void> {
  const rows = table === 'dice' ? DICE_ROWS : TURN_ROWS;
  if (only !== undefined && !(only in rows)) throw new Error(`The rows are: ${Object.keys(rows).join(', ')}.`);
  printHeadings();
  for (const [key, run] of Object.entries(rows)) {
    if (key === (only ?? key)) for (const [goal, result] of await run()) printResult(goal, result);
  }
}
