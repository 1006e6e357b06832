import { batch, signal } from '@preact/signals';
import { type ClubApi, type DeviceClub, followClub } from '@zilch-dice/client/internal';
import { isWithin, type Period } from '@zilch-dice/engine/library';
import { type ClubGame, type ClubInfo, clubLink, type GameNews } from '@zilch-dice/protocol';
import * as v from 'valibot';
import { clubOn, knownClub } from '../../data/clubs/device-clubs.js';
import { latestOf } from '../../data/clubs/latest.js';
import { keepSending, keepUp } from '../../data/clubs/sending.js';
import { serverForOthers } from '../../data/online/server.js';
import { CLUB_TONIGHT, lastClub } from '../../data/storage/club-notes.js';
import { type Preference, preference } from '../../data/storage/local.js';
import { attemptAsync } from '../../platform/attempt.js';
import { thisHour } from '../../platform/today.js';
import { periodOf, type Span } from '../../ui/spans.js';

/** What a page of a club is given. */
export interface ClubProps {
  readonly visit: ClubVisit;
  readonly club: ClubInfo;
}

const storedGames = v.array(
  v.custom<ClubGame>((it) => v.is(v.object({ id: v.string(), players: v.array(v.unknown()) }), it)),
);

/** A club while one of its pages is open: it follows the server, and remembers which period is being looked at. */
export class ClubVisit {
  readonly id: string;
  readonly device: DeviceClub;
  /** Undefined until the stream has opened or failed. */
  readonly isLive = signal<boolean | undefined>(undefined);
  /** Rises whenever anything but a game in play may have changed. */
  readonly changes = signal(0);
  /** By id, the games that have changed since the club was last read afresh. */
  readonly heard = signal<ReadonlyMap<string, ClubGame>>(new Map());
  /** Null until one is chosen. */
  readonly span = signal<Span | null>(null);
  /** An instant in each earlier evening or year that has been stepped back to, the one on show last. */
  readonly steps = signal<readonly number[]>([]);
  readonly #tonight: Preference<ClubGame[]>;
  #reads = 0;

  constructor(id: string) {
    this.id = id;
    this.device = clubOn(id);
    this.#tonight = preference(CLUB_TONIGHT + id, storedGames, []);
  }

  get api(): ClubApi {
    return this.device.api;
  }

  get evening(): Period {
    return periodOf('tonight', thisHour.value);
  }

  /** The server's games of this evening, as far as they are known. */
  get tonight(): ClubGame[] {
    return this.#tonight.value.filter(({ startedAt }) => isWithin(this.evening, startedAt));
  }

  /** The route of one of its pages. */
  path(...page: string[]): string {
    return ['club', this.id, ...page].join('/');
  }

  link(invitation?: string): string {
    return clubLink({ server: serverForOthers(), id: this.id }, invitation);
  }

  /** Follows the club, until the function that it returns is called. */
  open(): () => void {
    keepSending();
    lastClub.value = { id: this.id, at: Date.now() };
    return followClub(this.api, {
      club: () => void this.#readAfresh(),
      game: (news) => this.#hear(news),
      lost: () => {
        // The stream does not say why it failed, and a request does.
        void keepUp(this.id, 'sync');
        this.isLive.value = false;
      },
    });
  }

  async #readAfresh(): Promise<void> {
    const read = ++this.#reads;
    batch(() => {
      this.isLive.value = true;
      this.heard.value = new Map();
      this.changes.value++;
    });
    const [{ value }] = await Promise.all([
      attemptAsync(() => this.api.games(this.evening, {}, Number.POSITIVE_INFINITY)),
      keepUp(this.id, 'sync'),
    ]);
    if (value && read === this.#reads) this.#setTonight(value.games);
  }

  #hear({ game, ranks }: GameNews): void {
    batch(() => {
      this.heard.value = new Map(this.heard.peek()).set(game.id, game);
      this.#setTonight(this.tonight);
      if (ranks) this.changes.value++;
    });
  }

  #setTonight(listed: readonly ClubGame[]): void {
    const heard = [...this.heard.peek().values()].filter(({ startedAt }) => isWithin(this.evening, startedAt));
    if (knownClub(this.id)) this.#tonight.value = latestOf([...listed, ...heard]);
  }
}
