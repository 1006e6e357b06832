import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadGame } from '@zilch-dice/engine';
import { describe, expect, it } from 'vitest';
import { newUser } from './cli.js';

const read = (user, name: string) => readFileSync(join(user.home, name), 'utf8');
const stateFiles = (user) => readdirSync(join(user.home, 'state/zilch')).map((name) => `state/zilch/${name}`);
const WAIT = { timeout: 30_000, interval: 5 };

describe('a saved game', () => {
  it('resumes with the dice of an unbroken game, Opal and all', () => {
    const args = 'play --players human,opal --rounds 8 --rules zilch --seed 5';
    const unbroken = newUser().json(args, 'b\n'.repeat(8));
    const user = newUser();
    const first = user.json(args, 'b\n');
    user.run('play --players stan --rounds 1');
    expect(first.at(-1).type).toBe('keep');
    expect([...first, ...user.json('resume', 'b\n'.repeat(8))]).toEqual(unbroken);
    expect(user.run('resume').status).toBe(2);
  });

  it('is whole wherever the game is killed', async () => {
    const args = 'play --players stan,tim,alice,stan,tim,alice,stan,tim --rounds 400 --seed kill';
    const ending = newUser().json(args).at(-1);
    for (const size of [5000, 60_000, 150_000]) {
      const user = newUser();
      const { child, exit, output } = user.start(`${args} --save game.json --json`);
      await expect.poll(() => statSync(join(user.home, 'game.json')).size, WAIT).toBeGreaterThan(size);
      child.kill('SIGKILL');
      await exit;
      expect(loadGame(read(user, 'game.json')).events.length).toBeGreaterThanOrEqual(output().split('\n').length - 1);
      expect(user.json('resume game.json').at(-1)).toEqual(ending);
    }
  });

  it('is not made for rules that Opal cannot solve, and survives a hint that cannot be given', () => {
    const user = newUser();
    writeFileSync(join(user.home, 'huge.json'), '{"scoring": {"faces": {"1": [1000000, 0, 0, 0, 0, 0]}}}');
    expect(user.run('play --players opal --rules huge.json').stderr).toContain('too many to solve');
    expect(user.run('resume').stderr).toContain('no unfinished game');
    const args = ['play', '--players', 'human', '--real-dice', '--rules', 'huge.json', '--save', 'my game.json'];
    expect(user.run(args, 'h\nq\n')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/no hint.*resume 'my game.json'/s),
    });
  });

  it('follows an undo', () => {
    const user = newUser();
    user.run('play --players human --real-dice --rules basic --save game.json', '500\n300\nu\nu\n50\nq\n');
    expect(JSON.parse(read(user, 'game.json')).actions).toEqual([{ type: 'result', points: 50 }]);
  });

  it('is left to whoever changed it, while this game goes on in a new file', async () => {
    const user = newUser();
    const first = user.start('play --players human --real-dice --rules basic --save game.json');
    await expect.poll(first.output, WAIT).toMatch(/zilch: $/);
    user.run('resume game.json', '100\n');
    first.child.stdin.end('200\n');
    await first.exit;
    const totals = ['game.json', ...stateFiles(user)].map((name) => loadGame(read(user, name)).players[0].total);
    expect(totals).toEqual([100, 200]);
    expect(first.output()).toContain('changed by another program');
  });

  it('has a file of its own beside another game', async () => {
    const user = newUser();
    await Promise.all([1, 2].map(() => user.start('play --players stan --rounds 50 --seed twin').exit));
    expect(stateFiles(user).map((name) => loadGame(read(user, name)).isOver)).toEqual([true, true]);
  });

  it('never goes over a file that is there already', () => {
    const user = newUser();
    writeFileSync(join(user.home, 'notes.txt'), 'milk');
    expect(user.run('play --players stan --save notes.txt')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('exists'),
    });
    expect(read(user, 'notes.txt')).toBe('milk');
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
    ['newer', (text) => text.replace('"version":1', '"version":2'), 'newer release'],
  ])('that is %s is refused and left as it was', (_, spoil, cause) => {
    const user = newUser();
    user.run('play --players stan --rounds 3 --save game.json');
    const spoiled = spoil(read(user, 'game.json'));
    writeFileSync(join(user.home, 'game.json'), spoiled);
    expect(user.run('resume game.json')).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect(read(user, 'game.json')).toBe(spoiled);
  });
});
