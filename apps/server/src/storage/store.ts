import { apiError } from '@zilch-dice/protocol';
import Database from 'libsql';
import { databaseIn, lockFolder } from './folder.js';
import { migrate } from './schema.js';

type Value = string | number | null;

/** The size of the trial write that tests the disk. Only a club's longest games are larger. */
const TRIAL_BYTES = 256 * 1024;

interface WaitingWrite {
  readonly writes: () => void;
  resolve(): void;
  reject(refusal: unknown): void;
}

/** The database, which one server has to itself. A write is whole, and on the disk by the time that it is done. */
export class Store {
  /** The data folder's lock. It is kept here because garbage collection would release it. */
  readonly lock: Database.Database;
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  readonly #waiting: WaitingWrite[] = [];
  #hasFailed = false;

  constructor(folder: string) {
    this.lock = lockFolder(folder);
    this.#database = new Database(databaseIn(folder));
    // At `full`, a commit waits for the disk. On macOS, only `fullfsync` empties the disk's own cache.
    this.#database.exec(
      'PRAGMA busy_timeout = 1000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;',
    );
    migrate(this.#database);
  }

  /** Runs the writes as one. If they cannot be stored, none is, and the request is refused. */
  write<T>(writes: () => T): T {
    try {
      return this.#commit(writes);
    } catch (error) {
      this.#hasFailed = true;
      console.error(`Cannot write to the database: ${(error as Error).message}`);
      throw apiError('notStored');
    }
  }

  /** As `write`, but returns false instead of throwing. It is for writes that no request depends on. */
  tryToWrite(writes: () => void): boolean {
    try {
      this.write(writes);
      return true;
    } catch {
      // `write` has logged the cause.
      return false;
    }
  }

  /** As `write`, but in one commit with whatever else is asked for in this turn of the event loop. */
  writeWithOthers(writes: () => void): Promise<void> {
    if (this.#waiting.length === 0) setImmediate(() => this.#writeWaiting());
    return new Promise((resolve, reject) => this.#waiting.push({ writes, resolve, reject }));
  }

  /** Whether it can be read and written. After a failed write, it makes one of its own to see if the fault has gone. */
  isHealthy(): boolean {
    try {
      this.#database.exec('SELECT id FROM tables LIMIT 1');
      if (this.#hasFailed) {
        this.#commit(() => this.run("INSERT OR REPLACE INTO settings VALUES ('trial', ?)", ' '.repeat(TRIAL_BYTES)));
        this.#commit(() => this.run("DELETE FROM settings WHERE name = 'trial'"));
        this.#hasFailed = false;
      }
      return true;
    } catch {
      return false;
    }
  }

  /** Moves all that is in the write-ahead log into the database's own file. */
  checkpoint(): void {
    this.#database.exec('PRAGMA busy_timeout = 5000');
    const { busy } = this.#statement('PRAGMA wal_checkpoint(TRUNCATE)').get() as { busy: number };
    if (busy) throw new Error('Another program is reading the database.');
  }

  run(sql: string, ...values: Value[]): void {
    this.#statement(sql).run(values);
  }

  row<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.#statement(sql).get(values) as Row | undefined;
  }

  /** The values of a query's one column, which is named `it`. */
  list(sql: string, ...values: Value[]): string[] {
    // The values are fetched as one JSON row, since libsql holds on to native memory for each list of rows.
    return JSON.parse(
      this.row<{ list: string }>(`SELECT json_group_array(it) AS list FROM (${sql})`, ...values)?.list ?? '[]',
    );
  }

  #commit<T>(writes: () => T): T {
    try {
      this.#database.exec('BEGIN IMMEDIATE');
      const result = writes();
      this.#database.exec('COMMIT');
      return result;
    } catch (error) {
      if (this.#database.inTransaction) this.#database.exec('ROLLBACK');
      // A statement that has failed may not be fit to run again.
      this.#statements.clear();
      throw error;
    }
  }

  #writeWaiting(): void {
    const batch = this.#waiting.splice(0);
    try {
      this.#commit(() => {
        for (const { writes } of batch) writes();
      });
      for (const { resolve } of batch) resolve();
    } catch {
      // The batch has failed, so each write is tried alone: one table's fault must not refuse another's move.
      for (const { writes, resolve, reject } of batch) {
        try {
          this.write(writes);
          resolve();
        } catch (refusal) {
          reject(refusal);
        }
      }
    }
  }

  #statement(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
