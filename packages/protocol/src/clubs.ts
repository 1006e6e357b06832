// What the server says about a club, and what it takes.
import type { Rules, RulesFile } from '@zilch-dice/engine';
import type { GameResult, Highlights, Kinship, StandingsRow } from '@zilch-dice/engine/library';

export const CLUB_LIMITS = {
  members: 200,
  /** Names that have been merged into others. */
  merged: 800,
  keepers: 100,
  games: 20_000,
  gameBytes: 1024 * 1024,
  /** An import's batch has room for the largest game, or for many small ones. */
  batchBytes: 1280 * 1024,
  batchGames: 200,
  /** The log keeps this many of its latest entries. */
  log: 1000,
  unopenedDays: 730,
} as const;

/** The form of a member's id, a game's and a change's, which clients make. */
export const CLUB_ID: RegExp = /^[\w-]{1,40}$/;

export const CLUB_FILE = { format: 'zilch-club', version: 1 } as const;

export type Role = 'organiser' | 'keeper';

export interface Member {
  readonly id: string;
  readonly name: string;
}

/** A member who now counts as another. */
export interface MergedMember extends Member {
  readonly into: string;
}

/** For each seat a member's id, or null for a guest or a computer. */
export type Seating = readonly (string | null)[];

/** A keeper as others see them. Numbers count from 1, in the order of joining. */
export interface Signature {
  readonly number: number;
  readonly name: string | null;
}

export interface Keeper extends Signature {
  readonly role: Role;
}

/** Who is here, and the tables that were last drawn. A table's game gets that id on whichever phone starts it. */
export interface Evening {
  /** When it was drawn, in milliseconds since 1970. The latest stands. */
  readonly at: number;
  readonly tables: readonly { readonly game: string; readonly members: readonly string[] }[];
}

/** How far a club's changes had come when a request was answered, and in which run of the server. */
export interface Receipt {
  readonly run: string;
  readonly revision: number;
}

export interface ClubInfo {
  readonly name: string;
  readonly rules: Rules;
  readonly members: readonly Member[];
  readonly merged: readonly MergedMember[];
  readonly keepers: readonly Keeper[];
  readonly evening: Evening | null;
  readonly you: Role | null;
  /** These two are only for a keeper. */
  readonly yourNumber?: number;
  readonly invitation?: string;
  /** The last change of each run that changed the club, the latest last. */
  readonly receipts: readonly Receipt[];
}

/** Whether the club still has what it answered with this receipt. After a restore it may not. */
export function isKept({ receipts }: ClubInfo, { run, revision }: Receipt): boolean {
  return receipts.some((last) => last.run === run && last.revision >= revision);
}

/** How a game stands, as lists and standings need it. */
export interface GameOutline extends GameResult {
  readonly id: string;
  readonly startedAt: number;
  readonly isOver: boolean;
  readonly round: number;
  /** The seat whose turn it is, or null between rounds and at the end. */
  readonly mover: number | null;
}

export interface ClubGame extends GameOutline {
  readonly members: Seating;
  readonly counts: boolean;
  /** The club's revision when the game last changed. */
  readonly revision: number;
}

/** The reply to `GET /ID/games/GAME`. `keeper` sent its latest copy, and is null for an imported game. */
export interface WholeGame extends Pick<ClubGame, 'members' | 'counts' | 'startedAt'> {
  readonly game: object;
  readonly keeper: Signature | null;
  readonly receipt: Receipt;
}

/** The reply to `PUT /ID/games/GAME`. `copy` is how the game that was sent stood to the club's. */
export interface SentGame {
  readonly copy: 'new' | Exclude<Kinship, 'forked' | 'other'>;
  readonly receipt: Receipt;
}

/** The data of the stream's `game` event. `ranks` says whether the standings may have changed. */
export interface GameNews {
  readonly game: ClubGame;
  readonly ranks: boolean;
}

export interface Standing extends Omit<StandingsRow<unknown>, 'id' | 'appearances'> {
  readonly member: string;
}

/** One member over a period. Its games are named by their ids. */
export interface MemberRecord extends Standing, Pick<Highlights<string>, 'rivals' | 'bestGame'> {
  readonly bestTurnGame: string;
}

/** Where a game was `corrected`, `reseated` or `chosen`, the log holds the version that the club does not have. */
export type Mend =
  | { readonly type: 'renamed'; readonly member: string; readonly from: string; readonly to: string }
  | {
      readonly type: 'merged';
      readonly member: string;
      readonly into: string;
      readonly from: string;
      readonly to: string;
    }
  | {
      readonly type: 'setAside' | 'counted' | 'corrected' | 'reseated' | 'chosen';
      readonly game: string;
      readonly names: readonly string[];
      /** Each seat's total before and after, where another version of the game took its place. */
      readonly totals?: { readonly from: readonly number[]; readonly to: readonly number[] } | undefined;
    };

export interface Signed {
  readonly at: number;
  readonly by: Signature;
}

export interface LogEntry extends Signed {
  readonly id: string;
  readonly mend: Mend;
  readonly undone: Signed | null;
}

/** A game in one of its versions. */
export interface Version {
  readonly game: object;
  readonly members: Seating;
}

/** A whole club. Its keepers are people of one server, so they are not in it. */
export interface ClubFile {
  readonly name: string;
  readonly rules: RulesFile;
  readonly members: readonly Member[];
  readonly merged: readonly MergedMember[];
  readonly games: readonly (Version & { readonly counts: boolean; readonly startedAt: number })[];
  /** The oldest first. */
  readonly log: readonly (LogEntry & { readonly version: Version | null })[];
}
