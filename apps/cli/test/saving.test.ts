import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { loadGame } from '@zilch-dice/engine';
import { describe, expect, it } from 'vitest';
import { fixture } from '../../../packages/engine/test/helpers.js';
import { sized } from '../../../packages/engine/test/sized.js';
import { newUser, WAIT } from './cli.js';

const SHEET = 'play --players human --real-dice --rules basic --rounds 1000 --save game.json';

describe('a saved game', () => {
  it('resumes with the dice of an unbroken game, computer and all @sized', () => {
    const args = `play --players ${sized('human,tim', 'human,opal')} --rounds 8 --rules zilch --seed 5`;
    const unbroken = newUser().json(args, 'b\n'.repeat(8));
    const user = newUser();
    const first = user.json(args, 'b\n');
    user.run('play --players stan --rounds 1');
    expect(first.at(-1).type).toBe('keep');
    expect([...first, ...user.json('resume', 'b\n'.repeat(8))]).toEqual(unbroken);
    expect(user.run('resume').status).toBe(2);
  });

  it('has every entry that was answered, and leaves no litter, when the game is killed', async () => {
    const user = newUser();
    const { child, exit, output } = user.start(SHEET);
    child.stdin.write('50\n'.repeat(300));
    await expect.poll(output, WAIT).toMatch(/Round 301.*zilch: $/s);
    child.kill('SIGKILL');
    await exit;
    expect([loadGame(user.read('game.json')).player.total, readdirSync(user.home)]).toEqual([15_000, ['game.json']]);
  });

  it('takes over the draft of a process that was killed in the middle of a write @slow', () => {
    const user = newUser();
    user.run(SHEET, '50\nq\n');
    writeFileSync(join(user.home, '.game.json.saving'), '{"format":');
    user.run('resume game.json', '100\nq\n');
    expect([loadGame(user.read('game.json')).player.total, readdirSync(user.home)]).toEqual([150, ['game.json']]);
  });

  it('stays as it was when the disk takes only part of the next, and says so @slow', () => {
    const user = newUser();
    user.run(SHEET, `${'50\n'.repeat(700)}q\n`);
    const good = user.read('game.json');
    const { stdout, stderr } = user.shell('ulimit -f 2; printf "100\\nq\\n" | zilch resume game.json');
    expect([good.length > 20_000, user.read('game.json') === good, readdirSync(user.home)]).toEqual([
      true,
      true,
      ['game.json'],
    ]);
    expect([stderr, stdout]).toEqual([
      expect.stringMatching(/not being saved.*too large/),
      expect.stringMatching(/moves are not saved/),
    ]);
    expect(stdout).not.toContain('is saved');
  });

  it('keeps both entries when two terminals make one at the same moment @slow', async () => {
    for (let trial = 0; trial < sized(2, 10); trial++) {
      const user = newUser();
      user.run(SHEET, 'q\n');
      const both = [1, 2].map(() => user.start('resume game.json'));
      for (const { output } of both) await expect.poll(output, WAIT).toMatch(/zilch: $/);
      for (const [index, { child }] of both.entries()) child.stdin.end(`${index + 1}00\nq\n`);
      await Promise.all(both.map(({ exit }) => exit));
      expect(['game.json', ...user.stateFiles()].map((name) => loadGame(user.read(name)).player.total).sort()).toEqual([
        100, 200,
      ]);
    }
  });

  it('that is read-only is left alone, and the game goes on in a new file @slow', () => {
    const user = newUser();
    user.run(SHEET, '50\nq\n');
    const before = user.read('game.json');
    chmodSync(join(user.home, 'game.json'), 0o444);
    expect(user.run('resume game.json', '100\nq\n').stderr).toContain('is read-only');
    expect([user.read('game.json'), loadGame(user.read(user.stateFiles()[0])).player.total]).toEqual([before, 150]);
  });

  it('is written through a link, and keeps its permissions @slow', () => {
    const user = newUser();
    user.run(SHEET, 'q\n');
    chmodSync(join(user.home, 'game.json'), 0o600);
    symlinkSync('game.json', join(user.home, 'link.json'));
    user.run('resume link.json', '100\nq\n');
    expect([
      lstatSync(join(user.home, 'link.json')).isSymbolicLink(),
      statSync(join(user.home, 'game.json')).mode & 0o777,
    ]).toEqual([true, 0o600]);
    expect(loadGame(user.read('game.json')).player.total).toBe(100);
  });

  it('in version 1 is found and resumed, past finished games and entries that are no games @slow', () => {
    const user = newUser();
    const folder = join(user.home, 'state/zilch');
    mkdirSync(join(folder, 'folder.json'), { recursive: true });
    symlinkSync('loop.json', join(folder, 'loop.json'));
    user.shell('mkfifo state/zilch/pipe.json');
    writeFileSync(join(folder, 'old.json'), fixture('game-v1.json'));
    utimesSync(join(folder, 'old.json'), 1000, 1000);
    writeFileSync(join(folder, 'over.json'), fixture('real-dice-v1.json'));
    for (const command of ['review', 'resume', 'resume']) {
      const { stdout, stderr, status } = user.run(command, 'q\n');
      expect([status, stderr.match(/\w+(?=\.json)/g).sort()]).toEqual([0, ['folder', 'loop', 'pipe']]);
      expect(stdout).toContain(command === 'resume' ? 'Sunday table' : 'Zoë');
    }
  });

  it('follows an undo', () => {
    const user = newUser();
    user.run('play --players human --real-dice --rules basic --save game.json', '500\n300\nu\nu\n50\nq\n');
    expect(JSON.parse(user.read('game.json')).actions).toEqual([{ type: 'result', points: 50 }]);
  });

  it('is left to whoever changed it, while this game goes on in a new file @slow', async () => {
    const user = newUser();
    const first = user.start('play --players human --real-dice --rules basic --save game.json');
    await expect.poll(first.output, WAIT).toMatch(/zilch: $/);
    user.run('resume game.json', '100\n');
    first.child.stdin.end('200\n');
    await first.exit;
    const totals = ['game.json', ...user.stateFiles()].map((name) => loadGame(user.read(name)).players[0].total);
    expect(totals).toEqual([100, 200]);
    expect(first.output()).toContain('changed by another program');
  });

  it('has a file of its own beside another game @slow', async () => {
    const user = newUser();
    await Promise.all([1, 2].map(() => user.start('play --players stan --rounds 50 --seed twin').exit));
    expect(user.stateFiles().map((name) => loadGame(user.read(name)).isOver)).toEqual([true, true]);
  });

  it('never goes over a file that is there already', () => {
    const user = newUser();
    writeFileSync(join(user.home, 'notes.txt'), 'milk');
    expect(user.run('play --players stan --save notes.txt')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('exists'),
    });
    expect(user.read('notes.txt')).toBe('milk');
  });

  it('that cannot be written is said once, and play goes on', () => {
    const user = newUser();
    writeFileSync(join(user.home, 'state'), 'a file where the folder should be');
    const { stdout, stderr, status } = user.run('play --players stan,tim --rounds 5');
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^This game is not being saved.*\n$/)]);
    expect(stdout).toContain('Final score');
  });

  it.each([
    ['damaged', (text) => text.slice(0, -9), 'not valid JSON'],
    ['edited', (text) => text.replace(/"dice":\[\d/, '"dice":[1,1'), 'Action 1 cannot have happened'],
    ['newer', (text) => text.replace(/"version":\d+/, '"version":99'), 'newer release'],
  ])('that is %s is refused and left as it was', (_, spoil, cause) => {
    const user = newUser();
    user.run('play --players stan --rounds 3 --save game.json');
    const spoiled = spoil(user.read('game.json'));
    writeFileSync(join(user.home, 'game.json'), spoiled);
    expect(user.run('resume game.json')).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect(user.read('game.json')).toBe(spoiled);
  });
});
