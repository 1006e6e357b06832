import { DIE_KINDS, type DieSpec, LIMITS, type Pair } from '@zilch-dice/engine';
import { parseWholeNumber, quote, WAR_PLAYERS } from '@zilch-dice/engine/text';
import { about, UsageError } from '../errors.js';
import type { Prompter } from '../terminal/prompter.js';

export function parseRounds(text: string, what = 'The number of rounds'): number {
  return parseWholeNumber(text, 1, LIMITS.warRounds, what);
}

function parseSides(text: string): number {
  return parseWholeNumber(text.replace(/^d/i, ''), 2, LIMITS.sides, "A die's sides");
}

/** Reads "d6,loaded:d20". */
export function parseWarDice(list: string): Pair<DieSpec> {
  return about('--dice', () => {
    const [first, second, ...rest] = list.split(/,(?!000)/).map((entry): DieSpec => {
      const [, kind, sides] = /^\s*(?:(fair|loaded)[\s:]*)?(d?[\d,]+)\s*$/.exec(entry.toLowerCase()) ?? [];
      if (!sides) throw new UsageError(`${quote(entry)} is not a die. Write d6, or loaded:d20.`);
      return { kind: kind === 'loaded' ? 'loaded' : 'fair', sides: parseSides(sides) };
    });
    if (!first || !second || rest.length > 0) throw new UsageError('Give two dice, such as d6,loaded:d20.');
    return [first, second];
  });
}

export function askRounds(prompter: Prompter): Promise<number> {
  return prompter.ask('How many rounds? [10]', (answer) => parseRounds(answer || '10'));
}

export async function askDice(prompter: Prompter): Promise<Pair<DieSpec>> {
  const kinds = DIE_KINDS.map((kind) => ({ value: kind, words: [kind, kind.charAt(0)] }));
  const askDie = async (player: string): Promise<DieSpec> => ({
    kind: await prompter.choose(`${player}'s die: 1 fair, or 2 loaded?`, kinds, { onEnter: 'fair' }),
    sides: await prompter.ask(`${player}'s number of sides? [6]`, (answer) => parseSides(answer || '6')),
  });
  return [await askDie(WAR_PLAYERS[0]), await askDie(WAR_PLAYERS[1])];
}
