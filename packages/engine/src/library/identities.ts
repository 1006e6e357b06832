// Who sat in each seat of the games that make a record. Online, a name is not enough to tell.
import { LIMITS } from '../base/limits.js';
import { isPerson } from '../players/kinds.js';
import { type Aliases, mainName } from './aliases.js';
import { isSamePerson, personKey, seatsPlayedHere, wasPlayedOnline } from './own-games.js';
import type { GameSummary, SeatSummary } from './summary.js';

export interface Identity {
  readonly name: string;
  /**
   * Whether the seat is only an opponent, with no record of its own: a computer, the rival in a companion, or someone
   * on another device who has the same name as this device's own player.
   */
  readonly isNobody: boolean;
}

/** "Ann" for "Ann 2", if there is an Ann among `others`: a table numbers the second of two names that are alike. */
function withoutNumber(name: string, others: readonly string[]): string {
  const [, stem] = /^(.+) [2-8]$/.exec(name) ?? [];
  if (stem === undefined) return name;
  const mayBeCut = [...name].length >= LIMITS.nameLength - 1;
  const isStemOf = (other: string): boolean =>
    isSamePerson(other, stem) || (mayBeCut && other !== name && personKey(other).startsWith(personKey(stem)));
  return others.find(isStemOf) ?? name;
}

/** `you` is the name that this device's own player goes by. Their seats at online tables are theirs under any number. */
export function identitiesIn(
  games: readonly GameSummary[],
  you?: string,
  aliases: Aliases = [],
): (game: GameSummary, seat: number) => Identity {
  const namesOf = ({ players }: GameSummary): string[] => players.map(({ name }) => name);
  const nameAt = ({ players }: GameSummary, seat: number): string => players[seat]?.name ?? '';
  const ownSeats = games
    .filter(wasPlayedOnline)
    .flatMap((game) => seatsPlayedHere(game).map((seat) => [game, seat] as const));
  const knownNames = [
    ...new Set([...(you ? [you] : []), ...ownSeats.map((own) => withoutNumber(nameAt(...own), namesOf(own[0])))]),
  ];
  const ownNameAt = (game: GameSummary, seat: number): string => {
    const [name, here] = [nameAt(game, seat), seatsPlayedHere(game)];
    const plain = withoutNumber(name, [...knownNames, ...namesOf(game)]);
    // Two people who share a device may sit at one table.
    return here.some((other) => isSamePerson(nameAt(game, other), plain)) ? name : plain;
  };
  const ownKeys = new Set([...knownNames, ...ownSeats.map((own) => ownNameAt(...own))].map(personKey));
  const namedAt = (game: GameSummary, seat: number): Identity => {
    const [name, isHere] = [nameAt(game, seat), seatsPlayedHere(game).includes(seat)];
    if (!isPerson(game.players[seat] as SeatSummary)) return { name, isNobody: true };
    if (!wasPlayedOnline(game)) return { name, isNobody: !isHere };
    return isHere ? { name: ownNameAt(game, seat), isNobody: false } : { name, isNobody: ownKeys.has(personKey(name)) };
  };
  return (game, seat) => {
    const named = namedAt(game, seat);
    const name = named.isNobody ? named.name : mainName(aliases, named.name);
    if (isSamePerson(name, named.name)) return named;
    // Two seats of one game are two people, whatever has been said of their names.
    const isTwin = (other: number): boolean =>
      other !== seat && isSamePerson(mainName(aliases, namedAt(game, other).name), name);
    return [...game.players.keys()].some(isTwin) ? named : { name, isNobody: false };
  };
}

/** The people who played a game on this device, by the names that their records have. */
export function peopleHere(game: GameSummary): string[] {
  const identityAt = identitiesIn([game]);
  return seatsPlayedHere(game).map((seat) => identityAt(game, seat).name);
}
