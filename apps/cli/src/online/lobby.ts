import { type Follower, until } from '@zilch-dice/client/internal';
import { looseKey, plainText } from '@zilch-dice/engine/input';
import { isPerson } from '@zilch-dice/engine/play';
import { describeRules } from '@zilch-dice/engine/text';
import { howLongKept, linkTo, type TableInfo } from '@zilch-dice/protocol';
import { Quit, UsageError } from '../errors.js';
import { setLines } from '../game/dice-view.js';
import { scoringLines } from '../game/rules-view.js';
import { readSeat } from '../game/table-commands.js';
import { findKind } from '../options.js';
import { heading, paragraph } from '../terminal/layout.js';
import { output, report, say, style } from '../terminal/output.js';
import { type Prompter, QUIT_WORDS } from '../terminal/prompter.js';
import { linkLines } from './link-lines.js';
import { chooseDice, diceChoices } from './lobby-dice.js';
import { sayHowToReturn, sending, tell } from './news.js';
import { obeyAtTable } from './seat-commands.js';

const HOSTS_CHOICES =
  'Enter starts the game. stan, tim, alice, pia or opal adds that computer, and remove NAME frees a seat.';
const HOST_AWAY = 'The host is away. Enter starts the game, and remove NAME frees their seat.';

function seatsLine({ players, you, host, pace }: TableInfo): string {
  const notes = (seat: number): string[] => [
    ...(seat === you ? ['you'] : []),
    ...(players[seat]?.bot ? ['bot'] : []),
    ...(seat === host ? ['host'] : []),
    ...(players[seat]?.connected || seat === you || pace === 'relaxed' ? [] : ['away']),
  ];
  const seats = players.map(
    ({ name }, seat) => plainText(name) + (notes(seat).length > 0 ? ` (${notes(seat).join(', ')})` : ''),
  );
  return `At the table: ${seats.join(', ') || 'nobody'}`;
}

function introduce({ api, info }: Follower): void {
  const link = linkTo(api);
  if (output.json) report({ type: 'table', link, id: api.id }, () => []);
  say(...heading(describeRules(info.rules)));
  if (info.you !== info.host) return;
  say('  Friends join with this link, in a browser or with zilch join:', ...linkLines(link));
  say(...paragraph(howLongKept(), '  ').map(style.dim), '');
}

function choicesOf({ you, host, pace }: TableInfo, mayStart: boolean): string {
  if (mayStart) return you === host ? HOSTS_CHOICES : HOST_AWAY;
  return pace === 'relaxed' && you !== null
    ? 'Waiting for the host to start. You can go with q: your seat is kept.'
    : 'Waiting for the host to start.';
}

/** Returns once the game has started. */
export async function waitInLobby(prompter: Prompter, follower: Follower): Promise<void> {
  introduce(follower);
  // A guest's piped lines are for the game, so only at a terminal do they stand in for the host.
  const mayStart = ({ you, host, hostAway } = follower.info): boolean =>
    you !== null && (you === host || (hostAway && prompter.isInteractive));
  const choices = (): string => `${choicesOf(follower.info, mayStart())} ${diceChoices(follower.info)}`.trim();
  let shown = '';
  const showSeats = (): void => {
    const lines = [...paragraph(seatsLine(follower.info), '  '), ...setLines(follower.info.players)].join('\n');
    if (follower.table || shown === lines) return;
    shown = lines;
    prompter.interject(() => say(lines));
  };
  const stop = follower.subscribe(showSeats);
  showSeats();
  try {
    while (!follower.table) {
      const [couldStart, offered] = [mayStart(), choices()];
      const changed = until(follower, () => follower.table !== null || choices() !== offered);
      say(...paragraph(offered, '  ').map(style.dim));
      if (!couldStart && !prompter.isInteractive) await changed;
      else await askUntil(changed, prompter, follower, couldStart);
    }
  } finally {
    stop();
  }
}

async function askUntil(
  changed: Promise<void>,
  prompter: Prompter,
  follower: Follower,
  mayStart: boolean,
): Promise<void> {
  const unless = changed.then(() => true);
  const read = (answer: string): Promise<boolean> => obey(answer, prompter, follower, mayStart);
  while (!(await prompter.ask(mayStart ? 'Start?' : '', read, { unless })));
  await changed;
}

/** Returns whether it has started the game. */
async function obey(answer: string, prompter: Prompter, follower: Follower, mayStart: boolean): Promise<boolean> {
  const { api, info } = follower;
  const [word = '', ...rest] = answer.split(' ');
  const kind = findKind(word === 'add' ? rest.join('') : answer);
  if (QUIT_WORDS.includes(looseKey(answer))) {
    sayHowToReturn(follower);
    throw new Quit();
  }
  if (await obeyAtTable(prompter, follower, answer)) return false;
  if (answer === '?') say(...scoringLines(info.rules));
  else if (looseKey(word) === 'dice') await chooseDice(prompter, follower, rest.join(' '));
  else if (looseKey(answer) === 'leave' && info.you !== null) {
    await sending(prompter, api.removeSeat(info.you, info));
    throw new Quit();
  } else if (!mayStart)
    throw new UsageError('Only the host can start. Type ? for the rules, q to go and keep your seat, or leave.');
  else if (kind && kind !== 'human') await sending(prompter, api.addComputer(kind));
  else if (looseKey(word) === 'remove') {
    const seat = readSeat(rest.join(' '), info.players);
    const asks = prompter.isInteractive && info.players[seat]?.kind === 'human';
    if (!asks || (await prompter.confirm(plainText(`Remove ${info.players[seat]?.name} from this table?`))))
      await sending(prompter, api.removeSeat(seat, info));
  } else if (['', 'start', 's', 'y', 'yes'].includes(looseKey(answer))) {
    await start(prompter, follower, looseKey(answer) === 'start');
    return true;
  } else throw new UsageError(choicesOf(info, true));
  return false;
}

/** A script cannot see who has come, so it waits for a second person, unless it says `start` with a computer seated. */
async function start(prompter: Prompter, follower: Follower, isAtOnce: boolean): Promise<void> {
  const { players } = await sending(prompter, follower.api.info());
  const hasGuest = (seats: TableInfo['players']): boolean => seats.filter(isPerson).length > 1;
  if (output.isTerminal && players.length < 2)
    throw new UsageError('A game needs a rival. Send someone the link, or add a computer.');
  if (!output.isTerminal && !hasGuest(players) && !(isAtOnce && players.length > 1)) {
    tell(prompter, 'Waiting for a second person. To play only computers, add one and answer start.', 'dim');
    await until(follower, () => hasGuest(follower.info.players));
  }
  await sending(prompter, follower.api.start());
}
