import { openGame, type ZilchGame } from '@zilch-dice/engine';
import { kinshipOf } from '@zilch-dice/engine/library';
import {
  ApiError,
  apiError,
  type ClubInfo,
  isKept,
  membersById,
  type Receipt,
  type Seating,
} from '@zilch-dice/protocol';
import type { Me } from '../me.js';
import { ifRefused } from '../request.js';
import { ClubApi, type ClubChange } from './club-api.js';
import {
  type ChangeNote,
  type ClubNotes,
  clubAsKnown,
  type GameNote,
  randomId,
  randomSecret,
  type SavedSeats,
  seatingOf,
  seatNotes,
  stampOf,
} from './club-notes.js';

/** How many answered changes a device remembers, in case the server loses them. */
const CHANGES_REMEMBERED = 500;

export interface HeldGame {
  readonly text: string;
  /** Changes with every write. */
  readonly revision: number;
}

/** Where a device keeps one club's notes, and its games. Another tab may change them at any time. */
export interface ClubShelf {
  read(): ClubNotes | null;
  write(notes: ClubNotes): void;
  /** Undefined for a game that is not there. */
  revisions(keys: readonly string[]): Promise<readonly (number | undefined)[]>;
  load(key: string): Promise<HeldGame | undefined>;
  /** Puts the club's copy in place of the one with this revision. Gives the new revision, or null if it has moved on. */
  replace(key: string, revision: number, game: ZilchGame): Promise<number | null>;
}

/** Whether a refusal is about the thing that was sent, so that sending it again as it is would be no use. */
function isFinal(error: unknown): error is ApiError {
  if (!(error instanceof ApiError)) return false;
  return [400, 409, 413].includes(error.status) || ['notInClub', 'notOrganiser'].includes(error.reason);
}

/**
 * A club as one device has it. Games and changes are kept first and sent when they can be. Each answer's receipt is kept,
 * so that whatever a restored server has lost is sent again. A method that needs the server throws if it is not reached.
 */
export class DeviceClub {
  readonly id: string;
  readonly #me: Me;
  readonly #shelf: ClubShelf;
  #last: Promise<unknown> = Promise.resolve();

  constructor(me: Me, id: string, shelf: ClubShelf) {
    this.id = id;
    this.#me = me;
    this.#shelf = shelf;
  }

