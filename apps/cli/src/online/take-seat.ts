import { Api, ifRefused, isSameHost } from '@zilch-dice/client/internal';
import { LIMITS, type OwnDice } from '@zilch-dice/engine';
import { plainText } from '@zilch-dice/engine/input';
import { formatDice, fullSet } from '@zilch-dice/engine/rules';
import type { TableAddress } from '@zilch-dice/protocol';
import { type DiceOptions, ownSet } from '../dice-options.js';
import { askOwnName } from '../game/own-name.js';
import { say, style } from '../terminal/output.js';
import type { Prompter } from '../terminal/prompter.js';
import { adoptSeats } from './old-seats.js';
import { personAt } from './person.js';
import { givenName, rememberedSeat, rememberSeat } from './seats.js';

export interface JoinOptions extends DiceOptions {
  readonly name?: string;
  readonly watch?: boolean;
}

/** A new seat takes its dice as it sits down, since the host may start at once. An earlier one takes them afterwards. */
export async function takeSeat(prompter: Prompter, table: TableAddress, options: JoinOptions): Promise<Api> {
  const dice = ownSet(options);
  const api = await findSeat(prompter, table, options);
  const info = dice === undefined ? null : await api.info().catch(ifRefused([401], null));
  if (!info || info.you === null) return api;
  const isSame = (set: OwnDice | undefined): boolean =>
    formatDice(set ?? []) === formatDice(fullSet(dice, info.rules) ?? []);
  if (isSame(info.players[info.you]?.dice)) return api;
  if (info.status === 'lobby') await api.setDice(info.you, dice ?? null, info);
  else say(style.yellow('This game has started, so your dice stay as they are.'));
  return api;
}

/** The seat that this user has or can take, and otherwise a place to watch from. */
async function findSeat(prompter: Prompter, { server, id }: TableAddress, options: JoinOptions): Promise<Api> {
  const given = givenName(options.name);
  const me = await personAt(server);
  const watcher = new Api(me.server, id);
  const { status, players } = await watcher.info();
  if (options.watch) return watcher;
  const aliases = me.server !== server && isSameHost(me.server, server) ? [new Api(server, id)] : [];
  await adoptSeats(me, [...aliases, watcher]);
  const earlier = await rememberedSeat(watcher, aliases, given);
  if (earlier) return earlier;
  const own = await me.at(id);
  const seen = await own.info().catch(ifRefused([401], null));
  const ownName = seen?.players[seen.you ?? -1]?.name;
  if (ownName !== undefined && (given ?? ownName) === ownName) return own;
  if (ownName !== undefined)
    say(style.yellow(plainText(`You sit here as ${ownName}. To go back to that seat, leave out --name.`)));
  if (status !== 'lobby' || players.length === LIMITS.seats) {
    say(
      style.yellow(
        status === 'lobby'
          ? 'This table is full, so you are watching.'
          : 'This table has started, so you are watching.',
      ),
    );
    return ownName === undefined ? own : watcher;
  }
  const name = given ?? (await askOwnName(prompter));
  // Another name at a table where this user sits is someone who shares their login, and is a person of their own.
  const seated = await (ownName === undefined
    ? me.join(id, name, ownSet(options))
    : watcher.join(name, ownSet(options)));
  rememberSeat(seated, name);
  return seated;
}
