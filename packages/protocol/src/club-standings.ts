// A club's games as the engine ranks them, and standings as a message and as a spreadsheet's file.
import { type GameResult, type StandingsRow, standingsOf } from '@zilch-dice/engine/library';
import { distinctNames } from '@zilch-dice/engine/play';
import { formatPercent } from '@zilch-dice/engine/text';
import { describeChampions, formatPlace, isolate, t, tAs } from '@zilch-dice/engine/wording';
import type { ClubGame, ClubInfo, Member, Standing } from './clubs.js';

type Roll = Pick<ClubInfo, 'members' | 'merged'>;
type Seated = GameResult & Pick<ClubGame, 'members' | 'counts'>;

/** By any id that a member has had, that member as they are now. */
export function membersById({ members, merged }: Roll): Map<string, Member> {
  const byId = new Map(members.map((member) => [member.id, member]));
  const mergedInto = new Map(merged.map(({ id, into }) => [id, into]));
  for (const { id, into } of merged) {
    let last = into;
    // The count of steps is bounded, since a file could make a ring.
    for (let steps = 0; !byId.has(last) && steps < merged.length; steps++) last = mergedInto.get(last) ?? last;
    const member = byId.get(last);
    if (member) byId.set(id, member);
  }
  return byId;
}

/** Two phones with no signal can each add a Zoë. On a screen, the second is Zoë 2. */
export function toldApart<Named extends { readonly name: string }>(named: readonly Named[]): Named[] {
  const names = distinctNames(named.map(({ name }) => name));
  return named.map((it, at) => ({ ...it, name: names[at] as string }));
}

export function memberAt(roll: Roll): (game: Seated, seat: number) => Member | null {
  const byId = membersById(roll);
  return ({ members }, seat) => byId.get(members[seat] ?? '') ?? null;
}

export function clubStandings<Game extends Seated>(games: readonly Game[], roll: Roll): StandingsRow<Game>[] {
  return standingsOf(
    games.filter(({ counts }) => counts),
    memberAt(roll),
  );
}

export function asStanding({ id, appearances: _, ...figures }: StandingsRow<unknown>): Standing {
  return { member: id, ...figures };
}

/** A line for each person, since a chat program's type does not keep columns. */
export function shareStandings(heading: string, rows: readonly Standing[], isOpen: boolean): string {
  const lines = rows.map(({ place, name, wins, games, ahead }) =>
    t('{who}: won {wins, number} of {games, number}, {ahead} ahead', {
      ...{ who: formatPlace(place, isolate(name)), wins, games, ahead: formatPercent(ahead) },
    }),
  );
  const champions = describeChampions(rows, isOpen);
  return [champions ? `${heading}\n🏆 ${champions}` : heading, lines.join('\n')].join('\n\n');
}

/** What a spreadsheet could take for a formula, a number, a date or a truth value. A tab before it keeps it text. */
const NOT_PLAIN_TEXT = /^(\P{L}|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\W?\d)/iu;

/**
 * With a byte-order mark, without which Excel does not read UTF-8. Where the decimal mark is a comma, it expects
 * semicolons between cells.
 */
export function standingsCsv(rows: readonly Standing[], decimalMark: '.' | ',' = '.'): string {
  const cell = (value: string | number): string => {
    if (typeof value === 'number') return String(Number(value.toFixed(4))).replace('.', decimalMark);
    const text = NOT_PLAIN_TEXT.test(value) ? `\t${value}` : value;
    return /[",;\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const headings = [
    ...[tAs('a heading: the rank in the standings', 'Place'), t('Name'), t('Games'), t('Wins')],
    ...[tAs('a heading: the share of rivals finished ahead of', 'Ahead'), t('Points a turn'), t('Best turn')],
  ];
  const figures = rows.map((it) => [it.place, it.name, it.games, it.wins, it.ahead, it.pointsPerTurn, it.bestTurn]);
  const lines = [headings, ...figures].map((line) => line.map(cell).join(decimalMark === ',' ? ';' : ','));
  return `\uFEFF${lines.join('\r\n')}\r\n`;
}
