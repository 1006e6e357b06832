import { join } from 'node:path';
import Database from 'libsql';
import { BusyTable } from './busy-table.js';
import { scratchFolder } from './measure.js';
import { ServerProcess } from './server-process.js';

/**
 * Plays one table through the API, and copies its rows as `copy000001` and so on. `ofOnePerson` of the copies keep its
 * two people, whose `tokens` these are, and the rest have people of their own.
 */
export async function storeTables(
  size: Record<'tables' | 'movesATable' | 'ofOnePerson', number>,
): Promise<{ data: string; tokens: readonly string[] }> {
  const data = scratchFolder();
  const first = await ServerProcess.start(data);
  const table = await BusyTable.open(first);
  for (let move = 0; move < size.movesATable; move++) await table.move();
  await first.stop();
  const database = new Database(join(data, 'zilch.db'));
  database.exec(`
    CREATE TEMP TABLE copies AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${size.tables})
      SELECT printf('copy%06d', i) AS copy, iif(i % ${size.tables / size.ofOnePerson} = 0, '', i) AS mark FROM n;
    INSERT INTO tables 
      SELECT copy, rules, replace(seats, '"person":"', '"person":"' || mark), set_up, rematch, pace, requests, notes, own_dice FROM copies, tables;
    INSERT INTO places SELECT mark || person, copy FROM copies, places;
    INSERT INTO devices SELECT mark || token_hash, mark || person, seen_at, push, name FROM copies, devices WHERE mark != '';
    INSERT INTO clocks SELECT copy, moved_at, expires_at, computer_moves, standing FROM copies, clocks;
    INSERT INTO actions SELECT copy, number, action FROM copies CROSS JOIN actions;
    PRAGMA wal_checkpoint(TRUNCATE);`);
  database.close();

  return { data, tokens: table.tokens };
}
