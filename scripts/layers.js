// Fails if imports form a ring in any folder of any workspace. Each subfolder counts as one thing, as does each file,
// so a ring is found even where no single file leads back to itself. Tests may import anything.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';

/** In these folders, each subfolder may import only from those before it. */
const ORDERS = {
  'packages/engine/src':
    'base dice rules scoring play players game table war solver coach library service text entries',
  'apps/web/src': 'platform data ui forms table features app',
  'apps/server/src': 'storage thinking push rooms clubs api',
};

/** The subfolders of this folder may not import each other at all. */
const INDEPENDENT = 'apps/web/src/features';

const sources = ['apps', 'packages']
  .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}/src`))
  .filter((folder) => existsSync(folder))
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name).replaceAll(sep, '/')))
  .filter((file) => /(?<!\.test|\.slow)\.tsx?$/.test(file));

const withoutExtension = (path) => path.replace(/\.[jt]sx?$/, '.*');
const faults = [];

/** For each file or folder, the siblings that it imports, each with one import as an example. */
const imports = new Map();

for (const file of sources) {
  for (const [, path] of readFileSync(file, 'utf8').matchAll(/\b(?:from |import |import\()'(\.[^']+)'/g)) {
    const [from, to] = [file, posix.join(file, '..', path)].map((it) => withoutExtension(it).split('/'));
    const depth = from.findIndex((name, at) => name !== to[at]);
    const folder = from.slice(0, depth).join('/');
    const [importer, imported] = [from, to].map((names) => `${folder}/${names[depth]}`);
    const example = `${file} imports ${path}`;
    const order = ORDERS[folder]?.split(' ') ?? [];
    const isUpward = order.includes(from[depth]) && order.indexOf(from[depth]) < order.indexOf(to[depth]);
    if (isUpward || folder === INDEPENDENT) faults.push(`${importer} may not import ${imported}:\n  ${example}`);
    else imports.set(importer, (imports.get(importer) ?? new Map()).set(imported, example));
  }
}

const visited = new Set();

/**
 * Follows imports from the end of a trail, and reports each that leads back into it.
 * @param {string[]} trail
 */
function findRings(trail) {
  const last = trail.at(-1);
  const start = trail.indexOf(last);
  if (start < trail.length - 1) {
    const examples = trail.slice(start, -1).map((it, at) => imports.get(it).get(trail[start + at + 1]));
    faults.push([`A ring in ${posix.dirname(last)}:`, ...examples].join('\n  '));
  } else if (!visited.has(last)) {
    visited.add(last);
    for (const next of imports.get(last)?.keys() ?? []) findRings([...trail, next]);
  }
}

for (const importer of imports.keys()) findRings([importer]);
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
