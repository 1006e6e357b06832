import { existsSync } from 'node:fs';
import {
  cleanName,
  defaultName,
  findPreset,
  LIMITS,
  PLAYER_KINDS,
  type PlayerKind,
  POINT_STEP,
  PRESET_NAMES,
  parseRules,
  type Rules,
  type Seat,
  withEnding,
} from '@zilch-dice/engine';
import { looseKey, parsePoints, parseWholeNumber, quote } from '@zilch-dice/engine/text';
import { about, UsageError } from './errors.js';

export interface RuleOptions {
  readonly rules?: string;
  readonly rounds?: string;
  readonly target?: string;
}

export async function readRules({ rules: source = 'zilch', rounds, target }: RuleOptions): Promise<Rules> {
  const rules = findPreset(source) ?? (await readRulesFile(source));
  if (rounds !== undefined)
    return withEnding(rules, { rounds: parseWholeNumber(rounds, 1, LIMITS.rounds, '--rounds') });
  if (target === undefined) return rules;
  return withEnding(rules, { target: parsePoints(target, POINT_STEP, LIMITS.target, '--target') });
}

async function readRulesFile(path: string): Promise<Rules> {
  if (!existsSync(path)) {
    throw new UsageError(`There is no preset or file "${path}". The presets: ${PRESET_NAMES.join(', ')}.`);
  }
  const { readText } = await import('./storage/read-text.js');
  const text = await readText(path, LIMITS.rulesBytes);
  return about(path, () => parseRules(text));
}

/** The words for a kind of player: its own, and for a computer its default name. */
export function kindWords(kind: PlayerKind): string[] {
  return kind === 'human' ? [kind, 'person', 'h'] : [kind, defaultName(kind, 0).toLowerCase()];
}

/** Reads "human:Ann,standard,timid:Bo". */
export function parseSeats(list: string): Seat[] {
  return about('--players', () => {
    const entries = list.split(',');
    if (entries.length > LIMITS.seats) throw new UsageError(`A game has 1 to ${LIMITS.seats} players.`);
    return entries.map((entry, seat) => {
      const [word = '', ...rest] = entry.split(':');
      const kind = PLAYER_KINDS.find((kind) => kindWords(kind).includes(looseKey(word)));
      if (!kind) throw new UsageError(`${quote(word)} is not a kind of player. The kinds: ${PLAYER_KINDS.join(', ')}.`);
      return { kind, name: cleanName(rest.join(':').trim() || defaultName(kind, seat)) };
    });
  });
}
