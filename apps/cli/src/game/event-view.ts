import {
  DICE,
  type EndEvent,
  type GameEvent,
  type KeepEvent,
  type RoundEvent,
  ranking,
  type ZilchGame,
} from '@zilch-dice/engine';
import {
  countDice,
  describeLoss,
  describeRoundResult,
  describeScore,
  describeShortfall,
  describeWinners,
  formatPercent,
  formatPoints,
  LAST_TURNS,
} from '@zilch-dice/engine/text';
import { drawDice } from '../terminal/dice-art.js';
import { heading, paragraph, table } from '../terminal/layout.js';
import { output, style } from '../terminal/output.js';

export function turnHeading(game: ZilchGame): string[] {
  const { round, closer } = game.snapshot();
  return heading(`${closer === null ? `Round ${round}` : 'Last turn'} · ${game.player}`);
}

/** `next` is the event that follows, which tells a roll which of its dice score. */
export function eventLines(event: GameEvent, next: GameEvent | undefined, game: ZilchGame): string[] {
  const names = game.players.map(({ name }) => name);
  switch (event.type) {
    case 'roll':
      if (output.isTerminal) return drawDice(event.dice, next?.type === 'keep' ? next.dice : []);
      return [`  ${names[event.seat]} rolls ${event.dice.join(' ')}`];
    case 'keep':
      return keepLines(event);
    case 'bank': {
      const banked = `${names[event.seat]} banks ${formatPoints(event.points)}`;
      const line = `  ${style.bold(style.green(banked))}, for a total of ${formatPoints(event.total)}.`;
      return event.closes ? [line, `  ${style.yellow(LAST_TURNS)}`] : [line];
    }
    case 'zilch': {
      const loss = describeLoss(event);
      return [`  ${style.bold(style.red('Zilch!'))}${loss && ` ${loss}.`} Total: ${formatPoints(event.total)}.`];
    }
    case 'round':
      return roundLines(event, names);
    case 'end':
      return endLines(event, game, names);
  }
}

function keepLines(keep: KeepEvent): string[] {
  const facts = [
    style.bold(`Turn: ${formatPoints(keep.turn)}`),
    keep.left === DICE ? style.yellow('Hot dice!') : `${countDice(keep.left)} left`,
    ...(keep.shortfall ? [describeShortfall(keep.shortfall)] : []),
  ];
  const kept = `Set aside ${keep.dice.join(' ')} for ${formatPoints(keep.points)} ${style.dim(`(${describeScore(keep)})`)}`;
  return [...paragraph(kept, '  '), `  ${facts.join(' · ')}`];
}

function roundLines(event: RoundEvent, names: readonly string[]): string[] {
  const { round, made, totals } = event;
  const rows = names.map((name, seat) => [
    name,
    made[seat] ? formatPoints(made[seat]) : 'zilch',
    formatPoints(totals[seat] ?? 0),
  ]);
  return [
    ...heading(`After round ${round}`),
    ...table([['Player', 'This round', 'Total'], ...rows]),
    ...(names.length > 1 ? paragraph(describeRoundResult(event, names), '  ') : []),
  ];
}

function endLines({ winners }: EndEvent, game: ZilchGame, names: readonly string[]): string[] {
  const rows = ranking(game.players, game.events).map(({ player, place, bestTurn, zilchRate }) => [
    `${place}. ${player.name}`,
    formatPoints(player.total),
    formatPoints(bestTurn),
    formatPercent(zilchRate),
  ]);
  return [
    ...heading('Final score'),
    ...table([['Player', 'Total', 'Best turn', 'Zilches'], ...rows]),
    '',
    ...paragraph(style.bold(`${describeWinners(winners, names)}!`), '  '),
  ];
}
