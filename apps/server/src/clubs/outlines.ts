import { isWithin, type Period } from '@zilch-dice/engine/library';
import type { ClubGame } from '@zilch-dice/protocol';
import type { ClubGames } from '../storage/club-games.js';

/** How many games stay in memory, over all clubs. That is about 30 MB. */
const MOST_HELD = 40_000;
/** Fewer games than this are read from the disk quickly enough. */
const LEAST_HELD = 1000;

interface Held {
  readonly period: Period;
  readonly games: Map<string, ClubGame>;
  /** The ids of the games that have been written since they were read. */
  readonly changed: Set<string>;
}

/** Clubs' games by period. The longest list that a large club last asked for stays in memory. */
export class Outlines {
  readonly #stored: ClubGames;
  /** The least recently used comes first. */
  readonly #held = new Map<string, Held>();
  readonly #beingRead = new Map<Set<string>, string>();

  constructor(stored: ClubGames) {
    this.#stored = stored;
  }

  noteChange(clubId: string, gameId: string): void {
    this.#held.get(clubId)?.changed.add(gameId);
    for (const [changed, id] of this.#beingRead) if (id === clubId) changed.add(gameId);
  }

  /** The games begun in a period, the oldest first. */
  async within(clubId: string, period: Period): Promise<ClubGame[]> {
    const known = this.#held.get(clubId);
    const held =
      known && known.period.from <= period.from && known.period.to >= period.to
        ? known
        : await this.#read(clubId, period);
    for (const id of held.changed) {
      const game = this.#stored.find(clubId, id);
      if (game) held.games.set(id, game);
    }
    held.changed.clear();
    if (held.games.size >= Math.max(LEAST_HELD, known?.games.size ?? 0)) this.#hold(clubId, held);
    return [...held.games.values()]
      .filter(({ startedAt }) => isWithin(period, startedAt))
      .sort((a, b) => a.startedAt - b.startedAt);
  }

  forget(clubId: string): void {
    this.#held.delete(clubId);
  }

  async #read(clubId: string, period: Period): Promise<Held> {
    const changed = new Set<string>();
    this.#beingRead.set(changed, clubId);
    const games = await this.#stored.within(clubId, period).finally(() => this.#beingRead.delete(changed));
    return { period, games: new Map(games.map((game) => [game.id, game])), changed };
  }

  #hold(clubId: string, held: Held): void {
    this.#held.delete(clubId);
    this.#held.set(clubId, held);
    let size = [...this.#held.values()].reduce((sum, { games }) => sum + games.size, 0);
    for (const [id, { games }] of this.#held) {
      if (size <= MOST_HELD) return;
      size -= games.size;
      this.#held.delete(id);
    }
  }
}
