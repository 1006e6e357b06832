// Who is ahead of whom over some games.
import { cached } from '../base/cached.js';
import type { GameResult } from './summary.js';
import { type Appearance, isContest, type Tally, tally } from './tally.js';

/** Someone who is ranked. `id` is the same in all their games. */
export interface Contender {
  readonly id: string;
  readonly name: string;
}

export interface StandingsRow<Game> extends Contender, Tally {
  readonly ahead: number;
  /** From 1. People who are level in wins and in `ahead` share one. */
  readonly place: number;
  /** The games behind the figures, in the order that they were given. */
  readonly appearances: readonly Appearance<Game>[];
}

/**
 * By wins, then by `ahead`, then by name, over the games that are contests. A seat with no contender, such as a
 * computer's or a guest's, is only a rival. Each person has the name of their last game.
 */
export function standingsOf<Game extends GameResult>(
  games: readonly Game[],
  contenderAt: (game: Game, seat: number) => Contender | null,
): StandingsRow<Game>[] {
  const people = new Map<string, { name: string; appearances: Appearance<Game>[] }>();
  for (const game of games.filter(isContest)) {
    for (let seat = 0; seat < game.players.length; seat++) {
      const contender = contenderAt(game, seat);
      if (!contender) continue;
      const person = cached(people, contender.id, () => ({ name: '', appearances: [] }));
      person.name = contender.name;
      person.appearances.push({ game, seat });
    }
  }
  const rows = [...people].map(([id, person]) => {
    const figures = tally(person.appearances, true);
    return { id, ...person, ...figures, ahead: figures.ahead ?? 0 };
  });
  type Row = (typeof rows)[number];
  const byMerit = (a: Row, b: Row): number => b.wins - a.wins || b.ahead - a.ahead;
  rows.sort((a, b) => byMerit(a, b) || a.name.localeCompare(b.name, 'en'));
  return rows.map((row) => ({ ...row, place: 1 + rows.findIndex((other) => byMerit(other, row) === 0) }));
}

/** Those in first place. Nobody is champion with no win, or where nobody else is ranked. */
export function championsOf<Row extends Pick<StandingsRow<unknown>, 'place' | 'wins'>>(rows: readonly Row[]): Row[] {
  return rows.length > 1 ? rows.filter(({ place, wins }) => place === 1 && wins > 0) : [];
}
