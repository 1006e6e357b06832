import type { RulesInput } from '@zilch-dice/engine';
import { ALL_TIME, type Period } from '@zilch-dice/engine/library';
import type {
  ClubFile,
  ClubGame,
  ClubInfo,
  Evening,
  LogEntry,
  MemberRecord,
  Receipt,
  Seating,
  SentGame,
  Standing,
  Version,
  WholeGame,
} from '@zilch-dice/protocol';
import { bearer, request } from '../request.js';

export interface NewClub {
  readonly name: string;
  readonly rules: RulesInput;
  /** The organiser's name. */
  readonly keeper: string | null;
  /** The same key always makes the club with the same id, so a retry is safe and a lost club keeps its link. */
  readonly key: string;
  readonly invitation?: string;
}

/** A change that a phone remembers, so that it can be sent later, or again after a restore. */
export type ClubChange =
  | { readonly type: 'add' | 'rename'; readonly member: string; readonly name: string }
  | { readonly type: 'merge'; readonly member: string; readonly into: string }
  | { readonly type: 'draw'; readonly evening: Evening }
  | { readonly type: 'count'; readonly game: string; readonly counts: boolean }
  | { readonly type: 'reseat'; readonly game: string; readonly members: Seating }
  | { readonly type: 'undo'; readonly entry: string; readonly undone: boolean }
  | { readonly type: 'edit'; readonly name: string; readonly rules: RulesInput }
  | { readonly type: 'invite'; readonly invitation: string; readonly replaces: string; readonly dropKeepers: boolean };

export interface GameFilter {
  readonly member?: string;
  readonly against?: string;
  readonly won?: boolean;
  readonly skip?: number;
}

function requestFor(change: ClubChange): [method: string, path: string, body: object] {
  switch (change.type) {
    case 'add':
    case 'rename':
      return ['PUT', `/members/${change.member}`, { name: change.name }];
    case 'merge':
      return ['POST', `/members/${change.member}/merge`, { into: change.into }];
    case 'draw':
      return ['PUT', '/evening', change.evening];
    case 'count':
      return ['PATCH', `/games/${change.game}`, { counts: change.counts }];
    case 'reseat':
      return ['PATCH', `/games/${change.game}`, { members: change.members }];
    case 'undo':
      return ['PATCH', `/log/${change.entry}`, { undone: change.undone }];
    case 'edit':
      return ['PATCH', '', { name: change.name, rules: change.rules }];
    case 'invite':
      return ['POST', '/invitation', change];
  }
}

function queryOf({ from, to }: Period, filter: GameFilter = {}): string {
  // An open end is no date, and its JSON is null.
  const given = { from: new Date(from).toJSON(), to: new Date(to).toJSON(), ...filter, won: filter.won && 1 };
  return `?${new URLSearchParams(Object.entries(given).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])))}`;
}

/** The requests about one club, from a person or, with no token, from anyone. */
export class ClubApi {
  readonly url: string;
  readonly #token: string | null;

  constructor(server: string, id: string, token: string | null = null) {
    this.url = `${server}api/clubs/${encodeURIComponent(id)}`;
    this.#token = token;
  }

  /** Gives the club's id. */
  static async create(server: string, token: string, club: NewClub): Promise<string> {
    return JSON.parse(await request(`${server}api/clubs`, 'POST', bearer(token), club)).id;
  }

  /** The ids of the clubs that a person keeps. */
  static async keptBy(server: string, token: string): Promise<string[]> {
    const { clubs } = JSON.parse(await request(`${server}api/clubs`, 'GET', bearer(token)));
    return clubs.map(({ id }: { id: string }) => id);
  }

  info(): Promise<ClubInfo> {
    return this.#call('GET', '');
  }

  async standings(period: Period = ALL_TIME): Promise<Standing[]> {
    return (await this.#call<{ standings: Standing[] }>('GET', `/standings${queryOf(period)}`)).standings;
  }

  async record(member: string, period: Period): Promise<MemberRecord | null> {
    const path = `/members/${encodeURIComponent(member)}${queryOf(period)}`;
    return (await this.#call<{ record: MemberRecord | null }>('GET', path)).record;
  }

  /** The newest `wanted` games, or somewhat more, and how many there are in all. */
  async games(period: Period, filter: GameFilter, wanted: number): Promise<{ games: ClubGame[]; count: number }> {
    const byId = new Map<string, ClubGame>();
    for (let skip = 0; ; ) {
      const path = `/games${queryOf(period, { ...filter, skip })}`;
      const { games, count } = await this.#call<{ games: ClubGame[]; count: number }>('GET', path);
      for (const game of games) byId.set(game.id, game);
      skip += games.length;
      if (games.length === 0 || skip >= Math.min(count, wanted)) return { games: [...byId.values()], count };
    }
  }

  game(id: string): Promise<WholeGame> {
    return this.#call('GET', `/games/${encodeURIComponent(id)}`);
  }

  /** The newest first. */
  async log(): Promise<LogEntry[]> {
    return (await this.#call<{ log: LogEntry[] }>('GET', '/log')).log;
  }

  /** The version of a game that an entry of the log holds. */
  version(entry: string): Promise<Version> {
    return this.#call('GET', `/log/${encodeURIComponent(entry)}/version`);
  }

  accept(invitation: string, name: string | null): Promise<void> {
    return this.#call('POST', '/keepers', { invitation, name });
  }

  makeOrganiser(keeper: number): Promise<void> {
    return this.#call('PATCH', `/keepers/${keeper}`, { role: 'organiser' });
  }

  /** The server makes a change with one `id` only once. */
  async change(id: string, change: ClubChange): Promise<Receipt> {
    const [method, path, body] = requestFor(change);
    return (await this.#call<{ receipt: Receipt }>(method, `${path}?change=${id}`, body)).receipt;
  }

  /** Where the copies have forked, `choice` says which the club is to keep. */
  sendGame(id: string, version: Version, choice?: { keeps: 'sent' | 'club'; id: string }): Promise<SentGame> {
    const query = choice ? `?change=${choice.id}` : '';
    return this.#call('PUT', `/games/${id}${query}`, { ...version, choice: choice?.keeps });
  }

  importPart(part: Partial<ClubFile>): Promise<void> {
    return this.#call('POST', '/imports', part);
  }

  async #call<T>(method: string, path: string, body?: object): Promise<T> {
    return JSON.parse(await request(this.url + path, method, bearer(this.#token), body));
  }
}
