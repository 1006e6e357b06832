import type { Rules } from '@zilch-dice/engine';
import { quote } from '@zilch-dice/engine/input';
import type { Pace } from '@zilch-dice/protocol';
import { type DiceOptions, ownSet, readSets } from '../dice-options.js';
import { UsageError } from '../errors.js';
import { askRules } from '../game/menu-set-up.js';
import { askOwnName } from '../game/own-name.js';
import { playOnline } from '../online/online-game.js';
import { askServer, personAt, serverAt } from '../online/person.js';
import { givenName, rememberSeat } from '../online/seats.js';
import { type RuleOptions, readRules } from '../options.js';
import { say, style } from '../terminal/output.js';
import { findChoice, type Prompter, withPrompter } from '../terminal/prompter.js';

const PACES = [
  { value: 'live', words: ['live', 'l'] },
  { value: 'relaxed', words: ['relaxed', 'r'] },
] as const;

interface Hosting {
  readonly rules: Rules;
  readonly pace: Pace;
  readonly ownDice: boolean;
  readonly dice?: string | undefined;
  readonly name?: string | undefined;
}

async function host(prompter: Prompter, server: string, { rules, name: given, ...options }: Hosting): Promise<void> {
  const name = given ?? (await askOwnName(prompter));
  const api = await (await personAt(server)).host(name, rules, options);
  rememberSeat(api, name);
  await playOnline(prompter, api);
}

export async function hostFromMenu(prompter: Prompter): Promise<void> {
  say('', style.dim('  A table needs a Zilch server. In a clone, npm run web starts one.'));
  const server = await askServer(prompter);
  const rules = await askRules(prompter);
  // A script's answers are in an order that has neither of these.
  const pace = prompter.isInteractive
    ? await prompter.choose('Live, to play now, or relaxed, for a move when you can?', PACES, { onEnter: 'live' })
    : 'live';
  const ownDice =
    prompter.isInteractive && !rules.piggyback && (await prompter.confirm('May players bring loaded dice?'));
  await host(prompter, server, { rules, pace, ownDice });
}

export async function run(
  options: RuleOptions & DiceOptions & { name?: string; pace: string; ownDice?: boolean },
  [address = '']: string[],
): Promise<void> {
  const server = serverAt(address);
  const pace = findChoice(options.pace, PACES)?.value;
  if (!pace) throw new UsageError(`--pace: ${quote(options.pace)} is not a pace. Give live or relaxed.`);
  const rules = await readRules(options);
  const dice = ownSet(options);
  readSets(options, rules, 1);
  const hosting = { rules, pace, ownDice: options.ownDice ?? dice !== undefined, dice, name: givenName(options.name) };
  await withPrompter((prompter) => host(prompter, server, hosting));
}
