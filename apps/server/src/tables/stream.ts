import type { ServerResponse } from 'node:http';
import { type ActionMessage, type News, PING_MS, SILENCE_MS, type TableInfo } from '@zilch-dice/client';

/** A reader who takes nothing for this long is dropped. */
const STALL_MS = 10_000;

/** What a stream reads from its table. */
export interface Source {
  readonly index: number;
  messageAt(index: number): ActionMessage;
  infoFor(tokenHash: string | null): TableInfo;
}

export interface StreamOptions {
  readonly tokenHash: string | null;
  /** How many actions the client has. */
  readonly index: number;
  /** The client has promised to ping, so its silence means that it is gone. */
  readonly pings: boolean;
}

/** One client's server-sent events. It keeps only its place in the game, so nothing piles up for a slow reader. */
export class Stream {
  readonly tokenHash: string | null;
  heardAt = Date.now();
  readonly #response: ServerResponse;
  readonly #source: Source;
  readonly #pings: boolean;
  readonly #news = new Set<News>(['seats']);
  #index: number;
  #wroteAt = Date.now();

  constructor(response: ServerResponse, source: Source, { tokenHash, index, pings }: StreamOptions) {
    this.tokenHash = tokenHash;
    this.#response = response;
    this.#source = source;
    this.#index = Math.min(index, source.index);
    this.#pings = pings && tokenHash !== null;
    response.on('drain', () => this.flush());
  }

  tell(news: News): void {
    this.#news.add(news);
    this.flush();
  }

  /** Writes what the client has yet to hear, for as long as it keeps up. */
  flush(): void {
    const response = this.#response;
    while (this.#index < this.#source.index && !response.writableNeedDrain && !response.destroyed) {
      const message = this.#source.messageAt(this.#index++);
      this.#write(`id: ${message.index}\ndata: ${JSON.stringify(message)}`);
    }
    if (response.writableNeedDrain) return;
    for (const news of this.#news)
      this.#write(`event: ${news}\ndata: ${JSON.stringify(this.#source.infoFor(this.tokenHash))}`);
    this.#news.clear();
  }

  /** Called every second or two. Pings a quiet stream, and drops a dead one. */
  tend(now: number): void {
    const isStalled = this.#response.writableNeedDrain && now - this.#wroteAt > STALL_MS;
    if (isStalled || (this.#pings && now - this.heardAt > SILENCE_MS)) this.close();
    else if (now - this.#wroteAt >= PING_MS && !this.#response.writableNeedDrain) this.#write('event: ping\ndata: {}');
  }

  close(): void {
    this.#response.destroy();
  }

  #write(message: string): void {
    this.#wroteAt = Date.now();
    this.#response.write(`${message}\n\n`);
  }
}
