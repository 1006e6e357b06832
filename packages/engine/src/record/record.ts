import { Human } from '../players/human.js';
import { isPerson } from '../players/kinds.js';
import type { Rules } from '../rules/rules.js';
import type { GameSummary, SeatSummary } from './summary.js';

export interface Tally {
  readonly games: number;
  /** A shared win counts. */
  readonly wins: number;
  readonly turns: number;
  /** A zilch is a turn of 0. */
  readonly pointsPerTurn: number;
  readonly bestTurn: number;
  readonly zilchRate: number;
}

/** The games that two players both sat in. The rest were won by somebody else, or by both. */
export interface Rivalry {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
}

/** One person's seat in one game. */
export interface Appearance<Game> {
  readonly game: Game;
  readonly seat: number;
}

export interface RulesRecord<Game> extends Tally {
  readonly rules: Rules;
  readonly opponents: readonly Rivalry[];
  /** In the order that the games were given. */
  readonly appearances: readonly Appearance<Game>[];
}

export interface PersonRecord<Game> extends Tally {
  readonly name: string;
  /** Figures under different rules cannot be compared, so each set has its own. The most played comes first. */
  readonly byRules: readonly RulesRecord<Game>[];
}

/** Each person's record over the games that are finished. Names that differ only in case are one person. */
export function recordsOf<Game extends GameSummary>(games: readonly Game[]): PersonRecord<Game>[] {
  const people = games
    .filter(({ isOver }) => isOver)
    .flatMap((game) => game.players.flatMap((player, seat) => (isPerson(player) ? [{ game, seat }] : [])));
  const rulesKeys = new Map(games.map(({ rules }) => [rules, JSON.stringify({ ...rules, name: '' })]));
  return groups(people, (appearance) => seatOf(appearance).name.toLowerCase()).map(([latest, all]) => ({
    name: seatOf(latest).name,
    ...tally(all),
    byRules: groups(all, ({ game }) => rulesKeys.get(game.rules) ?? '').map(([{ game }, appearances]) => ({
      rules: game.rules,
      ...tally(appearances),
      opponents: rivalries(appearances),
      appearances,
    })),
  }));
}

function seatOf({ game, seat }: Appearance<GameSummary>): SeatSummary {
  return game.players[seat] as SeatSummary;
}

/** The items that share each key, after the last of them. The largest group comes first. */
function groups<T>(items: readonly T[], keyOf: (item: T) => string): [last: T, all: T[]][] {
  const byKey = new Map<string, T[]>();
  for (const item of items) {
    const group = byKey.get(keyOf(item)) ?? [];
    group.push(item);
    byKey.set(keyOf(item), group);
  }
  return [...byKey.values()].sort((a, b) => b.length - a.length).map((group) => [group.at(-1) as T, group]);
}

function tally(appearances: readonly Appearance<GameSummary>[]): Tally {
  const lifetime = new Human('Lifetime');
  let [wins, turns, zilches, bestTurn] = [0, 0, 0, 0];
  for (const seat of appearances.map(seatOf)) {
    lifetime.add(seat.banked);
    wins += Number(seat.won);
    turns += seat.turns;
    zilches += seat.zilches;
    bestTurn = Math.max(bestTurn, seat.bestTurn);
  }
  const perTurn = (amount: number): number => (turns === 0 ? 0 : amount / turns);
  const games = appearances.length;
  return { games, wins, turns, pointsPerTurn: perTurn(lifetime.total), bestTurn, zilchRate: perTurn(zilches) };
}

function rivalries(appearances: readonly Appearance<GameSummary>[]): Rivalry[] {
  const meetings = appearances.flatMap((appearance) =>
    appearance.game.players.toSpliced(appearance.seat, 1).map((rival) => ({ me: seatOf(appearance), rival })),
  );
  return groups(meetings, ({ rival }) => rival.name.toLowerCase()).map(([{ rival }, all]) => ({
    name: rival.name,
    games: all.length,
    wins: all.filter(({ me, rival }) => me.won && !rival.won).length,
    losses: all.filter(({ me, rival }) => rival.won && !me.won).length,
  }));
}
