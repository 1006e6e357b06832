import { existsSync } from 'node:fs';
import { LIMITS, type PlayerKind, parseRules, type Rules, type Seat, withEnding } from '@zilch-dice/engine';
import { looseKey, parseTarget, parseWholeNumber, type Quantity, quote } from '@zilch-dice/engine/input';
import { cleanName, PLAYER_KINDS } from '@zilch-dice/engine/play';
import { checkWinnable, findPreset, PRESET_NAMES } from '@zilch-dice/engine/rules';
import { capitalise, defaultName } from '@zilch-dice/engine/wording';
import { about, UsageError } from './errors.js';

export interface RuleOptions {
  readonly rules?: string;
  readonly rounds?: string;
  readonly target?: string;
}

export async function readRules({ rules: source = 'zilch', ...ending }: RuleOptions): Promise<Rules> {
  return withEndingOptions(findPreset(source) ?? (await readRulesFile(source)), ending);
}

/** `what` names the number in a refusal, in place of its option. */
export function withEndingOptions(
  rules: Rules,
  { rounds, target }: Omit<RuleOptions, 'rules'>,
  what?: Quantity,
): Rules {
  if (rounds !== undefined)
    return withEnding(rules, { rounds: parseWholeNumber(rounds, 1, LIMITS.rounds, what ?? { name: '--rounds' }) });
  if (target === undefined) return checkWinnable(rules);
  return checkWinnable(withEnding(rules, { target: parseTarget(target, what ?? { name: '--target' }) }));
}

async function readRulesFile(path: string): Promise<Rules> {
  if (!existsSync(path)) {
    throw new UsageError(`There is no preset or file "${path}". The presets: ${PRESET_NAMES.join(', ')}.`);
  }
  const { readBytes, textOf } = await import('./storage/read-text.js');
  const text = textOf(readBytes(path, LIMITS.rulesBytes), path);
  return about(path, () => parseRules(text));
}

/** What may be typed for each kind of player. */
export const KIND_WORDS: Readonly<Record<PlayerKind, readonly string[]>> = {
  human: ['human', 'person', 'h'],
  standard: ['standard', 'stan'],
  timid: ['timid', 'tim'],
  aggressive: ['aggressive', 'alice'],
  points: ['points', 'pia'],
  optimal: ['optimal', 'opal'],
};

export function findKind(word: string): PlayerKind | undefined {
  return PLAYER_KINDS.find((kind) => KIND_WORDS[kind].includes(looseKey(word)));
}

/** PowerShell turns the commas of an unquoted list into spaces, which is harmless unless the list has names. */
function splitSeats(list: string): string[] {
  if (list.includes(',')) return list.split(',');
  const words = list.trim().split(/\s+/);
  if (!list.includes(':')) return words;
  const stray = words.slice(1).find((word) => /^[a-z]{2,}(:|$)/.test(word) && findKind(word.split(':')[0] ?? ''));
  if (stray)
    throw new UsageError(
      `${quote(stray)} could be a seat, or part of a name. Put commas between seats, and the list in quotes.`,
    );
  return [list];
}

/** A seat as it was typed. With a `module`, its kind and name are those of the player that the module makes. */
export interface TypedSeat extends Seat {
  readonly module?: string;
}

/** Reads "human:Ann,standard,./mine.mjs:Bo". */
export function parseSeats(list: string): TypedSeat[] {
  return about('--players', () => {
    const entries = splitSeats(list);
    if (entries.length > LIMITS.seats) throw new UsageError(`A game has 1 to ${LIMITS.seats} players.`);
    return entries.map((entry, seat) => {
      const [word = '', ...rest] = entry.split(':');
      const kind = findKind(word);
      if (kind) return { kind, name: cleanName(rest.join(':').trim() || defaultName(kind, seat)) };
      // A path may have a colon of its own, after a drive's letter.
      const [, module, stem = '', name = ''] =
        /^((?:.*?[\\/])?([^\\/]+?)\.[cm]?js)(?::(.*))?$/i.exec(entry.trim()) ?? [];
      if (module)
        return { kind: 'custom', name: cleanName(name.trim() || capitalise(stem).slice(0, LIMITS.nameLength)), module };
      throw new UsageError(
        `${quote(word)} is not a kind of player. The kinds: ${PLAYER_KINDS.join(', ')}, or a module such as ./mine.mjs.`,
      );
    });
  });
}
