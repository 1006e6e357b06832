// The public entry. It is bundled with the protocol, which is not a package, so its types name only the engine's.
import {
  type Action,
  type DiceInput,
  type GameEvent,
  LIMITS,
  loadGame,
  Player,
  type PlayerKind,
  type RulesInput,
  type Table,
  type TableView,
  type ZilchGame,
} from '@zilch-dice/engine';
import { ROUNDS_FOR_ASK } from '@zilch-dice/engine/coach';
import { checkArgument, quote } from '@zilch-dice/engine/input';
import { figuresOf, nextAction } from '@zilch-dice/engine/play';
import { ApiError, apiError, linkTo, readLink, readServer } from '@zilch-dice/protocol';
import { Api } from './api.js';
import { checkSameHost, findServer } from './find-server.js';
import { Follower } from './follower.js';
import { Me } from './me.js';
import { ifRefused } from './request.js';
import { until } from './until.js';

export interface OnlineOptions {
  /** From an earlier `onSeated` at this server. The player is that person again, and goes back to any seat of theirs. */
  readonly token?: string;
  /** The player's own dice, such as `weighted,2xpie`, for a table that allows them. They count only before the start. */
  readonly dice?: DiceInput;
  /** Called once the player has a seat. The link is for friends, and the token is a secret. */
  onSeated?(seated: { readonly link: string; readonly token: string }): void;
  /** Called for each event of the game as it happens, whoever's it is. */
  onEvent?(event: GameEvent): void;
  /** Called when the connection changes. `missing` means that the server answers, but has no such table. */
  onConnection?(connection: 'open' | 'down' | 'missing'): void;
  /** Stops waiting and playing, and rejects with the signal's reason. The seat is kept. */
  readonly signal?: AbortSignal;
}

export interface HostOptions extends OnlineOptions {
  readonly rules?: RulesInput;
  readonly pace?: 'live' | 'relaxed';
  /** Whether the seats may bring their own dice. By default, only if the player brings some. */
  readonly ownDice?: boolean;
  /** The server's computers to seat. `points` is Pia, and `optimal` is Opal. */
  readonly computers?: readonly Exclude<PlayerKind, 'human'>[];
  /** How many others must join before the start. By default one, or none if there are computers. */
  readonly guests?: number;
}

/** Seats a player at a table, and makes their moves. Gives the finished game, whose `ownSeats` has their seat. */
export async function playOnline(link: string, player: Player, options: OnlineOptions = {}): Promise<ZilchGame> {
  checkPlayer(player);
  const address = tableAt(link);
  const me = await personAt(address.server, options.token);
  const known = await me.at(address.id);
  const { you, status } = await known.info().catch(ifRefused([401], { you: null, status: null }));
  const api = you === null ? await me.join(address.id, player.name, options.dice, true) : known;
  if (you !== null && status === 'lobby' && options.dice !== undefined) await api.setDice(you, options.dice);
  return play(api, player, options, 1);
}

/** As `playOnline`, at a new table that starts once its computers and guests are seated. */
export async function hostOnline(server: string, player: Player, options: HostOptions = {}): Promise<ZilchGame> {
  checkPlayer(player);
  const { rules = 'zilch', pace = 'live', computers = [], guests = computers.length > 0 ? 0 : 1 } = options;
  const seats = 1 + computers.length + guests;
  checkArgument(
    Number.isInteger(guests) && guests >= 0 && seats >= 2 && seats <= LIMITS.seats,
    `A table needs 1 to ${LIMITS.seats - 1} computers and guests.`,
  );
  const address = readServer(String(server));
  if (!address) throw new TypeError(`${quote(String(server))} is not a server's address.`);
  const { dice, ownDice = dice !== undefined } = options;
  const api = await (await personAt(address, options.token)).host(player.name, rules, {
    pace,
    ownDice,
    dice,
    bot: true,
  });
  for (const kind of computers) await api.addComputer(kind);
  return play(api, player, options, seats - 1);
}

/** Waits until a table has a rematch, and gives its link. */
export async function waitForRematch(
  link: string,
  options: Pick<OnlineOptions, 'onConnection' | 'signal'> = {},
): Promise<string> {
  const { server, id } = tableAt(link);
  const api = new Api(await findServer(server), id);
  return following(api, options, async (follower) => {
    await until(follower, () => follower.info.rematch !== null);
    return linkTo({ server: api.server, id: follower.info.rematch as string });
  });
}

