// What the server sends.
import type { Action, GameEvent, OwnDice, Pending, Rules } from '@zilch-dice/engine';

/** `live`: everyone is playing now. `relaxed`: each moves when they can. */
export const PACES = ['live', 'relaxed'] as const;
export type Pace = (typeof PACES)[number];

export const REACTIONS = ['hello', 'good-luck', 'nice', 'ouch', 'go-on', 'good-game', 'thanks'] as const;
export type Reaction = (typeof REACTIONS)[number];

export interface ServerInfo {
  /** Where other devices reach the server, if it knows. */
  readonly sharedAddress: string | null;
  /** Why it has no online play. Null if it has. */
  readonly problem: string | null;
  /** The key that a browser subscribes to pushes with, in base64url. Null if the server sends none. */
  readonly pushKey: string | null;
}

export interface SeatInfo {
  /** Stays the same when seats move up. */
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  /** Its own dice, as a full hand. Left out for ordinary ones. */
  readonly dice?: OwnDice;
  /** Only for a seat that somebody's program has taken. */
  readonly bot?: true;
  readonly total: number;
  readonly connected: boolean;
  readonly hasLeft: boolean;
  /** How many of its latest turns in a row were skipped. Any move of its own makes this 0. */
  readonly skips: number;
  /** Whether another player may remove it from the game now. */
  readonly removable: boolean;
}

/** Someone's request for a seat whose holder is away. */
export interface SeatRequest {
  readonly id: string;
  readonly seat: number;
}

/** A seat changed hands when the game had had `index` actions. `by` let its new holder in, or is the seat itself. */
export interface SeatNote {
  readonly index: number;
  readonly type: 'given' | 'reclaimed';
  readonly seat: number;
  readonly by: number;
}

/**
 * Something that another player did to a person. `started`, `continued` and `finished` are done in an absent host's
 * place. `given`, `reclaimed` and `turnedDown` are about their seat, or the one that they asked for.
 */
export interface Deed {
  readonly type: 'skipped' | 'removed' | 'started' | 'continued' | 'finished' | 'given' | 'reclaimed' | 'turnedDown';
  readonly tableId: string;
  /** The name of whoever did it. */
  readonly by: string;
  /** When, in milliseconds since 1970. */
  readonly at: number;
}

export interface TableInfo {
  readonly status: 'lobby' | 'playing' | 'over';
  /** New each time that the server starts. Within one run, a game only ever grows. */
  readonly run: string;
  /** The number of actions so far. */
  readonly index: number;
  /** The caller's seat. */
  readonly you: number | null;
  readonly host: number | null;
  /** The seat that has to act: the mover, or the host at "another round?". */
  readonly waitsFor: number | null;
  readonly players: readonly SeatInfo[];
  readonly pending: Pending | null;
  readonly rules: Rules;
  /** Whether the host has allowed the seats their own dice. */
  readonly ownDice: boolean;
  /** How long a player may take over a move before the others can skip them, and how much of that is left. */
  readonly idleSeconds: number;
  readonly idleInSeconds: number;
  /** The id of the table that the players went on to. */
  readonly rematch: string | null;
  readonly pace: Pace;
  /** When the last action was taken, or the lobby last changed, in milliseconds since 1970. */
  readonly movedAt: number;
  /** Each seat's wins, over this table and those that it is a rematch of. */
  readonly series: readonly number[];
  /** Empty until the game is over, and after one in which nobody scored. */
  readonly winners: readonly number[];
  /** The lobby or "another round?" has waited so long for an absent host that any seated person may act for them. */
  readonly hostAway: boolean;
  /** Empty unless the caller is seated. */
  readonly requests: readonly SeatRequest[];
  /** The seat that the caller has asked for. */
  readonly asked: number | null;
  /** A seat that was the caller's, who may take it back. */
  readonly formerSeat: number | null;
  readonly notes: readonly SeatNote[];
  /** The latest 20, the oldest first. */
  readonly reactions: readonly ReactionMessage[];
  /** What was done to the caller here: the latest of each type, the oldest first. */
  readonly deeds: readonly Deed[];
}

/** One of a person's tables. */
export interface MyTable
  extends Pick<
    TableInfo,
    'status' | 'waitsFor' | 'players' | 'movedAt' | 'pace' | 'rules' | 'winners' | 'series' | 'rematch'
  > {
  readonly id: string;
  readonly you: number;
  /** The seats that someone has asked for, and that wait for an answer. */
  readonly askedSeats: readonly number[];
  /** The latest from another seat. */
  readonly reaction: ReactionMessage | null;
}

/** How many finished tables `GET /api/me?recent=1` lists: those that changed last. */
export const RECENT_TABLES = 10;

/** The reply to `GET /api/me`. */
export interface MyTables {
  /** The latest move first. */
  readonly tables: readonly MyTable[];
  /** At how many finished tables the person has been, whether or not they are listed. */
  readonly finished: number;
  /** What was lately done to the person at any table, listed or not. The oldest comes first. */
  readonly deeds: readonly Deed[];
}

/** What a person is called, and when they said so, in milliseconds since 1970. */
export interface OwnName {
  readonly name: string;
  readonly at: number;
}

/** An unnamed message of the stream. `index` is the number of actions after this one. */
export interface ActionMessage {
  readonly index: number;
  readonly action: Action;
  readonly events: readonly GameEvent[];
  /** As in `TableInfo`, at the moment that the message is sent. */
  readonly idleInSeconds: number;
}

/** The data of the stream's `reaction` event. */
export interface ReactionMessage {
  readonly seat: number;
  readonly reaction: Reaction;
  /** How many actions the game had had. */
  readonly index: number;
  /** When, in milliseconds since 1970. It rises with each reaction at a table. */
  readonly at: number;
}

/** The deeds that are worth a notification of their own. */
export const PUSHED_DEEDS = ['skipped', 'removed', 'finished', 'given'] as const;

/** What a Web Push message holds. `names` are the other players'. */
export interface PushMessage {
  readonly tableId: string;
  readonly reason: 'yourMove' | 'started' | 'rematch' | (typeof PUSHED_DEEDS)[number];
  readonly names: readonly string[];
  /** Who did it, where the reason is a deed. */
  readonly by?: string;
}

/** A request with this header is refused, as `RESTARTED`, by any run of the server but the one that it names. */
export const RUN_HEADER = 'Zilch-Run';

/** The stream's named events that carry a `TableInfo`. The others are `reaction` and `ping`. */
export const NEWS = ['seats', 'presence', 'rematch'] as const;
export type News = (typeof NEWS)[number];
