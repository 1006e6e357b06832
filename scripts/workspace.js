// Sets a clone up with nothing but Node and npm. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const env = {
  ...process.env,
  PATH: join(root, 'node_modules', '.bin') + delimiter + process.env.PATH,
  TURBO_TELEMETRY_DISABLED: '1',
  // A global install from git would otherwise send these nested installs to the global folder too.
  npm_config_global: 'false',
};

/**
 * Runs a tool at the root, and exits if it fails. A quiet one shows its output only then.
 * @param {string} command
 * @param {string[]} args
 * @param {{ quiet?: boolean }} options
 */
export function run(command, args, { quiet = false } = {}) {
  const stdio = quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit';
  const result = spawnSync(command, args, { cwd: root, env, stdio, shell: process.platform === 'win32' });
  if (result.status === 0) return;
  if (result.error) console.error(`Could not run ${command}: ${result.error.message}`);
  else if (quiet) console.error(`${result.stdout}${result.stderr}`);
  process.exit(result.status ?? 1);
}

/** Installs the dependencies, unless this lockfile is the one installed already. */
export function install() {
  const installed = join(root, 'node_modules/.pnpm/lock.yaml');
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(join(root, 'pnpm-lock.yaml')))) return;
  console.error('Installing dependencies…');
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  run('npx', ['--yes', packageManager, 'install', '--frozen-lockfile', '--prod=false'], { quiet: true });
}

/** @param {string} name The workspace to build, with what it depends on. */
export function build(name) {
  install();
  console.error('Building…');
  run('turbo', ['run', 'build', `--filter=${name}`], { quiet: true });
}
