import { plainText } from '@zilch-dice/engine/input';
import type { StandingsRow } from '@zilch-dice/engine/library';
import { formatPercent, formatPoints } from '@zilch-dice/engine/text';
import { describeChampions, formatAverage, formatPlace } from '@zilch-dice/engine/wording';
import { columns, heading, paragraph } from '../terminal/layout.js';
import { style } from '../terminal/output.js';

const AHEAD_NOTE =
  'The order is by wins, and then by ahead: the share of their rivals that a person finished ahead of. Games alone, or with no score, are left out.';

/** A server may send any text, so the title and the names are made plain. */
export function standingsLines(
  title: string,
  given: readonly Omit<StandingsRow<unknown>, 'id' | 'appearances'>[],
  isOpen = false,
): string[] {
  const standings = given.map((row) => ({ ...row, name: plainText(row.name) }));
  const digits = (place: number): number => String(Number(place)).length;
  const most = Math.max(...standings.map(({ place }) => digits(place)));
  const rows = standings.map((it) => [
    ' '.repeat(most - digits(it.place)) + formatPlace(Number(it.place), it.name),
    ...[it.games, it.wins].map(formatPoints),
    formatPercent(it.ahead),
    formatAverage(Number(it.pointsPerTurn)),
    formatPoints(it.bestTurn),
  ]);
  const champions = describeChampions(standings, isOpen);
  return [
    ...heading(plainText(title)),
    ...columns([['Player', 'Games', 'Wins', 'Ahead', 'A turn', 'Best turn'], ...rows]),
    '',
    ...(champions ? [...paragraph(champions, '  '), ''] : []),
    ...paragraph(AHEAD_NOTE, '  ').map(style.dim),
  ];
}
