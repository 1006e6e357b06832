import type { DiceInput, Move, RulesInput, TableAction } from '@zilch-dice/engine';
import { type ApiError, type Pace, type Reaction, RUN_HEADER, type TableInfo } from '@zilch-dice/protocol';
import { bearer, checkRelease, ifRefused, request } from './request.js';

export interface TableOptions {
  readonly pace?: Pace;
  /** Whether each seat may bring its own dice. */
  readonly ownDice?: boolean;
  /** The host's. */
  readonly dice?: DiceInput;
  /** Whether a program plays the host's seat. */
  readonly bot?: boolean;
}

/** The requests about one table, from one seat or, with no token, from someone watching. */
export class Api {
  readonly server: string;
  readonly id: string;
  readonly token: string | null;
  /** The run of the server whose table is on show. No other run takes a request that changes the table. */
  run: string | null = null;
  /** Hears that a request to change the table had no answer. */
  onUnreachable: (() => void) | null = null;

  constructor(server: string, id: string, token: string | null = null) {
    this.server = server;
    this.id = id;
    this.token = token;
  }

  /** Opens a table, and gives its host's seat. With no token, the host is a new person. */
  static async create(
    server: string,
    name: string,
    rules: RulesInput,
    options: TableOptions & { token?: string } = {},
  ): Promise<Api> {
    const { pace, ownDice, dice, bot } = options;
    const { id, token } = JSON.parse(
      await request(`${server}api/tables`, 'POST', bearer(options.token), { name, rules, pace, ownDice, dice, bot }),
    );
    return new Api(server, id, token);
  }

  get url(): string {
    return `${this.server}api/tables/${encodeURIComponent(this.id)}`;
  }

  async info(): Promise<TableInfo> {
    const info: TableInfo = JSON.parse(await request(this.url, 'GET', this.headersFor(null)));
    checkRelease(this.server, info);
    return info;
  }

  /** As `info`, but as a watcher if the server does not know this token. `api` is the one that got the answer. */
  async infoOrWatch(): Promise<{ api: Api; info: TableInfo }> {
    const info = await this.info().catch(ifRefused([401], null));
    if (info) return { api: this, info };
    const watcher = new Api(this.server, this.id);
    return { api: watcher, info: await watcher.info() };
  }

  /** With a run, the game as that run has it. */
  savedGame(run: string | null = null): Promise<string> {
    return request(`${this.url}/game`, 'GET', this.headersFor(run));
  }

  /** Gives the new seat, or the one that this token has already. Only a new one takes the `dice`. */
  async join(name: string, dice?: DiceInput, bot?: boolean): Promise<Api> {
    return new Api(
      this.server,
      this.id,
      (await this.#call<{ token: string }>('POST', '/seats', { name, dice, bot })).token,
    );
  }

  addComputer(kind: string): Promise<void> {
    return this.#call('POST', '/seats', { kind });
  }

  /** `shown` is the table as the caller saw it. If the seat has since become another's, nobody is removed. */
  removeSeat(seat: number, shown: Pick<TableInfo, 'players'>): Promise<void> {
    return this.#call('DELETE', `/seats/${seat}?id=${encodeURIComponent(shown.players[seat]?.id ?? '')}`);
  }

  /** In the lobby: one's own seat, or for the host a computer's. Null is ordinary dice. `shown` is as for `removeSeat`. */
  setDice(seat: number, dice: DiceInput | null, shown?: Pick<TableInfo, 'players'>): Promise<void> {
    const query = shown ? `?id=${encodeURIComponent(shown.players[seat]?.id ?? '')}` : '';
    return this.#call('PUT', `/seats/${seat}/dice${query}`, { dice });
  }

  start(): Promise<void> {
    return this.#call('POST', '/start');
  }

  act(index: number, action: TableAction | Move): Promise<void> {
    return this.#call('POST', '/actions', { index, action });
  }

  skip(index: number): Promise<void> {
    return this.#call('POST', '/skip', { index });
  }

  react(reaction: Reaction): Promise<void> {
    return this.#call('POST', '/reactions', { reaction });
  }

  /** Asks the other players for a seat whose holder is away. Gives whoever asked: with no token, a new person. */
  async askForSeat(seat: number): Promise<Api> {
    const { token } = await this.#call<{ token: string }>('POST', `/seats/${seat}/requests`);
    return new Api(this.server, this.id, token);
  }

  letIn(requestId: string): Promise<void> {
    return this.#call('POST', `/requests/${encodeURIComponent(requestId)}`);
  }

  turnDown(requestId: string): Promise<void> {
    return this.#call('DELETE', `/requests/${encodeURIComponent(requestId)}`);
  }

  /** Takes back the table's `formerSeat`. */
  reclaim(seat: number): Promise<void> {
    return this.#call('POST', `/seats/${seat}/reclaim`);
  }

  ping(): Promise<void> {
    return this.#call('POST', '/presence');
  }

  /** Gives the id of the next table, at which every seat keeps its token. */
  async rematch(): Promise<string> {
    return (await this.#call<{ id: string }>('POST', '/rematch')).id;
  }

  headersFor(run: string | null): Record<string, string> {
    return { ...bearer(this.token), ...(run && { [RUN_HEADER]: run }) };
  }

  async #call<T>(method: string, path: string, body?: object): Promise<T> {
    try {
      return JSON.parse(await request(this.url + path, method, this.headersFor(this.run), body));
    } catch (error) {
      if ((error as ApiError).reason === 'unreachable') this.onUnreachable?.();
      throw error;
    }
  }
}
