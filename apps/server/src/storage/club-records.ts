import { CLUB_LIMITS, type ClubInfo, type Receipt } from '@zilch-dice/protocol';
import type { Store } from './store.js';
import { DAY_MS, SWEEP_BATCH } from './tables.js';

/** How many runs' receipts a club keeps. A phone with an older one sends its game once more. */
const MOST_RECEIPTS = 200;

export interface ClubDetails extends Pick<ClubInfo, 'name' | 'rules' | 'members' | 'merged' | 'evening'> {
  readonly invitation: string;
  /** How many keepers it has ever had, so that no two have one number. */
  readonly keepersJoined: number;
}

export interface StoredClub {
  readonly id: string;
  readonly details: ClubDetails;
  readonly receipts: readonly Receipt[];
}

/** The stored clubs, without their games. Whatever changes one belongs inside a write of the store's. */
export class ClubRecords {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Null for a club that is unknown or has expired. Not for use inside a write: once a day it stores the opening. */
  open(id: string): StoredClub | null {
    const now = Date.now();
    const sql = 'SELECT opened_at, receipts, club FROM clubs WHERE id = ? AND opened_at > ?';
    const row = this.#store.row<{ opened_at: number; receipts: string; club: string }>(sql, id, expiredBefore());
    if (!row) return null;
    if (now - row.opened_at > DAY_MS)
      this.#store.tryToWrite(() => this.#store.run('UPDATE clubs SET opened_at = ? WHERE id = ?', now, id));
    return { id, details: JSON.parse(row.club), receipts: JSON.parse(row.receipts) };
  }

  /** Whether the id is in use, if only by a club that has yet to be swept. */
  has(id: string): boolean {
    return this.#store.row('SELECT 1 FROM clubs WHERE id = ?', id) !== undefined;
  }

  put({ id, details, receipts }: StoredClub): void {
    const [latest, club] = [JSON.stringify(receipts.slice(-MOST_RECEIPTS)), JSON.stringify(details)];
    this.#store.run('INSERT OR REPLACE INTO clubs VALUES (?, ?, ?, ?)', id, Date.now(), latest, club);
  }

  /** Deletes a little of a club that has expired, and the club once nothing else is left. False if there is none. */
  sweep(): boolean {
    const [id] = this.#store.list('SELECT id AS it FROM clubs WHERE opened_at <= ? LIMIT 1', expiredBefore());
    if (id === undefined) return false;
    return this.#store.tryToWrite(() => {
      for (const table of ['club_saves', 'club_log', 'club_games']) {
        const ids = this.#store.list(`SELECT id AS it FROM ${table} WHERE club_id = ? LIMIT ${SWEEP_BATCH}`, id);
        for (const it of ids) this.#store.run(`DELETE FROM ${table} WHERE club_id = ? AND id = ?`, id, it);
        if (ids.length > 0) return;
      }
      this.#store.run('DELETE FROM keepers WHERE club_id = ?', id);
      this.#store.run('DELETE FROM clubs WHERE id = ?', id);
    });
  }
}

function expiredBefore(): number {
  return Date.now() - CLUB_LIMITS.unopenedDays * DAY_MS;
}
