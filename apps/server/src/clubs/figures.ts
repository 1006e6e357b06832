// What a club's games add up to over a period.
import { highlightsOf, isContest, isWin, type Period } from '@zilch-dice/engine/library';
import {
  apiError,
  asStanding,
  type ClubGame,
  type ClubInfo,
  clubStandings,
  type MemberRecord,
  memberAt,
  membersById,
  type Standing,
  toldApart,
} from '@zilch-dice/protocol';
import type { StoredClub } from '../storage/club-records.js';
import { type Clubs, seatingIn } from './clubs.js';

/** With a `member`, only the games behind their figures: all of them, those `against` another, or those that they `won`. */
export interface GameQuery extends Period {
  readonly member?: string;
  readonly against?: string;
  readonly won: boolean;
  readonly skip: number;
}

const GAMES_LISTED = 100;

function rollOf({ details: { members, merged } }: StoredClub): Pick<ClubInfo, 'members' | 'merged'> {
  return { members: toldApart(members), merged };
}

function fromGames<T>(
  clubs: Clubs,
  club: StoredClub,
  question: [string, Period, ...unknown[]],
  answer: (games: ClubGame[]) => T,
): Promise<T> {
  return clubs.read(club, JSON.stringify(question), async () =>
    answer(await clubs.outlines.within(club.id, question[1])),
  );
}

export function standingsIn(clubs: Clubs, club: StoredClub, period: Period): Promise<Standing[]> {
  return fromGames(clubs, club, ['standings', period], (games) => clubStandings(games, rollOf(club)).map(asStanding));
}

/** Null for a member with no game that counts. */
export function recordIn(clubs: Clubs, club: StoredClub, period: Period, id: string): Promise<MemberRecord | null> {
  const member = membersById(club.details).get(id);
  if (!member) throw apiError('notInClub');
  return fromGames(clubs, club, ['record', period, id], (games) => {
    const row = clubStandings(games, rollOf(club)).find((it) => it.id === member.id);
    if (!row) return null;
    const { rivals, bestGame, bestTurn } = highlightsOf(row, memberAt(rollOf(club)));
    return {
      ...asStanding(row),
      rivals,
      bestGame: { ...bestGame, game: bestGame.game.id },
      bestTurnGame: bestTurn.game.id,
    };
  });
}

/** A page of games, the newest first, and how many there are. */
export function gamesIn(
  clubs: Clubs,
  club: StoredClub,
  query: GameQuery,
): Promise<{ games: ClubGame[]; count: number }> {
  const [byId, seating] = [membersById(club.details), seatingIn(club.details)];
  const seatOf = ({ members }: ClubGame, id: string): number =>
    members.findIndex((it) => it !== null && byId.get(it) === byId.get(id));
  const isWanted = (game: ClubGame): boolean => {
    if (query.member === undefined) return true;
    const seat = seatOf(game, query.member);
    if (seat === -1 || !game.counts || !isContest(game)) return false;
    return (!query.won || isWin(game, seat)) && (query.against === undefined || seatOf(game, query.against) !== -1);
  };
  return fromGames(clubs, club, ['games', query], (games) => {
    const wanted = games.filter(isWanted).reverse();
    const page = wanted.slice(query.skip, query.skip + GAMES_LISTED);
    return { games: page.map((game) => ({ ...game, members: seating(game.members) })), count: wanted.length };
  });
}
