// What is stored about a table.
import type { OwnDice, RulesFile, Seat } from '@zilch-dice/engine';
import type { Pace, ReactionMessage, SeatNote, TableInfo } from '@zilch-dice/protocol';

export interface Former {
  readonly person: string;
  readonly lostAt: number;
}

export interface StoredSeat extends Seat {
  /** A seat keeps its id at a rematch. */
  readonly id: string;
  /** The seat's own dice, which have passed `Experts.checkDice` under the table's rules. */
  readonly dice?: OwnDice | undefined;
  /** Whoever took the seat said that a program plays it. */
  readonly bot?: true | undefined;
  /** The holder's id, which is never sent to a client. Null for a computer. */
  readonly person: string | null;
  /** Those who held the seat before, the earliest first. */
  readonly formers?: readonly Former[];
  /** Its wins at the tables that this one is a rematch of. Schema 1 did not count them. */
  readonly wins?: number;
}

export interface StoredRequest {
  readonly id: string;
  readonly seatId: string;
  readonly person: string;
}

/** Seats are named by id, since in the lobby they move up. */
export interface StoredNote extends Pick<SeatNote, 'index' | 'type'> {
  readonly seatId: string;
  readonly byId: string;
}

export interface StoredReaction extends Omit<ReactionMessage, 'seat'> {
  readonly seatId: string;
}

export interface StoredRoom {
  readonly id: string;
  readonly rules: RulesFile;
  readonly pace: Pace;
  readonly ownDice: boolean;
  readonly seats: readonly StoredSeat[];
  /** The saved game as it was before its first action. Null in the lobby. */
  readonly setUp: string | null;
  readonly rematch: string | null;
  readonly requests: readonly StoredRequest[];
  readonly notes: readonly StoredNote[];
  readonly reactions: readonly StoredReaction[];
}

/** What the host chose for a table, which its rematches keep. */
export type Terms = Pick<StoredRoom, 'rules' | 'pace' | 'ownDice'>;

/** How a game stands, so that it can be listed without being replayed. */
export interface Scoreboard extends Pick<TableInfo, 'status' | 'waitsFor' | 'winners'> {
  /** `totals` and `skips` are by seat, and empty in the lobby. */
  readonly totals: readonly number[];
  readonly skips: readonly number[];
  /** The seats that have left. */
  readonly left: readonly number[];
}

/** What changes with every action. */
export interface Clock {
  readonly movedAt: number;
  readonly scoreboard: Scoreboard;
  readonly computerMoves: boolean;
}

export interface Found {
  readonly room: StoredRoom;
  readonly movedAt: number;
  /** When the host of a relaxed table was last there, if that is later than `movedAt`. Otherwise 0. */
  readonly hostSeenAt: number;
  /** Null where a migration has left it to be worked out when the table is next opened. */
  readonly scoreboard: Scoreboard | null;
}
