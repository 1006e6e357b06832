import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import Database from 'libsql';
import { databaseIn, isLocked, lockFolder } from './folder.js';
import { versionOf } from './schema.js';

export interface Contents {
  readonly tables: number;
  readonly clubs: number;
}

/** Writes the folder's database as one new file, whether or not a server is using it. */
export function backUp(folder: string, file: string): Contents {
  if (!existsSync(databaseIn(folder)))
    throw new Error(`There is no database in ${folder}. Name its folder with --data.`);
  if (existsSync(file)) throw new Error('That file exists already. Choose a new name.');
  if (!existsSync(dirname(resolve(file)))) throw new Error(`There is no folder ${dirname(file)}.`);
  return withScratchIn(dirname(resolve(file)), (scratch) => {
    const copy = join(scratch, 'whole.db');
    const contents = copyChecked(databaseIn(folder), copy);
    putInPlace(copy, resolve(file));
    return contents;
  });
}

/** Makes a backup the folder's database. `kept` is where the one that it replaces now is. */
export function restore(folder: string, file: string): Contents & { kept: string | null } {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error('There is no such file.');
  const lock = lockFolder(folder);
  try {
    return withScratchIn(resolve(folder), (scratch) => {
      // Opening a database can change it, so only a copy is opened. A killed server leaves a log, which is copied too.
      const [given, copy] = [join(scratch, 'given.db'), join(scratch, 'whole.db')];
      for (const suffix of ['', '-wal'].filter((suffix) => existsSync(file + suffix))) {
        copyFileSync(file + suffix, given + suffix);
        chmodSync(given + suffix, 0o600);
      }
      const contents = copyChecked(given, copy);
      const kept = setAside(databaseIn(folder));
      putInPlace(copy, databaseIn(folder));
      return { ...contents, kept };
    });
  } finally {
    lock.close();
  }
}

function copyChecked(source: string, target: string): Contents {
  const database = new Database(source);
  try {
    database.exec('PRAGMA busy_timeout = 5000');
    const contents = check(database);
    database.exec(`VACUUM INTO '${target.replaceAll("'", "''")}'`);
    return contents;
  } finally {
    database.close();
  }
}

/** Throws unless the database is sound. */
function check(database: Database.Database): Contents {
  const answer = (sql: string): unknown => (database.prepare(sql).raw().get() as unknown[])[0];
  try {
    if (versionOf(database) > 0 && answer('PRAGMA integrity_check(1)') === 'ok') {
      answer('SELECT count(action) FROM actions');
      const hasClubs = answer("SELECT count(*) FROM sqlite_master WHERE name = 'clubs'");
      return {
        tables: Number(answer('SELECT count(*) FROM tables JOIN clocks ON table_id = id')),
        clubs: hasClubs ? Number(answer('SELECT count(*) FROM clubs')) : 0,
      };
    }
  } catch (error) {
    if (!/^SQLITE_(NOTADB|CORRUPT|ERROR)/.test(String((error as { code?: unknown }).code))) throw error;
  }
  throw new Error("The database is empty or damaged, or is not a Zilch server's.");
}

/** Renames a database, and returns its new name. Null if there is none. */
function setAside(path: string): string | null {
  const kept = join(dirname(path), `replaced-${new Date().toISOString().replace(/[:.]/g, '-')}.db`);
  const exists = existsSync(path);
  if (exists) foldLog(path);
  // A log that stayed behind would be applied to the restored database.
  for (const suffix of ['-wal', '']) if (existsSync(path + suffix)) renameSync(path + suffix, kept + suffix);
  rmSync(`${path}-shm`, { force: true });
  return exists ? kept : null;
}

/** Moves a database's write-ahead log into its own file. A database too damaged for that is left as it is. */
function foldLog(path: string): void {
  const database = new Database(path);
  try {
    database.exec('PRAGMA busy_timeout = 1000; PRAGMA journal_mode = DELETE');
  } catch (error) {
    if (isLocked(error)) throw new Error('Another program has the database open. Stop it first.');
  } finally {
    database.close();
  }
}

/** Puts a file in place so that a crash cannot leave a part of it under the target's name. */
function putInPlace(source: string, target: string): void {
  chmodSync(source, 0o600);
  flush(source, 'r+');
  renameSync(source, target);
  // Windows cannot open a folder.
  if (process.platform !== 'win32') flush(dirname(target), 'r');
}

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function withScratchIn<T>(folder: string, use: (scratch: string) => T): T {
  const scratch = mkdtempSync(join(folder, '.zilch-'));
  try {
    return use(scratch);
  } finally {
    try {
      rmSync(scratch, { recursive: true, force: true });
    } catch {
      // On Windows, libsql can hold a closed database open until the process ends.
      console.error(`The folder ${scratch} is left over, and can be deleted.`);
    }
  }
}
