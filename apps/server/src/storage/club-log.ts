import { CLUB_LIMITS, type LogEntry, type Seating } from '@zilch-dice/protocol';
import type { Store } from './store.js';

/** A saved game, and who sat in it. */
export interface StoredVersion {
  readonly text: string;
  readonly members: Seating;
}

/** Who mended what in each club. Whatever changes it belongs inside a write of the store's. */
export class ClubLog {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The oldest first. */
  of(clubId: string): LogEntry[] {
    const sql = 'SELECT entry AS it FROM club_log WHERE club_id = ? ORDER BY number';
    return this.#store.list(sql, clubId).map((text) => JSON.parse(text));
  }

  has(clubId: string, id: string): boolean {
    return this.#store.row('SELECT 1 FROM club_log WHERE club_id = ? AND id = ?', clubId, id) !== undefined;
  }

  versionIn(clubId: string, id: string): StoredVersion | null {
    const sql = 'SELECT text, members FROM club_log WHERE club_id = ? AND id = ? AND text IS NOT NULL';
    const row = this.#store.row<{ text: string; members: string }>(sql, clubId, id);
    return row ? { text: row.text, members: JSON.parse(row.members) } : null;
  }

  /** An entry that is there already keeps its place. */
  put(clubId: string, entry: LogEntry, version: StoredVersion | null = null): void {
    this.#store.run(
      `INSERT INTO club_log VALUES (NULL, ?, ?, ?, ?, ?)
        ON CONFLICT (club_id, id) DO UPDATE SET entry = excluded.entry, members = excluded.members, text = excluded.text`,
      ...[clubId, entry.id, JSON.stringify(entry), version && JSON.stringify(version.members), version?.text ?? null],
    );
    const sql = `DELETE FROM club_log WHERE number IN
      (SELECT number FROM club_log WHERE club_id = ? ORDER BY number DESC LIMIT -1 OFFSET ${CLUB_LIMITS.log})`;
    this.#store.run(sql, clubId);
  }
}
