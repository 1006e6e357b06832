import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { scratchFolder } from './cli.js';

const root = join(import.meta.dirname, '../../..');

/** Runs a program as a user would, without the settings that npm and pnpm pass down to their scripts. */
function run(cwd: string, command: string, ...args: string[]) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|turbo_|init_cwd)/i.test(name)),
  );
  return execFileSync(command, args, {
    cwd,
    env: { ...env, XDG_STATE_HOME: cwd, XDG_CACHE_HOME: cwd },
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

function pack(workspace: string) {
  const folder = scratchFolder();
  run(join(root, workspace), 'pnpm', 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

function projectWith(dependency: string) {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  run(project, 'npm', 'install', dependency);
  return project;
}

it.each([
  ['the packed CLI', () => pack('apps/cli')],
  ['a git URL', () => `git+${pathToFileURL(root)}`],
])('plays when installed from %s', (_, source) => {
  const project = projectWith(source());
  expect(run(project, 'node_modules/.bin/zilch', 'play', '--players', 'stan,opal', '--rounds', '2')).toContain(
    'Final score',
  );
});

it('packs an engine that is clean, imports and type-checks', () => {
  const tarball = pack('packages/engine');
  expect(run(root, 'publint', '--strict', tarball)).toContain('All good');
  run(root, 'attw', tarball, '--profile', 'esm-only');
  const project = projectWith(tarball);
  const program = `
    import { scoreRoll } from '@zilch-dice/engine';
    import { bankingCard } from '@zilch-dice/engine/analysis';
    import { describeScore } from '@zilch-dice/engine/text';
    declare const console: { log(text: string): void };
    console.log(describeScore(scoreRoll([1, 5])) + ' ' + bankingCard().bankAt[0]);
    // @ts-expect-error The types are real ones.
    export const wrong: string = scoreRoll([1]).points;`;
  writeFileSync(join(project, 'main.ts'), program);
  run(project, 'tsc', '--strict', '--module', 'nodenext', '--lib', 'es2023', 'main.ts');
  expect(run(project, 'node', 'main.js')).toBe('one 1: 100; one 5: 50 350\n');
});
