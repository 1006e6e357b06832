import { readdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, root } from './workspace.js';

const cli = join(root, 'apps/cli/dist/zilch.js');
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const sources = ['packages/engine', 'apps/cli'].flatMap((workspace) => {
  const folder = join(root, workspace, 'src');
  const files = readdirSync(folder, { recursive: true }).map((file) => join(folder, file));
  return [...files, join(root, workspace, 'package.json')];
});

if (changedAt(cli) < Math.max(...[...sources, join(root, 'pnpm-lock.yaml')].map(changedAt))) {
  build('@zilch-dice/cli');
  // A build that turbo restores from its cache may keep an old date.
  utimesSync(cli, new Date(), new Date());
}

process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(cli).href);
