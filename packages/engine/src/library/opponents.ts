// How one person has done against the computers, and whom to play next.
import { meanAccuracy } from '../coach/review/accuracy.js';
import { type ComputerKind, LADDER } from '../players/kinds.js';
import { isWin } from './own-games.js';
import { isTested, type SeatFigures } from './skill.js';
import type { GameResult } from './summary.js';
import type { Appearance } from './tally.js';

/** A person's seat in a game, with every seat's figures once it has been reviewed. */
export interface Outing extends Appearance<GameResult> {
  readonly reviewed: readonly SeatFigures[] | undefined;
}

/** To outplay a computer is to be more accurate than it over this many of your latest games together. */
const GAMES_TO_OUTPLAY = 3;

function meetings(outings: readonly Outing[], kind: ComputerKind): (Outing & { rival: number })[] {
  return outings
    .map((outing) => ({ ...outing, rival: outing.game.players.findIndex((player) => player.kind === kind) }))
    .filter(({ rival }) => rival !== -1);
}

/** The games that one of the two won and the other did not, under any rules. */
export function scoreAgainst(outings: readonly Outing[], kind: ComputerKind): { wins: number; losses: number } {
  const leads = meetings(outings, kind).map(
    ({ game, seat, rival }) => Number(isWin(game, seat)) - Number(isWin(game, rival)),
  );
  return { wins: leads.filter((lead) => lead > 0).length, losses: leads.filter((lead) => lead < 0).length };
}

function hasOutplayed(outings: readonly Outing[], kind: ComputerKind): boolean {
  const latest = meetings(outings, kind)
    .filter(({ reviewed, seat }) => isTested(reviewed?.[seat]))
    .slice(-GAMES_TO_OUTPLAY);
  const meanAt = (side: 'seat' | 'rival'): number =>
    meanAccuracy(latest.flatMap((it) => it.reviewed?.[it[side]] ?? [])) ?? 1;
  return latest.length === GAMES_TO_OUTPLAY && meanAt('seat') > meanAt('rival');
}

/** The strongest computer that a person has outplayed, and one from the rung above. The oldest outing comes first. */
export function nextOpponent(outings: readonly Outing[]): { outplayed: ComputerKind; next: ComputerKind } | null {
  for (let rung = LADDER.length - 2; rung >= 0; rung--) {
    const outplayed = LADDER[rung]?.find((kind) => hasOutplayed(outings, kind));
    if (outplayed) return { outplayed, next: LADDER[rung + 1]?.[0] as ComputerKind };
  }
  return null;
}
