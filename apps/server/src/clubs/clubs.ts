import { setImmediate } from 'node:timers/promises';
import {
  apiError,
  type ClubGame,
  type GameNews,
  type LogEntry,
  type Mend,
  membersById,
  PING_MS,
  type Receipt,
  type Seating,
  type Signature,
} from '@zilch-dice/protocol';
import { hashOf } from '../secrets.js';
import { ClubGames, type Save } from '../storage/club-games.js';
import { ClubLog, type StoredVersion } from '../storage/club-log.js';
import { type ClubDetails, ClubRecords, type StoredClub } from '../storage/club-records.js';
import type { Keepers } from '../storage/keepers.js';
import type { Store } from '../storage/store.js';
import type { Experts } from '../thinking/experts.js';
import { Followers } from './followers.js';
import { Outlines } from './outlines.js';
import { Queues } from './queues.js';

const SWEEP_MS = 60 * 60 * 1000;
/** What one club may have waiting: writes by the size of their bodies, and long reads by their number. */
const WAITING = { writeBytes: 16 * 1024 * 1024, reads: 64 };

/** A keeper's request, in its turn among the club's writes. */
export interface Errand {
  readonly clubs: Clubs;
  readonly club: StoredClub;
  readonly by: Signature;
  /** The id that an entry in the log will have. */
  readonly entryId: string;
}

/** What one write does to a club. */
export interface Change {
  readonly details?: Partial<ClubDetails>;
  readonly games?: readonly { readonly game: Omit<ClubGame, 'revision'>; readonly save?: Save }[];
  readonly entries?: readonly { readonly entry: LogEntry; readonly version?: StoredVersion | null }[];
  readonly alsoWrite?: () => void;
}

export function entryOf({ entryId, by }: Errand, mend: Mend): LogEntry {
  return { id: entryId, at: Date.now(), by, mend, undone: null };
}

export function receiptOf({ receipts }: StoredClub): Receipt {
  return receipts.at(-1) as Receipt;
}

/** Each seat's member as they are now, after any merges. */
export function seatingIn(details: ClubDetails): (members: Seating) => Seating {
  const byId = membersById(details);
  return (members) => members.map((id) => byId.get(id ?? '')?.id ?? null);
}

/** Every club. Each request reads its club from the database. */
export class Clubs {
  readonly records: ClubRecords;
  readonly games: ClubGames;
  readonly outlines: Outlines;
  readonly log: ClubLog;
  readonly keepers: Keepers;
  readonly experts: Experts;
  readonly followers = new Followers();
  readonly writes = new Queues(WAITING.writeBytes);
  readonly #reads = new Queues(WAITING.reads);
  readonly #beingRead = new Map<string, Promise<unknown>>();
  readonly #store: Store;
  readonly #run: string;
  #timers: NodeJS.Timeout[] = [];

  constructor(store: Store, keepers: Keepers, experts: Experts, run: string) {
    [this.records, this.games, this.log] = [new ClubRecords(store), new ClubGames(store), new ClubLog(store)];
    this.outlines = new Outlines(this.games);
    this.keepers = keepers;
    this.experts = experts;
    this.#store = store;
    this.#run = hashOf(run).slice(0, 8);
  }

  /** Starts the work that goes on without any request. */
  run(): void {
    const sweep = async (): Promise<void> => {
      while (this.#timers.length > 0 && this.records.sweep()) await setImmediate();
    };
    this.#timers = [setInterval(() => void this.followers.ping(), PING_MS), setInterval(() => void sweep(), SWEEP_MS)];
    void sweep();
  }

  stop(): void {
    for (const timer of this.#timers.splice(0)) clearInterval(timer);
    this.followers.end();
  }

  get(id: string): StoredClub {
    const club = this.records.open(id);
    if (!club) throw apiError('noClub');
    return club;
  }

  /** Runs a read of many games in its turn. Those who ask the same `question` of an unchanged club share one answer. */
  read<T>(club: StoredClub, question: string, answer: () => Promise<T>): Promise<T> {
    const key = `${club.id} ${receiptOf(club).revision} ${question}`;
    const reading =
      this.#beingRead.get(key) ?? this.#reads.run(club.id, 1, answer).finally(() => this.#beingRead.delete(key));
    this.#beingRead.set(key, reading);
    return reading as Promise<T>;
  }

  /** Stores a change as the club's next revision, and then tells its followers. */
  change({ id, receipts, ...club }: StoredClub, { games = [], entries = [], ...change }: Change): void {
    const [details, revision] = [{ ...club.details, ...change.details }, (receipts.at(-1)?.revision ?? 0) + 1];
    const [only] = games.length === 1 && !change.details ? games : [];
    const wasOver = only && this.games.find(id, only.game.id)?.isOver;
    // A new club may have the id of one that has expired.
    if (revision === 1) this.outlines.forget(id);
    this.#store.write(() => {
      const earlier = receipts.filter(({ run }) => run !== this.#run);
      this.records.put({ id, details, receipts: [...earlier, { run: this.#run, revision }] });
      for (const { game, save } of games) this.games.put(id, { ...game, revision }, save);
      for (const { entry, version } of entries) this.log.put(id, entry, version);
      change.alsoWrite?.();
    });
    for (const { game } of games) this.outlines.noteChange(id, game.id);
    if (!only) return void this.followers.tell(id, 'club');
    const game = { ...only.game, revision, members: seatingIn(details)(only.game.members) };
    void this.followers.tell(id, 'game', {
      game,
      ranks: game.isOver || wasOver === true || entries.length > 0,
    } satisfies GameNews);
  }
}
