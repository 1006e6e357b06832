import type { OwnName } from '@zilch-dice/protocol';
import { hashOf, newSecret } from '../secrets.js';
import type { Store } from './store.js';
import { DAY_MS, SWEEP_BATCH } from './tables.js';

/** The most devices that a person has. Beyond it, the one that was seen longest ago is forgotten. */
const MOST_DEVICES = 1000;
const MOST_PUSHED = 10;
/** How long an unseen device of a person with no table and no club is kept. `setUp` is with pushes, a link or a recovery code. */
const UNSEEN_DAYS = { bare: 30, setUp: 730 };

export interface Caller {
  readonly person: string;
  /** The hash of its token. */
  readonly device: string;
  readonly token: string;
}

export interface Subscription {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
  /** The HTTPS origin of the page that subscribed, if it had one. */
  readonly site: string | null;
}

/** A person is the devices that hold a token of theirs. Whatever changes one belongs inside a write of the store's. */
export class People {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** A token's device and person, or null. Do not call it inside a write: once a day it stores that the device was seen. */
  find(token: string): Caller | null {
    const [device, now] = [hashOf(token), Date.now()];
    const row = this.#store.row<{ person: string; seen_at: number }>(
      'SELECT person, seen_at FROM devices WHERE token_hash = ?',
      device,
    );
    if (!row) return null;
    if (now - row.seen_at > DAY_MS)
      this.#store.tryToWrite(() => this.#store.run('UPDATE devices SET seen_at = ? WHERE token_hash = ?', now, device));
    return { person: row.person, device, token };
  }

  /** Stores a device that `newCaller` made. One that is stored already stays as it is. */
  add({ person, device }: Caller): void {
    this.#store.run('INSERT OR IGNORE INTO devices VALUES (?, ?, ?, NULL, NULL)', device, person, Date.now());
    this.#trim(person, device);
  }

  /** Moves one person's devices to another. If that makes too many, the device `kept` is not among those dropped. */
  merge(from: string, to: string, kept: string): void {
    this.#store.run('UPDATE devices SET person = ? WHERE person = ?', to, from);
    this.#trim(to, kept);
  }

  countDevices(person: string): number {
    return (
      this.#store.row<{ count: number }>('SELECT count(*) AS count FROM devices WHERE person = ?', person)?.count ?? 0
    );
  }

  forgetOthers({ person, device }: Caller): void {
    this.#store.run('DELETE FROM devices WHERE person = ? AND token_hash != ?', person, device);
  }

  /** The latest that any of the person's devices has given. */
  nameOf(person: string): OwnName | null {
    const sql = "SELECT name FROM devices WHERE person = ? AND name IS NOT NULL ORDER BY name ->> 'at' DESC LIMIT 1";
    return JSON.parse(this.#store.row<{ name: string }>(sql, person)?.name ?? 'null');
  }

  setName(device: string, name: OwnName): void {
    this.#store.run('UPDATE devices SET name = ? WHERE token_hash = ?', JSON.stringify(name), device);
  }

  setPush(device: string, subscription: Subscription | null): void {
    this.#store.run(
      'UPDATE devices SET push = ? WHERE token_hash = ?',
      subscription && JSON.stringify(subscription),
      device,
    );
  }

  dropPush(person: string, endpoint: string): void {
    this.#store.run("UPDATE devices SET push = NULL WHERE person = ? AND push ->> 'endpoint' = ?", person, endpoint);
  }

  /** The push subscriptions of a person's most recently seen devices, one for each browser. */
  subscriptionsOf(person: string): Subscription[] {
    const sql = `SELECT push AS it, max(seen_at) AS seen FROM devices WHERE person = ? AND push IS NOT NULL
      GROUP BY push ->> 'endpoint' ORDER BY seen DESC LIMIT ?`;
    return this.#store.list(sql, person, MOST_PUSHED).map((text) => JSON.parse(text));
  }

  /** Deletes a batch of the devices that are past `UNSEEN_DAYS`. False once there are none. */
  sweep(): boolean {
    const sql = `SELECT token_hash AS it FROM devices AS own
      WHERE seen_at < ?1 AND NOT EXISTS (SELECT 1 FROM places WHERE person = own.person)
      AND NOT EXISTS (SELECT 1 FROM keepers WHERE person = own.person)
        AND (seen_at < ?2 OR (push IS NULL
          AND NOT EXISTS (SELECT 1 FROM devices WHERE person = own.person AND token_hash != own.token_hash)
          AND NOT EXISTS (SELECT 1 FROM codes WHERE person = own.person)))
      LIMIT ?3`;
    const ago = (days: number): number => Date.now() - days * DAY_MS;
    const devices = this.#store.list(sql, ago(UNSEEN_DAYS.bare), ago(UNSEEN_DAYS.setUp), SWEEP_BATCH);
    const remove = (): void => {
      for (const device of devices) this.#store.run('DELETE FROM devices WHERE token_hash = ?', device);
    };
    return devices.length > 0 && this.#store.tryToWrite(remove);
  }

  #trim(person: string, kept: string): void {
    const sql = `DELETE FROM devices WHERE token_hash IN
      (SELECT token_hash FROM devices WHERE person = ? AND token_hash != ? ORDER BY seen_at DESC LIMIT -1 OFFSET ?)`;
    this.#store.run(sql, person, kept, MOST_DEVICES - 1);
  }
}

/** A new device, of a new person unless one is named. It is not stored yet. */
export function newCaller(person: string = newSecret()): Caller {
  const token = newSecret();
  return { person, device: hashOf(token), token };
}
