import { cached } from '../base/cached.js';
import { hasOwnDice } from '../play/turn.js';
import type { Rules } from '../rules/rules.js';
import type { Aliases } from './aliases.js';
import type { DailyNotes } from './daily-notes.js';
import { type Identity, identitiesIn } from './identities.js';
import { gamesOnRecord, isWin, personKey } from './own-games.js';
import { type StandingsRow, standingsOf } from './standings.js';
import type { GameSummary } from './summary.js';
import { type Appearance, type Tally, tally } from './tally.js';

/** The games that two players both sat in. The rest were won by somebody else, or by both. */
export interface Rivalry {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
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
  aliases?: Aliases,
): PersonRecord<Game>[] {
  const counted = gamesOnRecord(games, notes);
  const identityAt = identitiesIn(counted, you, aliases);
  const people = counted.flatMap((game) =>
    game.players.flatMap((_, seat) => (identityAt(game, seat).isNobody ? [] : [{ game, seat }])),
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

/** The standings of the people who have a record in these games, under all rules and dice. It takes what `recordsOf` does. */
export function standingsHere<Game extends GameSummary>(
  games: readonly Game[],
  notes: DailyNotes = {},
  you?: string,
  aliases?: Aliases,
): StandingsRow<Game>[] {
  const counted = gamesOnRecord(games, notes);
  const identityAt = identitiesIn(counted, you, aliases);
  return standingsOf(counted, (game, seat) => {
    const { name, isNobody } = identityAt(game, seat);
    return isNobody ? null : { id: personKey(name), name };
  });
}

/** The items that share each key, after the last of them. The largest group comes first. */
function groups<T>(items: readonly T[], keyOf: (item: T) => string): [last: T, all: T[]][] {
  const byKey = new Map<string, T[]>();
  for (const item of items) {
    cached(byKey, keyOf(item), () => []).push(item);
  }
  return [...byKey.values()].sort((a, b) => b.length - a.length).map((group) => [group.at(-1) as T, group]);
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