function tableAt(link: string): { server: string; id: string } {
  const address = readLink(String(link));
  if (!address) throw new TypeError(`${quote(String(link))} is not a table's link.`);
  return address;
}

/** Follows a table for as long as some work takes, or until the caller's signal. */
async function following<T>(
  api: Api,
  { onConnection, signal }: OnlineOptions,
  work: (follower: Follower) => Promise<T>,
): Promise<T> {
  const follower = await Follower.open(api, { pace: async () => {} });
  const finished = new AbortController();
  if (onConnection) follower.onConnection(onConnection);
  try {
    signal?.throwIfAborted();
    return await new Promise<T>((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason), { signal: finished.signal });
      work(follower).then(resolve, reject);
    });
  } finally {
    finished.abort();
    follower.close();
  }
}

function checkPlayer(player: Player): void {
  checkArgument(player instanceof Player, "The player must be an instance of the engine's Player.");
}

async function personAt(given: string, token: string | undefined): Promise<Me> {
  const server = await findServer(given);
  if (token) checkSameHost(given, server);
  let tokens: readonly string[] = token ? [token] : [];
  return new Me(server, {
    read: () => tokens,
    write(next) {
      tokens = next;
    },
  });
}

/** A player who is the host, or becomes it, starts the game once there are this many `rivals`. */
function play(api: Api, player: Player, options: OnlineOptions, rivals: number): Promise<ZilchGame> {
  return following(api, options, async (follower) => {
    options.onSeated?.({ link: linkTo(api), token: api.token as string });
    // A server that is restored from a backup may put another game, or the lobby, in this one's place.
    for (;;) {
      const table = follower.table;
      const seat = seatOf(follower);
      if (!table) await waitInLobby(follower, rivals);
      else if (await playToEnd(follower, table, player, options))
        return Object.assign(loadGame(table.savedGame()), { ownSeats: [seat] });
    }
  });
}

function seatOf({ info: { you }, table }: Follower): number {
  if (you === null || table?.view.state.players[you]?.hasLeft) throw apiError('seatGone');
  return you;
}

async function waitInLobby(follower: Follower, rivals: number): Promise<void> {
  const mayStart = ({ info }: Follower): boolean =>
    info.status === 'lobby' && info.you === info.host && info.players.length > rivals;
  await until(follower, () => follower.table !== null || follower.info.you === null || mayStart(follower));
  if (follower.table || follower.info.you === null) return;
  const { info } = follower;
  await follower.api.start().catch((error: unknown) => {
    // Someone else was quicker, or a guest has just gone, or the connection has: the table's next news tells which.
    if (!(error instanceof ApiError && [0, 409].includes(error.status))) throw error;
    if (error.status === 0) void follower.reconnect();
  });
  await until(follower, () => follower.info !== info);
}

/** False if the server has replaced the game. */
async function playToEnd(follower: Follower, table: Table, player: Player, options: OnlineOptions): Promise<boolean> {
  const seat = seatOf(follower);
  player.sitAt(() => figuresOf(table.view.state, seat));
  const untold: GameEvent[] = [];
  table.subscribe(({ events }) => untold.push(...events));
  while (follower.table === table) {
    const { view } = table;
    // Told from here, so that a listener that throws rejects the caller's promise.
    for (const event of untold.splice(0)) options.onEvent?.(event);
    if (view.state.phase === 'over') return true;
    seatOf(follower);
    if (view.waitsFor === 'here') await table.send(actionOf(player, view), view.index);
    await until(follower, () => table.view !== view || follower.table !== table);
  }
  return false;
}

/** At "another round?" a player goes on for as long as a simulation does. */
function actionOf(player: Player, { state, events }: TableView): Action {
  if (state.phase === 'asking')
    return { type: events.filter(({ type }) => type === 'round').length < ROUNDS_FOR_ASK ? 'continue' : 'stop' };
  const action = nextAction(state, player);
  if (!action) throw new TypeError(`${player.name} left a decision to a person, and here there is nobody to ask.`);
  return action;
}
