// Sends this device's games and changes to their clubs, on whatever screen, and tries again until they have arrived.
import { effect, signal } from '@preact/signals';
import { attemptAsync } from '../../platform/attempt.js';
import { clubIds, clubNotes } from '../storage/club-notes.js';
import { gameChanges } from '../storage/games.js';
import { clubOn } from './device-clubs.js';

const RETRY_MS = { first: 1000, most: 30_000 };
/** How often a keeper's phone looks whether the server has lost anything. */
const CHECK_MS = 5 * 60 * 1000;

/** By club, why the latest try failed, if it did. */
export const sendingProblems = signal<ReadonlyMap<string, string | undefined>>(new Map());

class Sender {
  readonly #id: string;
  #wanted: 'send' | 'sync' | null = null;
  #running: Promise<void> | null = null;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(id: string) {
    this.#id = id;
  }

  /** Whatever is asked for during a try is done in one more try after it. */
  ask(job: 'send' | 'sync'): Promise<void> {
    if (this.#wanted !== 'sync') this.#wanted = job;
    this.#running ??= this.#work().finally(() => {
      this.#running = null;
    });
    return this.#running;
  }

  async #work(): Promise<void> {
    while (this.#wanted) {
      const job = this.#failures > 0 ? 'sync' : this.#wanted;
      this.#wanted = null;
      const { error } = await attemptAsync(() => clubOn(this.#id)[job]());
      if (error !== sendingProblems.peek().get(this.#id))
        sendingProblems.value = new Map(sendingProblems.peek()).set(this.#id, error);
      this.#failures = error === undefined ? 0 : this.#failures + 1;
      clearTimeout(this.#timer);
      const waitMs = Math.min(RETRY_MS.first * 2 ** this.#failures, RETRY_MS.most);
      if (error !== undefined)
        this.#timer = setTimeout(() => clubNotes(this.#id).value && void this.ask('sync'), waitMs);
    }
  }
}

const senders = new Map<string, Sender>();

/** `sync` reads the club too. It never throws: `sendingProblems` says what went wrong. */
export function keepUp(id: string, job: 'send' | 'sync'): Promise<void> {
  const sender = senders.get(id) ?? new Sender(id);
  senders.set(id, sender);
  return sender.ask(job);
}

function keptIds(): string[] {
  return clubIds().filter((id) => clubNotes(id).value?.info.you);
}

let isSending = false;

export function keepSending(): void {
  if (isSending) return;
  isSending = true;
  const syncAll = (): void => {
    for (const id of document.hidden ? [] : keptIds()) void keepUp(id, 'sync');
  };
  syncAll();
  setInterval(syncAll, CHECK_MS);
  for (const event of ['online', 'visibilitychange']) addEventListener(event, syncAll);
  let last = '';
  effect(() => {
    // Sending writes to the notes as well, so only what is new to send counts as a change.
    const unsent = keptIds().map((id) => {
      const { changes = [], games = [] } = clubNotes(id).value ?? {};
      return [
        changes.filter(({ receipt }) => !receipt),
        games.filter(({ sent }) => !sent).map(({ id, seats }) => [id, seats]),
      ];
    });
    const now = JSON.stringify([gameChanges.value, unsent]);
    if (now !== last) queueMicrotask(() => keptIds().map((id) => keepUp(id, 'send')));
    last = now;
  });
}
