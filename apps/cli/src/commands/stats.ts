import { setFlagsFromString } from 'node:v8';
import {
  type GameSummary,
  isSamePerson,
  isWithin,
  type PersonRecord,
  recordNote,
  recordsOf,
  standingsHere,
} from '@zilch-dice/engine/library';
import { describeRules, formatPercent, formatPoints } from '@zilch-dice/engine/text';
import { counted, formatAverage } from '@zilch-dice/engine/wording';
import { ownNaming, playersName } from '../game/own-name.js';
import { standingsLines } from '../game/standings-view.js';
import { type PeriodOptions, readPeriod } from '../period-options.js';
import { dailyNotes } from '../storage/daily-notes.js';
import { summariesOfAll } from '../storage/summaries.js';
import { columns, fitsAcross, heading, paragraph } from '../terminal/layout.js';
import { output, report, style } from '../terminal/output.js';

const OPPONENTS_SHOWN = 8;

type Person = PersonRecord<GameSummary>;

/** Games with own dice have a table of their own. */
function personLines(person: Person): string[] {
  const { name, withOwnDice, byRules } = person;
  const [usual = [], own = []] = [false, true].map((isOwn) => byRules.filter((it) => it.hasOwnDice === isOwn));
  return [
    ...(usual.length > 0 ? tallyLines(name, person, usual) : []),
    ...(withOwnDice ? tallyLines(`${name}, with own dice`, withOwnDice, own) : []),
  ];
}

/** For a narrow terminal: each row's first cell has a line of its own, above its figures. */
function underTitles(table: readonly string[][]): string[] {
  const lines = columns(
    table.map((row) => row.slice(1)),
    'r',
  );
  return lines.flatMap((line, at) => (at === 0 ? line : [...paragraph(table[at]?.[0] ?? '', '  '), line]));
}

function tallyLines(
  name: string,
  { games, wins }: Pick<Person, 'games' | 'wins'>,
  byRules: Person['byRules'],
): string[] {
  const rows = byRules.map((it) => [
    describeRules(it.rules),
    ...[it.games, it.wins].map(formatPoints),
    formatAverage(it.pointsPerTurn),
    formatPoints(it.bestTurn),
    formatPercent(it.zilchRate),
  ]);
  const table = [['Rules', 'Games', 'Wins', 'A turn', 'Best turn', 'Zilches'], ...rows];
  const rivalries = byRules.flatMap(({ rules, opponents }) => {
    const results = opponents.slice(0, OPPONENTS_SHOWN).map((it) => `${it.wins}–${it.losses} against ${it.name}`);
    return results.length === 0 ? [] : paragraph(`${describeRules(rules)}: ${results.join(', ')}`, '  ');
  });
  return [
    ...heading(`${name}: ${counted(games, 'game')}, ${counted(wins, 'win')}`),
    ...(fitsAcross(table) ? columns(table) : underTitles(table)),
    ...(rivalries.length > 0 ? ['', ...rivalries.map(style.dim)] : []),
  ];
}

export async function run(options: PeriodOptions = {}): Promise<void> {
  // V8 guesses wrongly that each replayed game will last, and lets 100 MB of them pile up in its old space.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const period = readPeriod(options);
  const games = summariesOfAll()
    .filter(({ startedAt }) => isWithin(period, startedAt))
    .map(ownNaming());
  const [notes, you] = [dailyNotes(), playersName()];
  const standings = standingsHere(games, notes, you);
  // Someone who has played only alone comes last.
  const rankOf = ({ name }: Person): number =>
    standings.findIndex((row) => isSamePerson(row.name, name)) + 1 || standings.length + 1;
  const records = recordsOf(games, notes, you).sort((a, b) => rankOf(a) - rankOf(b));
  const players = records.map(({ byRules, ...overall }) => ({
    ...overall,
    byRules: byRules.map(({ appearances: _, ...figures }) => figures),
  }));
  report({ players }, () => {
    if (records.length === 0)
      return paragraph(
        (options.from ?? options.to)
          ? 'No person has finished a game that was begun in that time.'
          : 'No person has finished a game yet.',
      );
    const ranked = standings.length > 1 ? standingsLines('Standings', standings) : [];
    return [...ranked, ...records.flatMap(personLines), '', ...paragraph(recordNote(), '  ').map(style.dim)];
  });
  // Accuracy needs the solver, which a script should not have to wait for.
  if (output.isTerminal && !output.json) await (await import('../game/skill-view.js')).sayOwnSkill(records, you);
}