  get api(): ClubApi {
    return new ClubApi(this.#me.server, this.id, this.#me.token);
  }

  /** Null until the server has answered once. */
  get notes(): ClubNotes | null {
    return this.#shelf.read();
  }

  /** Reads the club, and sends all that it lacks. `key` is given once, by the device that has just made the club. */
  sync(key?: string): Promise<void> {
    return this.#inTurn(() => this.#sync(key));
  }

  /** Sends what is new here. It reads the club only if the server has restarted, or no longer knows this keeper. */
  send(): Promise<void> {
    return this.#inTurn(async () => {
      const receipts = await this.#sendDue([], false).catch(ifRefused([401, 403, 404], null));
      const isKnownRun = ({ run }: Receipt): boolean => this.notes?.info.receipts.some((it) => it.run === run) === true;
      if (!receipts?.every(isKnownRun)) await this.#sync();
    });
  }

  /** Keeps a change for the next `send`. */
  queue(change: ClubChange): void {
    this.#noteChange({ id: randomId(), change, receipt: null });
  }

  /** Makes a change now, after all that is waiting. */
  make(change: ClubChange): Promise<void> {
    return this.#make(() => change);
  }

  /** It names the link that it replaces, so that sending it again cannot bring it back over a newer one. */
  replaceInvitation(dropKeepers: boolean): Promise<void> {
    const invitation = randomSecret();
    return this.#make(() => ({ type: 'invite', invitation, replaces: this.notes?.info.invitation ?? '', dropKeepers }));
  }

  noteKeepersSeen(): void {
    this.#update(() => ({ areKeepersBack: false }));
  }

  /** Makes a game on this device one of the club's, or says afresh who sat in it. */
  hold(id: string, key: string, saved: SavedSeats, members: Seating): void {
    const others = (games: readonly GameNote[]): GameNote[] => games.filter((note) => note.id !== id);
    const note = { id, key, seats: seatNotes(saved, members), sent: null, refused: null };
    this.#update(({ games }) => ({ games: [...others(games), note] }));
  }

  /** The game stays on this device, and is no longer sent. */
  release(id: string): void {
    this.#update(({ games }) => ({ games: games.filter((note) => note.id !== id) }));
  }

  /** The games that the club does not have as they are here. */
  async waiting(): Promise<{ note: GameNote; isRefused: boolean }[]> {
    const games = this.notes?.games ?? [];
    const revisions = await this.#shelf.revisions(games.map(({ key }) => key));
    return games.flatMap((note, at) => {
      const stamp = revisions[at] === undefined ? undefined : stampOf(note, revisions[at]);
      return stamp === undefined || stamp === note.sent?.stamp
        ? []
        : { note, isRefused: stamp === note.refused?.stamp };
    });
  }

  /** Brings a game that is held here up to the club's copy, if that is later. */
  pull(id: string): Promise<void> {
    return this.#inTurn(() => this.#pull(id));
  }

  /** Settles a fork. The club's log keeps the version that is not chosen, and this device takes the one that is. */
  choose(id: string, keeps: 'sent' | 'club'): Promise<void> {
    return this.#inTurn(async () => {
      const [note, held] = await this.#held(id);
      if (!note || !held) return;
      await this.api.sendGame(id, this.#versionOf(note, held), { keeps, id: randomId() });
      await this.#pull(id, held.revision);
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#last.then(work);
    this.#last = done.catch(() => undefined);
    return done;
  }

  #make(changeNow: () => ClubChange): Promise<void> {
    return this.#inTurn(async () => {
      await this.#sync();
      const [id, change] = [randomId(), changeNow()];
      this.#noteChange({ id, change, receipt: await this.api.change(id, change) });
      await this.#refresh();
    });
  }

  #update(change: (notes: ClubNotes) => Partial<ClubNotes>): void {
    const { notes } = this;
    if (notes) this.#shelf.write({ ...notes, ...change(notes) });
  }

  #updateGame(id: string, change: Partial<GameNote>): void {
    this.#update(({ games }) => ({ games: games.map((note) => (note.id === id ? { ...note, ...change } : note)) }));
  }

  #noteChange(note: ChangeNote): void {
    const isReplaced = ({ change }: ChangeNote): boolean => change.type === 'draw' && note.change.type === 'draw';
    this.#update(({ changes }) => {
      const all = [...changes.filter((it) => !isReplaced(it)), note];
      return { changes: all.filter(({ receipt }, at) => !receipt || at >= all.length - CHANGES_REMEMBERED) };
    });
  }

  async #held(id: string): Promise<[GameNote?, HeldGame?]> {
    const note = this.notes?.games.find((it) => it.id === id);
    return [note, note && (await this.#shelf.load(note.key))];
  }

  #versionOf(note: GameNote, { text }: HeldGame): { game: SavedSeats; members: Seating } {
    const game: SavedSeats = JSON.parse(text);
    return { game, members: this.notes ? seatingOf(clubAsKnown(this.notes), note.seats, game) : [] };
  }

  async #sync(key?: string): Promise<void> {
    const lost = await this.#refresh(key);
    if ((await this.#sendDue(lost, true)).length > 0) await this.#refresh();
  }

  /** A token that the server has lost reads as anyone does. */
  async #read(): Promise<ClubInfo> {
    return (await this.api.info().catch(ifRefused([401], null))) ?? new ClubApi(this.#me.server, this.id).info();
  }

  /** Reads the club. If the server has lost it, or this keeper, they are first made again. */
  async #readOrRestore(known: ClubNotes | null): Promise<ClubInfo> {
    if (!known?.info.invitation) return this.#read();
    const { name, rules, invitation, keepers, yourNumber, receipts } = known.info;
    const keeper = keepers.find(({ number }) => number === yourNumber)?.name ?? null;
    const info = await this.#read().catch(ifRefused([404], null));
    if (info && (info.you || isKept(info, receipts.at(-1) as Receipt))) return info;
    if (!info && !known.key) throw apiError('noClub');
    const token = await this.#me.ensure();
    if (info) await this.api.accept(invitation, keeper).catch(ifRefused([401], null));
    else await ClubApi.create(this.#me.server, token, { name, rules, keeper, key: known.key as string, invitation });
    return this.#read();
  }

  /** Gives the ids of the changes that the server has lost. The games that it has lost become unsent. */
  async #refresh(key?: string): Promise<string[]> {
    const before = this.notes;
    const info = await this.#readOrRestore(before);
    const { changes = [], games = [], ...notes } = this.notes ?? { key: null };
    const isLost = (receipt?: Receipt | null): boolean => Boolean(receipt) && !isKept(info, receipt as Receipt);
    // This device's games may seat members whom another device added.
    const byId = membersById(info);
    const ownAdding = (id: string): ChangeNote | undefined =>
      changes.find(({ change }) => change.type === 'add' && change.member === id);
    // They go back in their old order, which decides how namesakes are numbered.
    const missing = (before?.info.you ? [...before.info.members, ...before.info.merged] : [])
      .filter(({ id }) => !byId.has(id))
      .map(
        ({ id, name }): ChangeNote =>
          ownAdding(id) ?? { id: randomId(), change: { type: 'add', member: id, name }, receipt: null },
      );
    // Keepers are not dropped again unasked, since they may hold games that the server has lost, or have been let back in.
    const isLostDrop = ({ change, receipt }: ChangeNote): boolean =>
      change.type === 'invite' && change.dropKeepers && isLost(receipt);
    const withoutDrop = (note: ChangeNote): ChangeNote =>
      isLostDrop(note) ? { ...note, change: { ...note.change, dropKeepers: false } as ClubChange } : note;
    this.#shelf.write({
      ...notes,
      ...(changes.some(isLostDrop) && { areKeepersBack: true }),
      info,
      key: key ?? notes.key,
      changes: [...new Set([...missing, ...changes])].map(withoutDrop),
      games: games.map((note) => (isLost(note.sent?.receipt) ? { ...note, sent: null } : note)),
    });
    return changes.filter(({ receipt }) => isLost(receipt)).map(({ id }) => id);
  }

  /** Members go first, since games name them, and then the games, since the other changes may name those. */
  async #sendDue(lost: readonly string[], retriesRefused: boolean): Promise<Receipt[]> {
    if (!this.notes?.info.you) return [];
    const due = this.notes.changes.filter(({ id, receipt }) => !receipt || lost.includes(id));
    const receipts: (Receipt | null)[] = [];
    for (const note of due.filter(({ change }) => change.type === 'add')) receipts.push(await this.#sendChange(note));
    for (const { note, isRefused } of await this.waiting())
      if (retriesRefused || !isRefused) receipts.push(await this.#sendGame(note.id));
    for (const note of due.filter(({ change }) => change.type !== 'add')) receipts.push(await this.#sendChange(note));
    return receipts.filter((receipt) => receipt !== null);
  }

  /** A change that is refused is dropped, unless it is about something that another device has yet to send again. */
  async #sendChange({ id, change, receipt: old }: ChangeNote): Promise<Receipt | null> {
    const { info } = this.notes as ClubNotes;
    // Adding a member again would undo a later renaming.
    const isDone = change.type === 'add' && membersById(info).has(change.member);
    const receipt = isDone
      ? (info.receipts.at(-1) as Receipt)
      : await this.api.change(id, change).catch((error: unknown) => {
          if (!isFinal(error)) throw error;
          return error.reason === 'notInClub' ? old : null;
        });
    const answered = (note: ChangeNote): ChangeNote[] =>
      note.id !== id ? [note] : receipt ? [{ ...note, receipt }] : [];
    this.#update(({ changes }) => ({ changes: changes.flatMap(answered) }));
    return receipt === old ? null : receipt;
  }

  async #sendGame(id: string): Promise<Receipt | null> {
    const [note, held] = await this.#held(id);
    if (!note || !held) return null;
    const stamp = stampOf(note, held.revision);
    try {
      const { copy, receipt } = await this.api.sendGame(id, this.#versionOf(note, held));
      this.#updateGame(id, { sent: { stamp, receipt }, refused: null });
      if (copy === 'earlier') await this.#pull(id);
      return receipt;
    } catch (error) {
      if (!isFinal(error)) throw error;
      this.#updateGame(id, { refused: { ...error.toJSON(), stamp } });
      return null;
    }
  }

  /** The copy with the revision `givenUp` has been chosen against, and is replaced however it stands to the club's. */
  async #pull(id: string, givenUp?: number): Promise<void> {
    const theirs = await this.api.game(id).catch(ifRefused([404], null));
    const [note, held] = await this.#held(id);
    if (!theirs || !note || !held) return;
    const [game, own] = [openGame(JSON.stringify(theirs.game)), openGame(held.text)];
    const kinship = held.revision === givenUp ? 'later' : kinshipOf(game, own);
    // The club has less than this device, or another way: sending the game says which.
    if (kinship !== 'later' && kinship !== 'same') return this.#updateGame(id, { sent: null });
    // Who sat where may have been changed here, and be yet to be sent.
    if (kinship === 'same' && !note.sent) return;
    game.ownSeats = own.ownSeats;
    const revision = kinship === 'later' ? await this.#shelf.replace(note.key, held.revision, game) : held.revision;
    if (revision === null) return;
    const seats = seatNotes(theirs.game as SavedSeats, theirs.members);
    this.#updateGame(id, {
      seats,
      sent: { stamp: stampOf({ seats }, revision), receipt: theirs.receipt },
      refused: null,
    });
  }
}
