import type { Keeper } from '@zilch-dice/protocol';
import type { Store } from './store.js';

/** Who may write to each club. Whatever changes that belongs inside a write of the store's. */
export class Keepers {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  find(clubId: string, person: string): Keeper | null {
    const sql = 'SELECT number, name, role FROM keepers WHERE club_id = ? AND person = ?';
    const row = this.#store.row<Keeper>(sql, clubId, person);
    return row ? { number: row.number, name: row.name, role: row.role } : null;
  }

  of(clubId: string): Keeper[] {
    const sql = `SELECT json_object('number', number, 'name', name, 'role', role) || '' AS it
      FROM keepers WHERE club_id = ? ORDER BY number`;
    return this.#store.list(sql, clubId).map((text) => JSON.parse(text));
  }

  clubsOf(person: string): string[] {
    return this.#store.list('SELECT club_id AS it FROM keepers WHERE person = ?', person);
  }

  put(clubId: string, person: string, { number, name, role }: Keeper): void {
    this.#store.run('INSERT OR REPLACE INTO keepers VALUES (?, ?, ?, ?, ?)', clubId, person, number, name, role);
  }

  promote(clubId: string, number: number): void {
    this.#store.run("UPDATE keepers SET role = 'organiser' WHERE club_id = ? AND number = ?", clubId, number);
  }

  /** Organisers stay. */
  drop(clubId: string): void {
    this.#store.run("DELETE FROM keepers WHERE club_id = ? AND role = 'keeper'", clubId);
  }

  /** Where both keep one club, the higher role stands. */
  merge(from: string, to: string): void {
    this.#store.run("UPDATE OR REPLACE keepers SET person = ? WHERE person = ? AND role = 'organiser'", to, from);
    this.#store.run('UPDATE OR IGNORE keepers SET person = ? WHERE person = ?', to, from);
    this.#store.run('DELETE FROM keepers WHERE person = ?', from);
  }
}
