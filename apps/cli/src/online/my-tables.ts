import type { Me } from '@zilch-dice/client/internal';
import { parseWholeNumber, plainText } from '@zilch-dice/engine/input';
import { formatPoints } from '@zilch-dice/engine/text';
import { formatFromNow } from '@zilch-dice/engine/wording';
import {
  type Deed,
  describeDeed,
  linkTo,
  type MyTable,
  seriesLine,
  unseenDeeds,
  waitsForYou,
} from '@zilch-dice/protocol';
import { isRefusal } from '../errors.js';
import { paragraph } from '../terminal/layout.js';
import { output, report, say, style, warn } from '../terminal/output.js';
import { type Prompter, QUIT_WORDS } from '../terminal/prompter.js';
import { collectGames, keptTables } from './keep-game.js';
import { adoptSeats } from './old-seats.js';
import { playOnline } from './online-game.js';
import { personAt, shareName } from './person.js';
import { describeReaction } from './reactions.js';
import { markSeen, seenNews } from './seen.js';

interface Entry {
  readonly me: Me;
  readonly table: MyTable;
}

/** What one server or more have for this user. */
interface Found {
  readonly entries: readonly Entry[];
  readonly deeds: readonly (Deed & { readonly link: string })[];
}

/** Older finished games are in the state folder, and in the JSON. */
const FINISHED_SHOWN = 5;

function rankOf({ table }: Entry): number {
  if (waitsForYou(table)) return 0;
  return table.status === 'over' ? 2 : 1;
}

async function findAt(server: string): Promise<Found> {
  const me = await personAt(server);
  await adoptSeats(me, keptTables(me.server));
  const { tables, deeds } = await me.all();
  await collectGames(me, tables);
  await shareName(me);
  return {
    entries: tables.map((table) => ({ me, table })),
    deeds: deeds.map((deed) => ({ ...deed, link: linkTo({ server: me.server, id: deed.tableId }) })),
  };
}

/** Your moves first, and finished games last. Of several servers, one that fails is named and passed over. */
async function findAll(servers: readonly string[]): Promise<Found> {
  const lists = servers.map((server) =>
    findAt(server).catch((error: unknown) => {
      if (servers.length === 1 || !isRefusal(error)) throw error;
      warn(`Passing over ${server}: ${error.message}`);
      return { entries: [], deeds: [] };
    }),
  );
  // Two addresses may lead to one server.
  const found = await Promise.all(lists);
  const entries = new Map(found.flatMap((it) => it.entries).map((entry) => [entry.table.id, entry]));
  const deeds = new Map(found.flatMap((it) => it.deeds).map((deed) => [`${deed.tableId} ${deed.type}`, deed]));
  return {
    entries: [...entries.values()].sort((a, b) => rankOf(a) - rankOf(b) || b.table.movedAt - a.table.movedAt),
    deeds: [...deeds.values()],
  };
}

function statusOf({ status, you, waitsFor, winners, players, askedSeats }: MyTable): string {
  const wanted = players[askedSeats[0] ?? -1];
  if (wanted && waitsFor !== you) return `Someone asks for ${wanted.name}'s seat`;
  if (status === 'lobby') return 'Not started';
  if (status === 'playing') return waitsFor === you ? 'Your turn' : `${players[waitsFor ?? 0]?.name}'s turn`;
  if (winners.length !== 1) return winners.length === 0 ? 'Nobody scored' : 'A tie';
  return winners[0] === you ? 'You won' : `${players[winners[0] ?? 0]?.name} won`;
}

/** `deeds` are those that are yet to be told, at any table. */
function entryLines(entry: Entry, index: number, deeds: readonly Deed[]): string[] {
  const { id, status, players, movedAt, reaction } = entry.table;
  const seats = players.map(({ name, total }) => (status === 'lobby' ? name : `${name} ${formatPoints(total)}`));
  const when = formatFromNow(Math.min(-1, (movedAt - Date.now()) / 1000));
  const tally = seriesLine(entry.table);
  const text = plainText([statusOf(entry.table), seats.join(', '), tally, when].filter(Boolean).join(' · '));
  const lines = paragraph(text, `${String(index + 1).padStart(3)}  `);
  const said = reaction && reaction.at > (seenNews()[id] ?? 0) && describeReaction(reaction, entry.table);
  const news = [...deeds.filter(({ tableId }) => tableId === id).map(describeDeed), ...(said ? [said] : [])];
  return [
    ...(rankOf(entry) === 0 ? lines.map(style.bold) : lines),
    ...news.flatMap((line) => paragraph(plainText(line), '     ')).map(style.yellow),
  ];
}

/** Tells, once, of what was done to this user at tables that are not in the list. */
function tellOfOthers(deeds: Found['deeds'], shown: readonly Entry[]): void {
  for (const deed of deeds.filter(({ tableId }) => !shown.some(({ table }) => table.id === tableId))) {
    say(
      '',
      ...paragraph(plainText(describeDeed(deed)), '  ').map(style.yellow),
      style.dim(`  zilch join "${deed.link}"`),
    );
    markSeen(deed.tableId, deed.at);
  }
}

/** Lists this user's tables, brings their finished games home, and goes to the table that they choose. */
export async function offerTables(prompter: Prompter, servers: readonly string[]): Promise<void> {
  const { entries: all, deeds } = await findAll(servers);
  const shown = all.slice(0, all.filter((entry) => rankOf(entry) < 2).length + FINISHED_SHOWN);
  const untold = unseenDeeds(deeds, seenNews());
  if (!output.json) tellOfOthers(untold, shown);
  const tables = all.map(({ me, table }) => ({ ...table, link: linkTo({ server: me.server, id: table.id }) }));
  report({ tables, deeds }, () =>
    all.length > 0
      ? ['', ...shown.flatMap((entry, index) => entryLines(entry, index, untold)), '']
      : paragraph('You have no online tables. zilch host opens one, and zilch link brings those of another device.'),
  );
  if (output.json || all.length === 0) return;
  const read = (answer: string): Entry | null =>
    answer === '' || QUIT_WORDS.includes(answer.toLowerCase())
      ? null
      : (shown[parseWholeNumber(answer, 1, shown.length, { name: "A table's number" }) - 1] ?? null);
  const chosen = await prompter.ask('Go to which table? [none]', read, { atEnd: null });
  if (chosen) await playOnline(prompter, await chosen.me.at(chosen.table.id));
}
