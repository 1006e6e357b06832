import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { KEPT_DAYS } from '@zilch-dice/client';
import type { Action, RulesFile, Seat } from '@zilch-dice/engine';
import Database from 'libsql';
import { Refusal } from '../refusal.js';
import { migrate } from './schema.js';

export interface StoredSeat extends Seat {
  /** Null for a computer. */
  readonly tokenHash: string | null;
}

export interface StoredTable {
  readonly id: string;
  readonly rules: RulesFile;
  readonly seats: readonly StoredSeat[];
  /** The saved game as it was before its first action. Null in the lobby. */
  readonly setUp: string | null;
  readonly rematch: string | null;
}

/** What changes with every action. */
export interface Clock {
  readonly movedAt: number;
  readonly hasStarted: boolean;
  readonly computerMoves: boolean;
}

const DAY_MS = 24 * 60 * 60 * 1000;
const SWEEP_BATCH = 200;

/** The database. Whatever a call writes is written whole, and has reached the system by the time that it returns. */
export class Store {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    this.#database = new Database(join(folder, 'zilch.db'));
    // With a write-ahead log, a commit at `normal` survives the process being killed at any moment.
    this.#database.exec('PRAGMA busy_timeout = 1000; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;');
    migrate(this.#database);
  }

  /** Runs the writes as one. If they cannot be stored, none is, and the request is refused. */
  write(writes: () => void): void {
    try {
      this.#database.exec('BEGIN IMMEDIATE');
      writes();
      this.#database.exec('COMMIT');
    } catch (error) {
      if (this.#database.inTransaction) this.#database.exec('ROLLBACK');
      // A statement that has failed may not be fit to run again.
      this.#statements.clear();
      console.error(`Cannot write to the database: ${(error as Error).message}`);
      throw new Refusal(
        507,
        'NOT_STORED',
        'The server could not store that, so nothing has changed. Its disk may be full.',
      );
    }
  }

  putTable({ id, rules, seats, setUp, rematch }: StoredTable): void {
    const values = [id, JSON.stringify(rules), JSON.stringify(seats), setUp, rematch];
    this.#statement('INSERT OR REPLACE INTO tables VALUES (?, ?, ?, ?, ?)').run(values);
  }

  putClock(id: string, { movedAt, hasStarted, computerMoves }: Clock): void {
    const expiresAt = movedAt + DAY_MS * (hasStarted ? KEPT_DAYS.started : KEPT_DAYS.unstarted);
    this.#statement('INSERT OR REPLACE INTO clocks VALUES (?, ?, ?, ?)').run([
      id,
      movedAt,
      expiresAt,
      Number(computerMoves),
    ]);
  }

  /** `known` is how many actions are stored already. */
  addActions(id: string, known: number, actions: readonly Action[]): void {
    const insert = this.#statement('INSERT INTO actions VALUES (?, ?, ?)');
    for (const [offset, action] of actions.entries()) insert.run([id, known + offset, JSON.stringify(action)]);
  }

  dropActions(id: string): void {
    this.#statement('DELETE FROM actions WHERE table_id = ?').run([id]);
  }

  /** Null for a table that is unknown or has expired. */
  readTable(id: string): { table: StoredTable; movedAt: number } | null {
    const sql = 'SELECT * FROM tables JOIN clocks ON table_id = id WHERE id = ? AND expires_at > ?';
    type Row = { rules: string; seats: string; set_up: string | null; rematch: string | null; moved_at: number };
    const row = this.#statement(sql).get([id, Date.now()]) as Row | undefined;
    if (!row) return null;
    const table = {
      id,
      rules: JSON.parse(row.rules),
      seats: JSON.parse(row.seats),
      setUp: row.set_up,
      rematch: row.rematch,
    };
    return { table, movedAt: row.moved_at };
  }

  /** The table's actions as a JSON list. */
  readActions(id: string): string {
    const sql =
      "SELECT group_concat(action, ',') AS list FROM (SELECT action FROM actions WHERE table_id = ? ORDER BY number)";
    return `[${(this.#statement(sql).get([id]) as { list: string | null }).list ?? ''}]`;
  }

  tablesWithComputerToMove(): string[] {
    return this.#ids('SELECT table_id FROM clocks WHERE computer_moves = 1', []);
  }

  /** Deletes some of the tables that have expired, and returns their ids. */
  sweep(): string[] {
    const ids = this.#ids('SELECT table_id FROM clocks WHERE expires_at <= ? LIMIT ?', [Date.now(), SWEEP_BATCH]);
    if (ids.length === 0) return ids;
    this.write(() => {
      for (const id of ids) {
        this.dropActions(id);
        this.#statement('DELETE FROM tables WHERE id = ?').run([id]);
        this.#statement('DELETE FROM clocks WHERE table_id = ?').run([id]);
      }
    });
    return ids;
  }

  #ids(sql: string, values: readonly number[]): string[] {
    return (this.#statement(sql).all(values) as { table_id: string }[]).map((row) => row.table_id);
  }

  #statement(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
