import {
  type EndEvent,
  type GameEvent,
  type GameState,
  type KeepEvent,
  moverOf,
  type RoundEvent,
  ranking,
  type TableView,
} from '@zilch-dice/engine';
import { endsTurn, hasAnyScore, type Overshoot, overshootOf, victorsOf } from '@zilch-dice/engine/play';
import { diceAt } from '@zilch-dice/engine/rules';
import { describeDice, describeEvent, describeScore, formatPercent, formatPoints } from '@zilch-dice/engine/text';
import {
  countDice,
  describeAfterKeep,
  describeEnd,
  describeHotDice,
  describeLastTurns,
  describeLoss,
  describeOvershoot,
  describeRoundResult,
  describeShortfall,
  describeStanding,
  describeWinners,
  explainZilch,
  formatFaces,
  formatPlace,
  namesOf,
} from '@zilch-dice/engine/wording';
import { columns, heading, paragraph } from '../terminal/layout.js';
import { output, style } from '../terminal/output.js';
import { holdingAt, rollLines } from './dice-view.js';

export function turnHeading(state: GameState): string[] {
  return heading(
    `${state.closer === null ? `Round ${state.round}` : 'Last turn'} · ${describeStanding(moverOf(state))}`,
  );
}

/** Everyone still in the game, or everyone but one seat. */
export function totalsLine(state: GameState, except?: number): string {
  return state.players
    .flatMap((player, seat) => (player.hasLeft || seat === except ? [] : describeStanding(player)))
    .join(' · ');
}

/** `next` is the event that follows, which tells a roll which of its dice score. `you` is the reader's seat. */
export function eventLines(event: GameEvent, next: GameEvent | undefined, view: TableView, you?: number): string[] {
  const { state } = view;
  const names = namesOf(state);
  // What another player had done to a seat is told in the engine's words. Only its dice look as they always do.
  if (event.by !== undefined && event.type !== 'keep' && !(event.type === 'roll' && output.isTerminal)) {
    const lines = paragraph(describeEvent(event, state, you), '  ').map(style.yellow);
    return event.type === 'bank' && event.closes
      ? [...lines, `  ${style.yellow(describeLastTurns(state.rules))}`]
      : lines;
  }
  switch (event.type) {
    case 'roll': {
      const keep = next?.type === 'keep' ? next : undefined;
      return [
        ...rollLines(`${names[event.seat]} rolls`, holdingAt(event, view), event.dice, keep),
        ...overshootLines(keep?.overshoot ?? (next ? null : overshootOf(state))),
      ];
    }
    case 'keep':
      return keepLines(event, state);
    case 'bank': {
      const banked = `${names[event.seat]} banks ${formatPoints(event.points)}`;
      const line = `  ${style.bold(style.green(banked))}, for a total of ${formatPoints(event.total)}.`;
      return event.closes ? [line, `  ${style.yellow(describeLastTurns(state.rules))}`] : [line];
    }
    case 'zilch': {
      const [loss, elsewhere] = [describeLoss(event, state.rules), explainZilch(event)];
      return [
        ...paragraph(
          `${style.bold(style.red('Zilch!'))}${loss && ` ${loss}`} Total: ${formatPoints(event.total)}.`,
          '  ',
        ),
        ...(elsewhere ? paragraph(elsewhere, '  ').map(style.dim) : []),
      ];
    }
    case 'round':
      return roundLines(event, view);
    case 'end':
      return endLines(event, view);
    default:
      return paragraph(describeEvent(event, state), '  ').map(style.yellow);
  }
}

function overshootLines(overshoot: Overshoot | null): string[] {
  return overshoot ? paragraph(describeOvershoot(overshoot), '  ').map(style.yellow) : [];
}

function keepLines(keep: KeepEvent, state: GameState): string[] {
  const { rules, players } = state;
  const dice = players[keep.seat]?.dice;
  const names = dice && keep.which ? ` · ${describeDice(diceAt(dice, keep.which))}` : '';
  const facts = [
    style.bold(`Turn: ${formatPoints(keep.turn)}`),
    keep.left === rules.dice ? style.yellow(describeHotDice(rules)) : `${countDice(keep.left)} left`,
    ...(keep.shortfall ? [describeShortfall(keep.shortfall)] : []),
    ...describeAfterKeep(keep, state),
  ];
  const kept = `Set aside ${formatFaces(keep.dice)} for ${formatPoints(keep.points)} ${style.dim(`(${describeScore(keep)})${names}`)}`;
  return [...paragraph(kept, '  '), ...paragraph(facts.join(' · '), '  ')];
}

function roundLines(event: RoundEvent, { state, events }: TableView): string[] {
  const { round, made, totals } = event;
  const turns = events
    .slice(events.findLastIndex((it) => it.type === 'round' && it.round < round) + 1)
    .filter(endsTurn);
  // Someone who came back after their place in the round had no turn.
  const nothingFor = (seat: number): string => (turns.some((turn) => turn.seat === seat) ? 'zilch' : 'no turn');
  const rows = state.players.map(({ name, hasLeft }, seat) => [
    name,
    made[seat] ? formatPoints(made[seat]) : hasLeft ? 'left' : nothingFor(seat),
    formatPoints(totals[seat] ?? 0),
  ]);
  return [
    ...heading(`After round ${round}`),
    ...columns([['Player', 'This round', 'Total'], ...rows]),
    ...(rows.length > 1 ? paragraph(describeRoundResult(event, state), '  ') : []),
  ];
}

function endLines(event: EndEvent, { state, events }: TableView): string[] {
  const rows = ranking(state, events).map(({ player, place, bestTurn, zilchRate }) => [
    formatPlace(place, player.name),
    formatPoints(player.total),
    formatPoints(bestTurn),
    formatPercent(zilchRate),
  ]);
  const result = event.instant ? describeEnd(event, state) : describeWinners(victorsOf(state), namesOf(state));
  return [
    ...heading('Final score'),
    ...columns([['Player', 'Total', 'Best turn', 'Zilches'], ...rows]),
    '',
    ...paragraph(style.bold(`${result}${hasAnyScore(state) || state.players.length === 1 ? '!' : '.'}`), '  '),
  ];
}
