import { setImmediate } from 'node:timers/promises';
import type { Period, SeatResult } from '@zilch-dice/engine/library';
import type { ClubGame, Signature } from '@zilch-dice/protocol';
import type { Store } from './store.js';

/** Other requests have their turn after this many games have been read. */
const GAMES_AT_ONCE = 1000;

// An outline is stored as a list, which takes a third of the time of an object to read.
type SeatRow = [member: string | null, kind: string, name: string, won: number, left: number, ...figures: Figures];
type Figures = [total: number, turns: number, banked: number, zilches: number, bestTurn: number];
type Row = [id: string, startedAt: number, revision: number, round: number, mover: number | null, ...Flags, SeatRow[]];
type Flags = [counts: number, isOver: number, wonInstantly: number];

function rowOf(game: ClubGame): Row {
  const seats = game.players.map((it, seat): SeatRow => {
    const figures: Figures = [it.total, it.turns, it.banked, it.zilches, it.bestTurn];
    return [game.members[seat] ?? null, it.kind, it.name, Number(it.won), Number(it.hasLeft === true), ...figures];
  });
  const flags: Flags = [Number(game.counts), Number(game.isOver), Number(game.wonInstantly === true)];
  return [game.id, game.startedAt, game.revision, game.round, game.mover, ...flags, seats];
}

function seatOf([, kind, name, won, left, total, turns, banked, zilches, bestTurn]: SeatRow): SeatResult {
  return { kind, name, total, won: won === 1, hasLeft: left ? true : undefined, turns, banked, zilches, bestTurn };
}

function gameOf([id, startedAt, revision, round, mover, counts, isOver, wonInstantly, seats]: Row): ClubGame {
  return {
    id,
    startedAt,
    revision,
    round,
    mover,
    counts: counts === 1,
    isOver: isOver === 1,
    wonInstantly: wonInstantly === 1,
    players: seats.map(seatOf),
    members: seats.map(([member]) => member),
  };
}

export interface Save {
  readonly text: string;
  readonly keeper: Signature | null;
}

/** Clubs' games. A seat keeps the member's id that it was given, so that a merge can be undone. */
export class ClubGames {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  find(clubId: string, id: string): ClubGame | null {
    const sql = 'SELECT outline FROM club_games INDEXED BY club_games_by_id WHERE club_id = ? AND id = ?';
    const row = this.#store.row<{ outline: string }>(sql, clubId, id);
    return row ? gameOf(JSON.parse(row.outline)) : null;
  }

  /** The game must be there. */
  saveOf(clubId: string, id: string): Save {
    const sql = 'SELECT text, keeper FROM club_saves WHERE club_id = ? AND id = ?';
    const { text, keeper } = this.#store.row(sql, clubId, id) as { text: string; keeper: string };
    return { text, keeper: JSON.parse(keeper) };
  }

  count(clubId: string): number {
    const sql = 'SELECT count(*) AS count FROM club_games WHERE club_id = ?';
    return this.#store.row<{ count: number }>(sql, clubId)?.count ?? 0;
  }

  /** The games begun in a period, the oldest first. */
  async within(clubId: string, { from, to }: Period): Promise<ClubGame[]> {
    const sql = `SELECT group_concat(outline, ',') AS list FROM (SELECT outline FROM club_games
      WHERE club_id = ? AND (started_at, id) > (?, ?) AND started_at < ? ORDER BY started_at, id LIMIT ${GAMES_AT_ONCE})`;
    const games: ClubGame[] = [];
    for (;;) {
      const { startedAt = Math.max(from, 0), id = '' } = games.at(-1) ?? {};
      const row = this.#store.row<{ list: string | null }>(
        sql,
        clubId,
        startedAt,
        id,
        Math.min(to, Number.MAX_SAFE_INTEGER),
      );
      const rows: Row[] = JSON.parse(`[${row?.list ?? ''}]`);
      games.push(...rows.map(gameOf));
      if (rows.length < GAMES_AT_ONCE) return games;
      await setImmediate();
    }
  }

  /** Belongs inside a write of the store's. With no `save`, the saved text stays as it is. */
  put(clubId: string, game: ClubGame, save?: Save): void {
    const outline = JSON.stringify(rowOf(game));
    this.#store.run('INSERT OR REPLACE INTO club_games VALUES (?, ?, ?, ?)', clubId, game.startedAt, game.id, outline);
    if (!save) return;
    const keeper = JSON.stringify(save.keeper);
    this.#store.run('INSERT OR REPLACE INTO club_saves VALUES (?, ?, ?, ?)', clubId, game.id, keeper, save.text);
  }
}
