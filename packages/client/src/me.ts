import type { DiceInput, RulesInput } from '@zilch-dice/engine';
import type { MyTable, MyTables, OwnName } from '@zilch-dice/protocol';
import { Api, type TableOptions } from './api.js';
import { bearer, checkRelease, ifRefused, type Reply, request, requestAgain } from './request.js';

/** Where a device keeps its tokens for one server, the main one first. Another tab may change them at any time. */
export interface TokenKeeper {
  read(): readonly string[];
  write(tokens: readonly string[]): void;
}

/** One person at one server. A token that the server does not know is kept, since a restored backup may know it. */
export class Me {
  readonly server: string;
  readonly #keeper: TokenKeeper;
  /** By token, the latest reply about its recent tables. */
  readonly #recent = new Map<string, Reply>();

  constructor(server: string, keeper: TokenKeeper) {
    this.server = server;
    this.#keeper = keeper;
  }

  /** The main token. */
  get token(): string | null {
    return this.#keeper.read()[0] ?? null;
  }

  /** Gives a main token that the server knows. A new one is kept before it is used, so no lost reply costs a seat. */
  async ensure(): Promise<string> {
    const known = this.token;
    if (known && (await this.#call('GET', 'me/devices', known).catch(ifRefused([401], null)))) return known;
    const { token } = await this.#call<{ token: string }>('POST', 'people', null);
    // Another call or tab may have made a person meanwhile, and taken a seat with it.
    if (this.token !== known) return this.ensure();
    this.#keeper.write([token, ...this.#keeper.read()]);
    return token;
  }

  /** Makes this device's other tokens one person with the main one. One that is playing against it stays apart. */
  async gather(): Promise<void> {
    if (this.#keeper.read().length < 2) return;
    const main = await this.ensure();
    for (const other of this.#keeper.read().filter((token) => token !== main)) {
      const isMerged = await this.#call('POST', 'me/merges', main, { token: other }).catch(ifRefused([401, 409], null));
      if (isMerged) this.#keeper.write(this.#keeper.read().filter((token) => token !== other));
    }
  }

  /** The tables of all this device's tokens. */
  all(): Promise<MyTables> {
    return this.#ofAllTokens((token) => request(`${this.server}api/me`, 'GET', bearer(token)));
  }

  /** As `all`, with only the latest finished tables. It is cheap enough to ask for again and again. */
  recent(): Promise<MyTables> {
    return this.#ofAllTokens(async (token) => {
      const reply = await requestAgain(`${this.server}api/me?recent=1`, bearer(token), this.#recent.get(token));
      this.#recent.set(token, reply);
      return reply.text;
    });
  }

  async tables(): Promise<readonly MyTable[]> {
    return (await this.all()).tables;
  }

  /** A table, with whichever token has a seat there or can take one back, or else with the main one. */
  async at(id: string): Promise<Api> {
    const apis = this.#keeper.read().map((token) => new Api(this.server, id, token));
    let former: Api | undefined;
    for (const api of apis.length > 1 ? apis : []) {
      const info = await api.info().catch(ifRefused([401, 404], null));
      if (info && info.you !== null) return api;
      if (info && info.formerSeat !== null) former ??= api;
    }
    return former ?? apis[0] ?? new Api(this.server, id);
  }

  async host(name: string, rules: RulesInput, options: TableOptions = {}): Promise<Api> {
    return Api.create(this.server, name, rules, { ...options, token: await this.ensure() });
  }

  /** Takes a seat, or gives the one that this device has there already. */
  async join(id: string, name: string, dice?: DiceInput, bot?: boolean): Promise<Api> {
    await this.ensure();
    return (await this.at(id)).join(name, dice, bot);
  }

  /** A code that links one more device, for a few minutes. */
  linkCode(): Promise<string> {
    return this.#newCode({});
  }

  /** A code that links any device at any time. It replaces the earlier one. */
  recoveryCode(): Promise<string> {
    return this.#newCode({ recovery: true });
  }

  /** Makes this device one person with whoever made the code. It is safe to try again. */
  async claim(code: string): Promise<void> {
    await this.#call('POST', 'me/claims', await this.ensure(), { code });
  }

  /** Gives the later of this device's name and that of the person's other devices, and leaves that one on the server. */
  async shareName(own: OwnName | null): Promise<OwnName | null> {
    const theirs = this.token && (await this.#call<{ name: OwnName | null }>('GET', 'me/name', this.token)).name;
    if (theirs && theirs.at >= (own?.at ?? 0)) return theirs;
    if (own && this.token) await this.#call('PUT', 'me/name', this.token, own);
    return own;
  }

  /** How many devices this person has. */
  async countDevices(): Promise<number> {
    return (await this.#call<{ count: number }>('GET', 'me/devices', this.token)).count;
  }

  /** Ends every other device's token, and every code, the recovery code included. */
  async forgetOtherDevices(): Promise<void> {
    await this.gather();
    await this.#forEachToken('DELETE', 'me/devices');
  }

  /** Takes what a browser's `PushSubscription` gives as JSON, or null for no more pushes to this device. */
  async setPush(subscription: object | null): Promise<void> {
    if (subscription) await this.ensure();
    await this.#forEachToken(subscription ? 'PUT' : 'DELETE', 'me/push', subscription ?? undefined);
  }

  /** Puts together what `read` gives for each token that the server knows. */
  async #ofAllTokens(read: (token: string) => Promise<string>): Promise<MyTables> {
    const all: MyTables[] = [];
    for (const token of this.#keeper.read()) {
      const text = await read(token).catch(ifRefused([401], null));
      if (text) all.push(JSON.parse(text));
    }
    for (const reply of all) checkRelease(this.server, reply);
    const byId = new Map(all.toReversed().flatMap(({ tables }) => tables.map((table) => [table.id, table] as const)));
    return {
      tables: [...byId.values()].sort((a, b) => b.movedAt - a.movedAt),
      finished: all.reduce((sum, { finished }) => sum + finished, 0),
      deeds: all.flatMap(({ deeds }) => deeds).sort((a, b) => a.at - b.at),
    };
  }

  async #newCode(body: object): Promise<string> {
    await this.gather();
    return (await this.#call<{ code: string }>('POST', 'me/links', await this.ensure(), body)).code;
  }

  async #forEachToken(method: string, path: string, body?: object): Promise<void> {
    for (const token of this.#keeper.read()) await this.#call(method, path, token, body).catch(ifRefused([401], null));
  }

  async #call<T = object>(method: string, path: string, token: string | null, body?: object): Promise<T> {
    return JSON.parse(await request(`${this.server}api/${path}`, method, bearer(token), body));
  }
}
