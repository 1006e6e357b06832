import { cached } from '../base/cached.js';
import { hasOwnDice } from '../play/turn.js';
import { isPerson } from '../players/kinds.js';
import type { Rules } from '../rules/rules.js';
import type { DailyNotes } from './daily-notes.js';
import { type Identity, identitiesIn } from './identities.js';
import { gamesOnRecord, isWin, personKey } from './own-games.js';
import type { GameSummary, SeatSummary } from './summary.js';

export interface Tally {
  readonly games: number;
  /** A shared win counts. */
  readonly wins: number;
  readonly turns: number;
  /** A zilch is a turn of 0, and penalties are not counted. */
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
  /** Whether somebody had own dice in these games, which are never counted with the others. */
  readonly hasOwnDice: boolean;
  readonly opponents: readonly Rivalry[];
  /** In the order that the games were given. */
  readonly appearances: readonly Appearance<Game>[];
}

/** Its own figures are for the games in which everyone had ordinary dice. */
export interface PersonRecord<Game> extends Tally {
  readonly name: string;
  /** The other games, if there are any. */
  readonly withOwnDice: Tally | null;
  /** Figures under different rules cannot be compared, so each set has its own. The most played comes first. */
  readonly byRules: readonly RulesRecord<Game>[];
}

/**
 * Each person's record over the games that count. `notes` say which attempts at daily games those are. `you` is the name
 * of this device's own player: an online rival with a name of theirs is only an opponent, and has no record here.
 */
export function recordsOf<Game extends GameSummary>(
  games: readonly Game[],
  notes: DailyNotes = {},
  you?: string,
): PersonRecord<Game>[] {
  const counted = gamesOnRecord(games, notes);
  const identityAt = identitiesIn(counted, you);
  const people = counted.flatMap((game) =>
    game.players.flatMap((player, seat) =>
      isPerson(player) && !identityAt(game, seat).isNamesake ? [{ game, seat }] : [],
    ),
  );
  const rulesKeys = new Map(
    [...new Set(games.map(({ rules }) => rules))].map((rules) => [rules, JSON.stringify({ ...rules, name: '' })]),
  );
  return groups(people, ({ game, seat }) => personKey(identityAt(game, seat).name)).map(([latest, all]) => ({
    name: identityAt(latest.game, latest.seat).name,
    ...tally(all.filter(({ game }) => !hasOwnDice(game))),
    withOwnDice: all.some(({ game }) => hasOwnDice(game)) ? tally(all.filter(({ game }) => hasOwnDice(game))) : null,
    byRules: groups(all, ({ game }) => `${hasOwnDice(game)} ${rulesKeys.get(game.rules)}`).map(
      ([{ game }, appearances]) => ({
        rules: game.rules,
        hasOwnDice: hasOwnDice(game),
        ...tally(appearances),
        opponents: rivalries(appearances, identityAt),
        appearances,
      }),
    ),
  }));
}

function seatOf({ game, seat }: Appearance<GameSummary>): SeatSummary {
  return game.players[seat] as SeatSummary;
}

/** The items that share each key, after the last of them. The largest group comes first. */
function groups<T>(items: readonly T[], keyOf: (item: T) => string): [last: T, all: T[]][] {
  const byKey = new Map<string, T[]>();
  for (const item of items) {
    cached(byKey, keyOf(item), () => []).push(item);
  }
  return [...byKey.values()].sort((a, b) => b.length - a.length).map((group) => [group.at(-1) as T, group]);
}

function tally(appearances: readonly Appearance<GameSummary>[]): Tally {
  let [banked, wins, turns, zilches, bestTurn] = [0, 0, 0, 0, 0];
  for (const appearance of appearances) {
    const seat = seatOf(appearance);
    banked += seat.banked;
    wins += Number(isWin(appearance.game, appearance.seat));
    turns += seat.turns;
    zilches += seat.zilches;
    bestTurn = Math.max(bestTurn, seat.bestTurn);
  }
  const perTurn = (amount: number): number => (turns === 0 ? 0 : amount / turns);
  const games = appearances.length;
  return { games, wins, turns, pointsPerTurn: perTurn(banked), bestTurn, zilchRate: perTurn(zilches) };
}

function rivalries(
  appearances: readonly Appearance<GameSummary>[],
  identityAt: (game: GameSummary, seat: number) => Identity,
): Rivalry[] {
  const meetings = appearances.flatMap(({ game, seat }) =>
    game.players
      .map((_, rival) => ({ ...identityAt(game, rival), lead: Number(isWin(game, seat)) - Number(isWin(game, rival)) }))
      .toSpliced(seat, 1),
  );
  return groups(meetings, ({ name }) => personKey(name)).map(([{ name }, all]) => ({
    name,
    games: all.length,
    wins: all.filter(({ lead }) => lead > 0).length,
    losses: all.filter(({ lead }) => lead < 0).length,
  }));
}
