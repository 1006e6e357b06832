import type Database from 'libsql';

/** Each takes the database one version on. Its version is the number of these that it has had. */
const MIGRATIONS: readonly string[] = [
  `CREATE TABLE tables (
     id TEXT PRIMARY KEY,
     rules TEXT NOT NULL,
     seats TEXT NOT NULL,
     set_up TEXT,
     rematch TEXT
   ) STRICT;
   CREATE TABLE clocks (
     table_id TEXT PRIMARY KEY,
     moved_at INTEGER NOT NULL,
     expires_at INTEGER NOT NULL,
     computer_moves INTEGER NOT NULL
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX clocks_with_computer_to_move ON clocks (table_id) WHERE computer_moves = 1;
   CREATE TABLE actions (
     table_id TEXT NOT NULL,
     number INTEGER NOT NULL,
     action TEXT NOT NULL,
     PRIMARY KEY (table_id, number)
   ) STRICT, WITHOUT ROWID;`,
  // Each token of schema 1 becomes a person, named by its hash. A seat has the same token at a rematch.
  `CREATE INDEX tables_by_rematch ON tables (rematch) WHERE rematch IS NOT NULL;
   ALTER TABLE tables ADD COLUMN pace TEXT NOT NULL DEFAULT 'live';
   ALTER TABLE tables ADD COLUMN requests TEXT NOT NULL DEFAULT '[]';
   ALTER TABLE tables ADD COLUMN notes TEXT NOT NULL DEFAULT '[]';
   ALTER TABLE clocks ADD COLUMN standing TEXT;
   CREATE TABLE devices (
     token_hash TEXT PRIMARY KEY,
     person TEXT NOT NULL,
     seen_at INTEGER NOT NULL,
     push TEXT
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX devices_by_person ON devices (person);
   CREATE TABLE places (
     person TEXT NOT NULL,
     table_id TEXT NOT NULL,
     PRIMARY KEY (person, table_id)
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX places_by_table ON places (table_id);
   CREATE TABLE codes (
     code_hash TEXT NOT NULL UNIQUE,
     person TEXT NOT NULL,
     purpose TEXT NOT NULL,
     expires_at INTEGER,
     used_by TEXT
   ) STRICT;
   CREATE INDEX codes_by_person ON codes (person, purpose);
   CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
   INSERT OR IGNORE INTO places
     SELECT value ->> 'tokenHash', tables.id FROM tables, json_each(seats) WHERE value ->> 'tokenHash' IS NOT NULL;
   INSERT INTO devices SELECT DISTINCT person, person, 1000 * unixepoch(), NULL FROM places;
   UPDATE tables SET seats = replace(seats, '"tokenHash":', '"person":');
   ALTER TABLE tables ADD COLUMN own_dice INTEGER NOT NULL DEFAULT 0;`,
  // Earlier holders of seats get their seven days from now. Schema 2 named winners where nobody had scored, so the
  // standing of such a game is dropped, to be worked out again. Its codes that moved one seat must not link a device.
  `DELETE FROM codes WHERE purpose LIKE 'seat %';
   ALTER TABLE tables ADD COLUMN reactions TEXT NOT NULL DEFAULT '[]';
   ALTER TABLE clocks ADD COLUMN host_seen_at INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE places ADD COLUMN finished_at INTEGER;
   UPDATE places SET finished_at =
     (SELECT moved_at FROM clocks WHERE table_id = places.table_id AND standing ->> 'status' = 'over');
   CREATE INDEX places_by_finish ON places (person, finished_at);
   CREATE TABLE deeds (
     person TEXT NOT NULL,
     table_id TEXT NOT NULL,
     type TEXT NOT NULL,
     done_by TEXT NOT NULL,
     done_at INTEGER NOT NULL,
     PRIMARY KEY (person, table_id, type)
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX deeds_by_table ON deeds (table_id);
   UPDATE tables SET seats = (
     SELECT json_group_array(json_replace(seat.value, '$.formers', json((
       SELECT json_group_array(json_object('person', former.value, 'lostAt', 1000 * unixepoch()))
       FROM json_each(seat.value, '$.formers') AS former))))
     FROM json_each(seats) AS seat)
   WHERE seats LIKE '%"formers"%';
   UPDATE clocks SET standing = NULL
     WHERE standing ->> 'status' = 'over' AND (SELECT max(value) FROM json_each(standing, '$.totals')) <= 0;`,
  // Names, and clubs. A club's games lie in the order of play, apart from the saved texts, so that standings read few pages.
  `ALTER TABLE devices ADD COLUMN name TEXT;
  CREATE TABLE clubs (
    id TEXT PRIMARY KEY,
    opened_at INTEGER NOT NULL,
    receipts TEXT NOT NULL,
    club TEXT NOT NULL
  ) STRICT;
  CREATE INDEX clubs_by_opening ON clubs (opened_at);
  CREATE TABLE keepers (
    club_id TEXT NOT NULL,
    person TEXT NOT NULL,
    number INTEGER NOT NULL,
    name TEXT,
    role TEXT NOT NULL,
    PRIMARY KEY (club_id, person)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX keepers_by_person ON keepers (person);
  CREATE TABLE club_games (
    club_id TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    id TEXT NOT NULL,
    outline TEXT NOT NULL,
    PRIMARY KEY (club_id, started_at, id)
  ) STRICT, WITHOUT ROWID;
  CREATE UNIQUE INDEX club_games_by_id ON club_games (club_id, id);
  CREATE TABLE club_saves (
    club_id TEXT NOT NULL,
    id TEXT NOT NULL,
    keeper TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (club_id, id)
  ) STRICT;
  CREATE TABLE club_log (
    number INTEGER PRIMARY KEY,
    club_id TEXT NOT NULL,
    id TEXT NOT NULL,
    entry TEXT NOT NULL,
    members TEXT,
    text TEXT,
    UNIQUE (club_id, id)
  ) STRICT;
  CREATE INDEX club_log_in_order ON club_log (club_id, number);`,
];

/** 0 for a new database. Throws for one that this release cannot read. */
export function versionOf(database: Database.Database): number {
  const { user_version: version } = database.prepare('PRAGMA user_version').get() as { user_version: number };
  if (version > MIGRATIONS.length) throw new Error(`It was written by a newer release, in schema version ${version}.`);
  return version;
}

export function migrate(database: Database.Database): void {
  const version = versionOf(database);
  for (const [index, migration] of MIGRATIONS.entries()) {
    if (index >= version) database.exec(`BEGIN IMMEDIATE; ${migration} PRAGMA user_version = ${index + 1}; COMMIT;`);
  }
}
