import type { PlayerKind } from '../players/kinds.js';
import { DICE } from '../rules/counters.js';
import type { GameEvent, RoundEvent, ZilchEvent } from '../zilch/events.js';
import type { Shortfall } from '../zilch/match.js';
import type { Outlook } from '../zilch/pending.js';
import { countDice, formatPercent, formatPoints, listWords } from './format.js';
import { describeScore } from './score.js';

export const KIND_STYLES: Readonly<Record<PlayerKind, string>> = {
  human: 'a person',
  standard: 'rolls on with 3 or more dice',
  timid: 'rolls on under 150 points, or with 4 or more dice',
  aggressive: 'rolls on under 500 points, or with 2 or more dice',
  optimal: "plays the solver's best move",
};

function listSeats(seats: readonly number[], names: readonly string[]): string {
  return listWords(seats.map((seat) => names[seat] ?? ''));
}

/** "Roll 3 dice · 28% zilch". */
export function describeRoll({ left, zilchChance, penalty }: Outlook): string {
  const warning = penalty > 0 ? `, penalty ${formatPoints(penalty)}` : '';
  return `Roll ${countDice(left)} · ${formatPercent(zilchChance)} zilch${warning}`;
}

/** "350 more to meld". */
export function describeShortfall({ rule, missing }: Shortfall): string {
  return `${formatPoints(missing)} ${rule === 'meld' ? 'more to meld' : 'short of the minimum'}`;
}

/** "350 lost, and a penalty of 500", or nothing if the zilch was free. */
export function describeLoss({ lost, penalty }: ZilchEvent): string {
  const costs = [lost > 0 && `${formatPoints(lost)} lost`, penalty > 0 && `a penalty of ${formatPoints(penalty)}`];
  return costs.filter(Boolean).join(', and ');
}

function describeRoundWinners(winners: readonly number[], names: readonly string[]): string {
  if (winners.length === 0) return 'Nobody banked';
  return `${listSeats(winners, names)} ${winners.length === 1 ? 'takes' : 'share'} the round`;
}

function describeLeaders(leaders: readonly number[], names: readonly string[]): string {
  return `${listSeats(leaders, names)} ${leaders.length === 1 ? 'leads' : 'share the lead'}`;
}

/** "Ann takes the round. Bo leads." */
export function describeRoundResult({ winners, leaders }: RoundEvent, names: readonly string[]): string {
  return `${describeRoundWinners(winners, names)}. ${describeLeaders(leaders, names)}.`;
}

export function describeWinners(winners: readonly number[], names: readonly string[]): string {
  if (names.length === 1) return `${names[0]} finishes`;
  return `${listSeats(winners, names)} ${winners.length === 1 ? 'wins' : 'share the win'}`;
}

export const LAST_TURNS = 'Everyone else gets one last turn.';

/** An event in full sentences, for a log or a screen reader. */
export function describeEvent(event: GameEvent, names: readonly string[]): string {
  switch (event.type) {
    case 'roll':
      return `${names[event.seat]} rolls ${event.dice.join(' ')}.`;
    case 'keep':
      return `Keeps ${describeScore(event)}. Turn: ${formatPoints(event.turn)}.${event.left === DICE ? ' Hot dice!' : ''}`;
    case 'bank': {
      const banked = `${names[event.seat]} banks ${formatPoints(event.points)}. Total: ${formatPoints(event.total)}.`;
      return event.closes ? `${banked} ${LAST_TURNS}` : banked;
    }
    case 'zilch':
      return `${[`Zilch for ${names[event.seat]}`, describeLoss(event)].filter(Boolean).join(': ')}.`;
    case 'round':
      if (names.length === 1) return `End of round ${event.round}.`;
      return `End of round ${event.round}. ${describeRoundResult(event, names)}`;
    case 'end':
      return `${describeWinners(event.winners, names)} with ${formatPoints(Math.max(...event.totals))}.`;
  }
}
