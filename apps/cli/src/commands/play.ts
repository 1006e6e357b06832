import { type Seat, ZilchGame } from '@zilch-dice/engine';
import { Session } from '../game/session.js';
import { askSeats, playerMaker } from '../game/set-up.js';
import { parseSeats, type RuleOptions, readRules } from '../options.js';
import { SaveFile } from '../storage/save-file.js';
import { type Prompter, withPrompter } from '../terminal/prompter.js';

interface PlayOptions extends RuleOptions {
  readonly players?: string;
  readonly seed?: string;
  readonly realDice?: boolean;
  readonly save?: string;
}

export async function play(prompter: Prompter, options: PlayOptions): Promise<void> {
  const rules = await readRules(options);
  const file = SaveFile.create(options.save);
  const seats: Seat[] = options.players === undefined ? await askSeats(prompter) : parseSeats(options.players);
  const players = seats.map(await playerMaker(seats, rules));
  const game = new ZilchGame({ players, rules, seed: options.seed, realDice: options.realDice });
  file.save(game);
  await new Session(game, file, prompter).run();
}

export function run(options: PlayOptions): Promise<void> {
  return withPrompter((prompter) => play(prompter, options));
}
