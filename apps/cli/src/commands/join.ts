import { Api, readLink, type TableAddress } from '@zilch-dice/client';
import { LIMITS } from '@zilch-dice/engine';
import { quote } from '@zilch-dice/engine/text';
import { UsageError } from '../errors.js';
import { playOnline } from '../online/online-game.js';
import { nameFor, rememberedSeat, rememberSeat } from '../online/seats.js';
import { say, style } from '../terminal/output.js';
import { type Prompter, withPrompter } from '../terminal/prompter.js';

interface JoinOptions {
  readonly name?: string;
  readonly watch?: boolean;
}

/** The seat that this user has or can take, and otherwise a place to watch from. */
async function takeSeat(
  prompter: Prompter,
  { server, id, transfer }: TableAddress,
  options: JoinOptions,
): Promise<Api> {
  const watcher = new Api(server, id);
  const { status, players } = await watcher.info();
  if (options.watch) return watcher;
  if (transfer) {
    const moved = await watcher.claim(transfer);
    rememberSeat(moved, '');
    return moved;
  }
  const earlier = await rememberedSeat(watcher, options.name);
  if (earlier) return earlier;
  if (status !== 'lobby' || players.length === LIMITS.seats) {
    say(style.yellow(`This table ${status === 'lobby' ? 'is full' : 'has started'}, so you are watching.`));
    return watcher;
  }
  const name = await nameFor(prompter, options.name);
  const seated = await watcher.join(name);
  rememberSeat(seated, name);
  return seated;
}

export async function run(options: JoinOptions, [link = '']: string[]): Promise<void> {
  const address = readLink(link);
  if (!address) throw new UsageError(`${quote(link)} is not a table's link. Paste all of it, in quotes.`);
  await withPrompter(async (prompter) => playOnline(prompter, await takeSeat(prompter, address, options)));
}
