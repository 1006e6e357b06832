import type { Action, RulesInput } from '@zilch-dice/engine';
import type { TableInfo } from './protocol.js';

const TIMEOUT_MS = 15_000;

/** A refusal, whose message is fit to show. Its status is 0 if no Zilch server answered. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

async function request(url: string, method: string, token: string | null, body?: object): Promise<string> {
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(body && { 'Content-Type': 'application/json' }),
  };
  let refusal: { status: number; code: unknown; message: unknown } | undefined;
  try {
    const response = await fetch(url, {
      method,
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.headers.get('Content-Type')?.includes('json')) throw new Error('Not the API');
    if (response.ok) return await response.text();
    refusal = { ...(await response.json()), status: response.status };
  } catch {
    // A dropped connection, a time-out and a proxy's error page all mean the same to a player.
  }
  if (typeof refusal?.message === 'string') throw new ApiError(refusal.status, String(refusal.code), refusal.message);
  throw new ApiError(0, 'UNREACHABLE', `No Zilch server answered at ${new URL(url).host}.`);
}

/** The requests about one table, from one seat or, with no token, from someone watching. */
export class Api {
  readonly server: string;
  readonly id: string;
  readonly token: string | null;

  constructor(server: string, id: string, token: string | null = null) {
    this.server = server;
    this.id = id;
    this.token = token;
  }

  /** Opens a table, and gives its host's seat. */
  static async create(server: string, name: string, rules: RulesInput): Promise<Api> {
    const { id, token } = JSON.parse(await request(`${server}api/tables`, 'POST', null, { name, rules }));
    return new Api(server, id, token);
  }

  get url(): string {
    return `${this.server}api/tables/${encodeURIComponent(this.id)}`;
  }

  info(): Promise<TableInfo> {
    return this.#call('GET', '');
  }

  savedGame(): Promise<string> {
    return request(`${this.url}/game`, 'GET', this.token);
  }

  /** Gives the new seat. */
  join(name: string): Promise<Api> {
    return this.#takeSeat('/seats', { name });
  }

  /** Gives the seat that a transfer code stands for. */
  claim(code: string): Promise<Api> {
    return this.#takeSeat('/claims', { code });
  }

  /** Gives a code that moves this seat to another device. */
  async transferCode(): Promise<string> {
    return (await this.#call<{ code: string }>('POST', '/transfers')).code;
  }

  addComputer(kind: string): Promise<void> {
    return this.#call('POST', '/seats', { kind });
  }

  removeSeat(seat: number): Promise<void> {
    return this.#call('DELETE', `/seats/${seat}`);
  }

  start(): Promise<void> {
    return this.#call('POST', '/start');
  }

  act(index: number, action: Action): Promise<void> {
    return this.#call('POST', '/actions', { index, action });
  }

  skip(index: number): Promise<void> {
    return this.#call('POST', '/skip', { index });
  }

  ping(): Promise<void> {
    return this.#call('POST', '/presence');
  }

  /** Gives the id of the next table, at which every seat keeps its token. */
  async rematch(): Promise<string> {
    return (await this.#call<{ id: string }>('POST', '/rematch')).id;
  }

  async #takeSeat(path: string, body: object): Promise<Api> {
    return new Api(this.server, this.id, (await this.#call<{ token: string }>('POST', path, body)).token);
  }

  async #call<T>(method: string, path: string, body?: object): Promise<T> {
    return JSON.parse(await request(this.url + path, method, this.token, body));
  }
}
