// Whose a kept game is: which games make a record, and whose mistakes are practised.

import type { Puzzle } from '../coach/puzzle.js';
import { hasAnyScore } from '../play/order.js';
import { isPerson } from '../players/kinds.js';
import type { DailyNotes } from './daily-notes.js';
import type { GameResult, GameSummary } from './summary.js';

/** Names that differ only in case are one person. */
export function personKey(name: string): string {
  return name.toLowerCase();
}

export function isSamePerson(name: string, other: string): boolean {
  return personKey(name) === personKey(other);
}

/** The seats in which people played on this device. */
export function seatsPlayedHere({ players, ownSeats }: GameSummary): number[] {
  return players.flatMap((player, seat) => (isPerson(player) && (ownSeats?.includes(seat) ?? true) ? [seat] : []));
}

/** A person who played alone here, under a name that the app made up, is this device's own player, called `name`. */
export function withOwnName<Game extends GameSummary>(
  game: Game,
  name: string,
  isMadeUp: (name: string) => boolean,
): Game {
  const [own, ...others] = seatsPlayedHere(game).map((seat) => game.players[seat]);
  if (!own || others.length > 0 || !isMadeUp(own.name)) return game;
  return { ...game, players: game.players.map((player) => (player === own ? { ...player, name } : player)) };
}

type Whereabouts = Pick<GameSummary, 'realDice' | 'ownSeats'>;

/** In a companion to a game that is played somewhere else, the seat that is given advice. */
export function coachedSeatOf({ realDice, ownSeats }: Whereabouts): number | undefined {
  return realDice ? ownSeats?.[0] : undefined;
}

export function wasPlayedOnline({ realDice, ownSeats }: Whereabouts): boolean {
  return Boolean(ownSeats) && !realDice;
}

/** Whether a game is in any figure: it is finished, was not just watched, and is not a later try at a daily game. */
function isOnRecord(game: GameSummary, notes: DailyNotes): boolean {
  if (!game.isOver || seatsPlayedHere(game).length === 0) return false;
  const note = notes[game.daily ?? ''];
  return game.daily === null || (note?.id === game.id && note.points === game.players[0]?.total);
}

/** The games that make a record, in order. Of several copies of one, the last stands for all, with each one's own seats. */
export function gamesOnRecord<Game extends GameSummary>(games: readonly Game[], notes: DailyNotes): Game[] {
  const byId = new Map<string, Game>();
  for (const game of games.filter((it) => isOnRecord(it, notes))) {
    const earlier = byId.get(game.id)?.ownSeats;
    byId.set(game.id, earlier && game.ownSeats ? { ...game, ownSeats: [...earlier, ...game.ownSeats] } : game);
  }
  return [...byId.values()];
}

/** As `victorsOf`, for a summary: a win needs a rival, and somebody to have scored. */
export function isWin({ players, wonInstantly }: GameResult, seat: number): boolean {
  if (players.length < 2 || !players[seat]?.won) return false;
  const standings = players.map(({ banked, total }) => ({ melded: banked > 0, total }));
  return hasAnyScore({ wonInstantly, players: standings });
}

/** Whose mistake a puzzle is. */
export function ownerOf({ owner, names, question }: Puzzle): string {
  return owner ?? names[question.position.seat] ?? '';
}

/** Who is asked in practice, among those who have played here: the one who is wanted, or else the first. */
export function whoPractises(people: readonly string[], wanted: string): string | undefined {
  return people.find((name) => isSamePerson(name, wanted)) ?? people[0];
}
