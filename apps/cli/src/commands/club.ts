import { ClubApi, findServer } from '@zilch-dice/client/internal';
import { plainText } from '@zilch-dice/engine/input';
import { localDate, type Period, seasonOf } from '@zilch-dice/engine/library';
import { readClubLink, standingsCsv, toldApart } from '@zilch-dice/protocol';
import { UsageError } from '../errors.js';
import { standingsLines } from '../game/standings-view.js';
import { type PeriodOptions, readPeriod } from '../period-options.js';
import { output, report } from '../terminal/output.js';

function describePeriod({ from, to }: Period): string {
  const ends = [
    Number.isFinite(from) && `from ${localDate(new Date(from))}`,
    Number.isFinite(to) && `to ${localDate(new Date(to - 1))}`,
  ];
  return ends.filter(Boolean).join(' ');
}

export async function run(options: PeriodOptions & { csv?: boolean }, [link = '']: string[]): Promise<void> {
  if (options.csv && output.json) throw new UsageError('Choose --csv or --json.');
  const address = readClubLink(link);
  if (!address) throw new UsageError('That is not the link to a club. One looks like "https://HOST/#/club/ID".');
  const [now, isSeason] = [new Date(), (options.from ?? options.to) === undefined];
  const period = isSeason ? seasonOf(now) : readPeriod(options);
  const api = new ClubApi(await findServer(address.server), address.id);
  const [{ name }, standings] = await Promise.all([api.info(), api.standings(period)]);
  const rows = toldApart(standings.map((row) => ({ ...row, name: plainText(row.name) })));
  if (options.csv) return void process.stdout.write(standingsCsv(rows));
  const title = `${plainText(name)}, ${isSeason ? now.getFullYear() : describePeriod(period)}`;
  report({ standings }, () =>
    rows.length > 0 ? standingsLines(title, rows, isSeason) : [`${title}: no game counts yet.`],
  );
}
