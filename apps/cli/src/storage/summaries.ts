import { join } from 'node:path';
import type { Rules } from '@zilch-dice/engine';
import { type GameSummary, summarise } from '@zilch-dice/engine/library';
import * as v from 'valibot';
import manifest from '../../package.json' with { type: 'json' };
import { CACHE_FOLDER } from './folders.js';
import { readNote, writeNote } from './notes.js';
import { gameFiles, openEach } from './saved-games.js';

const PATH = join(CACHE_FOLDER, 'summaries');

/** A game that is too old to say when it began is dated by its file. */
export type DatedSummary = GameSummary & { readonly startedAt: number; readonly path: string };

/** A summary whose rules are a place in the cache's list of them. */
type Row = Omit<DatedSummary, 'rules' | 'path'> & { readonly rules: number };

const CACHE = v.object({
  version: v.literal(manifest.version),
  rules: v.array(v.string()),
  rows: v.array(
    v.tuple([v.string(), v.custom<Row>((row) => typeof row === 'object' && row !== null && 'startedAt' in row)]),
  ),
});

/** Every game in the state folder, the last played last. Only a file that has changed since the last call is opened. */
export function summariesOfAll(): DatedSummary[] {
  const cache = readNote(PATH, CACHE);
  const known = new Map(cache?.rows);
  const rulesPlaces = new Map(cache?.rules.map((text, at) => [text, at]));
  const rows: [string, Row][] = [];
  let hasOpened = false;
  const files = gameFiles().reverse();
  for (const file of files) {
    const row = known.get(file.stamp);
    if (row) rows.push([file.stamp, row]);
    for (const { game } of row ? [] : openEach([file])) {
      const text = JSON.stringify(game.rules);
      if (!rulesPlaces.has(text)) rulesPlaces.set(text, rulesPlaces.size);
      const startedAt = Date.parse(game.started ?? '') || file.changed;
      rows.push([file.stamp, { ...summarise(game), startedAt, rules: rulesPlaces.get(text) as number }]);
      hasOpened = true;
    }
  }
  const texts = [...rulesPlaces.keys()];
  if (hasOpened || rows.length < known.size) writeNote(PATH, { version: manifest.version, rules: texts, rows });
  // These are copies, since a game's own rules hold on to all that was compiled from them.
  const rules = texts.map((text): Rules => JSON.parse(text));
  const paths = new Map(files.map(({ stamp, path }) => [stamp, path]));
  return rows.map(([stamp, row]) => ({ ...row, rules: rules[row.rules] as Rules, path: paths.get(stamp) as string }));
}
