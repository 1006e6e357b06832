import { loadGame, type Table, type TableView } from '@zilch-dice/engine';
import { Api, ApiError } from './api.js';
import { OnlineTable } from './online-table.js';
import type { ActionMessage, TableInfo } from './protocol.js';
import { openStream } from './stream.js';

/** `down`: it is being tried again. `gone`: the server no longer has the table. */
export type Connection = 'open' | 'down' | 'gone';

export interface RoomOptions {
  /** Comes before each of someone else's actions is shown. */
  pace(view: TableView): Promise<unknown>;
}

/** A game of no more actions than this has only just begun. */
const JUST_BEGUN = 12;
const RETRY_MS = { first: 200, most: 4000 };

/** One online table as a client follows it, from its lobby to its end. It comes back by itself after any break. */
export class Room {
  info: TableInfo;
  connection: Connection = 'open';
  /** When, by this device's clock, the others may skip whoever has to act. */
  idleAt = 0;
  #api: Api;
  #table: OnlineTable | null = null;
  readonly #options: RoomOptions;
  readonly #listeners = new Set<() => void>();
  #closeStream: (() => void) | null = null;
  #retryTimer: ReturnType<typeof setTimeout> | undefined;
  #retryMs = RETRY_MS.first;
  /** Counts the tries to connect, so that one that was overtaken can tell. */
  #attempt = 0;
  #isClosed = false;

  private constructor(api: Api, info: TableInfo, options: RoomOptions) {
    this.#api = api;
    this.info = info;
    this.#options = options;
  }

  /** Throws an `ApiError` if the table cannot be opened. A token that is no longer a seat's watches instead. */
  static async open(given: Api, options: RoomOptions): Promise<Room> {
    const [api, info] = await infoFor(given);
    const room = new Room(api, info, options);
    if (info.status !== 'lobby') await room.#loadGame(false);
    room.#take(info);
    room.#listen();
    return room;
  }

  get api(): Api {
    return this.#api;
  }

  /** Null in the lobby. */
  get table(): Table | null {
    return this.#table;
  }

  /** Hears of changes to `info`, `connection` and `table`. Returns a function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Goes on as the seat that this device has just taken. */
  sitAs(api: Api): Promise<void> {
    this.#api = api;
    return this.reconnect();
  }

  /** Lets go of the stream until `reconnect`. */
  suspend(): void {
    this.#attempt++;
    this.#closeStream?.();
    this.#closeStream = null;
    clearTimeout(this.#retryTimer);
  }

  close(): void {
    this.#isClosed = true;
    this.suspend();
  }

  async reconnect(): Promise<void> {
    this.suspend();
    if (this.#isClosed) return;
    const attempt = this.#attempt;
    try {
      const [api, info] = await infoFor(this.#api);
      if (attempt !== this.#attempt) return;
      this.#api = api;
      if (info.status !== 'lobby' && !this.#table) await this.#loadGame(true);
      if (attempt !== this.#attempt) return;
      this.#take(info);
      this.#listen();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (attempt === this.#attempt) this.#lose(error.status === 404 ? 'gone' : 'down');
    }
  }

  /** A game is shown from its first action if it began while this client waited in the lobby, or was on its way. */
  async #loadGame(hasWaited: boolean): Promise<void> {
    const game = loadGame(await this.#api.savedGame());
    const { you } = this.info;
    const hasMoved = game.events.some((event) => 'seat' in event && event.seat === you);
    if (hasWaited || (you !== null && !hasMoved && !game.isOver && game.index <= JUST_BEGUN)) game.rewind(0);
    const room = this;
    this.#table ??= new OnlineTable(game, {
      get you(): number | null {
        return room.info.you;
      },
      get isClosed(): boolean {
        return room.#isClosed || room.connection === 'gone';
      },
      act: (index, action) => this.#api.act(index, action),
      pace: this.#options.pace,
      reconnect: () => void (this.connection === 'open' && this.reconnect()),
    });
  }

  #listen(): void {
    this.#closeStream = openStream(this.#api, this.#table?.received ?? 0, {
      action: (message: ActionMessage) => {
        this.idleAt = Date.now() + 1000 * this.info.idleSeconds;
        this.#table?.receive(message);
      },
      news: (info) => {
        this.#retryMs = RETRY_MS.first;
        this.connection = 'open';
        if (info.status !== 'lobby' && !this.#table) void this.reconnect();
        else this.#take(info);
      },
      lost: () => this.#lose('down'),
    });
  }

  #take(info: TableInfo): void {
    const { you } = this.info;
    this.info = info;
    this.idleAt = Date.now() + 1000 * info.idleInSeconds;
    if (info.you !== you) this.#table?.refresh();
    this.#tell();
  }

  #lose(connection: Connection): void {
    this.suspend();
    this.connection = connection;
    if (connection === 'down') {
      // Spread out, so that clients do not all come back to a restarted server at once.
      this.#retryTimer = setTimeout(() => void this.reconnect(), this.#retryMs * (0.5 + Math.random()));
      this.#retryMs = Math.min(2 * this.#retryMs, RETRY_MS.most);
    }
    this.#tell();
  }

  #tell(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}

async function infoFor(api: Api): Promise<[Api, TableInfo]> {
  try {
    return [api, await api.info()];
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    const watcher = new Api(api.server, api.id);
    return [watcher, await watcher.info()];
  }
}
