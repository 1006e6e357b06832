import type { ServerResponse } from 'node:http';
import { setImmediate } from 'node:timers/promises';

/** A reader who is this far behind is dropped. It reads everything afresh when it comes back. */
const MOST_UNREAD_BYTES = 256 * 1024;
/** Other requests have their turn after this many followers have been written to. */
const FOLLOWERS_AT_ONCE = 100;

/** The streams that follow each club. */
export class Followers {
  readonly #byClub = new Map<string, Set<ServerResponse>>();

  /** Its first event says that it is open, so that the client then reads the club and misses nothing. */
  add(clubId: string, response: ServerResponse): void {
    const followers = this.#byClub.get(clubId) ?? new Set();
    this.#byClub.set(clubId, followers.add(response));
    response.write('event: club\ndata: {}\n\n');
    response.on('close', () => {
      followers.delete(response);
      if (followers.size === 0) this.#byClub.delete(clubId);
    });
  }

  async tell(clubId: string, event: 'club' | 'game' | 'ping', data: object = {}): Promise<void> {
    const message = `event: ${event}\ndata: ${JSON.stringify(data)}\n\n`;
    for (const [at, response] of [...(this.#byClub.get(clubId) ?? [])].entries()) {
      if (at > 0 && at % FOLLOWERS_AT_ONCE === 0) await setImmediate();
      if (response.writableLength > MOST_UNREAD_BYTES) response.destroy();
      else if (!response.writableEnded && !response.destroyed) response.write(message);
    }
  }

  async ping(): Promise<void> {
    for (const clubId of [...this.#byClub.keys()]) {
      await this.tell(clubId, 'ping');
      await setImmediate();
    }
  }

  end(): void {
    for (const followers of this.#byClub.values()) for (const response of followers) response.end();
  }
}
