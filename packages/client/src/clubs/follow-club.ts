import { type GameNews, SILENCE_MS } from '@zilch-dice/protocol';
import { EventSource } from 'eventsource';
import type { ClubApi } from './club-api.js';

const RETRY_MS = { first: 500, most: 10_000 };

export interface ClubListener {
  /** The stream has opened, or anything but one game has changed: the club is to be read afresh. */
  club(): void;
  game(news: GameNews): void;
  /** The stream has ended or fallen silent. It is opened again by itself. */
  lost(): void;
}

/** Follows a club, until the function that it returns is called. */
export function followClub(api: ClubApi, listener: ClubListener): () => void {
  let source: EventSource;
  let timer: ReturnType<typeof setTimeout>;
  let waitMs = RETRY_MS.first;
  const after = (milliseconds: number, then: () => void): void => {
    clearTimeout(timer);
    timer = setTimeout(then, milliseconds);
  };
  let isStopped = false;
  const lose = (): void => {
    if (isStopped) return;
    source.close();
    after(waitMs, open);
    waitMs = Math.min(2 * waitMs, RETRY_MS.most);
    listener.lost();
  };
  function open(): void {
    const opened = new EventSource(`${api.url}/events`, {
      fetch: (url, init) => fetch(url, { ...init, redirect: 'manual' }),
    });
    source = opened;
    after(SILENCE_MS, lose);
    for (const [name, take] of Object.entries({ club: listener.club, game: listener.game, ping: () => undefined })) {
      opened.addEventListener(name, ({ data }) => {
        if (opened.readyState === opened.CLOSED) return;
        waitMs = RETRY_MS.first;
        after(SILENCE_MS, lose);
        take(JSON.parse(data));
      });
    }
    // The source would reconnect by itself, but gives up for good on any error page.
    opened.addEventListener('error', () => queueMicrotask(lose));
  }
  open();
  return () => {
    isStopped = true;
    source.close();
    clearTimeout(timer);
  };
}
