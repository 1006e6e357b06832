import type { Step } from '../game/step.js';
import type { RolledSeat } from '../game/who-starts.js';
import type { GameEvent } from '../play/events.js';
import type { GameState } from '../play/state.js';
import { moverOf } from '../play/turn.js';
import { formatFaces } from './dice.js';
import { formatAdjustment, joinSentences } from './format.js';
import {
  describeEnd,
  describeHotDice,
  describeLastTurns,
  describeLoss,
  describeOvershoot,
  describeRoundResult,
  namesOf,
} from './game.js';
import { describeScore } from './score.js';
import { t, tAs } from './wording.js';

/** What was done to a player is never told as done by them. Null for any other event. */
function describeImposed(event: GameEvent, names: readonly string[], you?: number): string | null {
  if (event.by === undefined || !('seat' in event)) return null;
  const [name, other, isYou] = [names[event.seat] ?? '', names[event.by] ?? '', event.seat === you];
  const skipped = isYou
    ? t('{other} skipped your turn.', { other })
    : t("{other} skipped {name}'s turn.", { other, name });
  switch (event.type) {
    case 'roll':
      return t('A stand-in for {name} rolls {faces}.', { name, faces: formatFaces(event.dice) });
    case 'piggyback':
      return t('A stand-in for {name} takes over {points, number} and {left, plural, one {# die} other {# dice}}.', {
        ...event,
        name,
      });
    case 'bank':
      return joinSentences([skipped, t('A stand-in banked {points, number}. Total: {total, number}.', event)]);
    case 'zilch':
      return joinSentences([skipped, t('A stand-in zilched.')]);
    case 'leave':
      return isYou
        ? t('{other} removed you from the game.', { other })
        : t('{other} removed {name} from the game.', { other, name });
    default:
      return null;
  }
}

/** An event in full sentences, for a log or a screen reader. `state` is any later one, and gives the names. `you` is the reader's seat. */
export function describeEvent(event: GameEvent, state: GameState, you?: number): string {
  const { rules } = state;
  const names = namesOf(state);
  const name = 'seat' in event ? (names[event.seat] ?? '') : '';
  const imposed = describeImposed(event, names, you);
  if (imposed) return imposed;
  switch (event.type) {
    case 'roll':
      return t('{name} rolls {faces}.', { name, faces: formatFaces(event.dice) });
    case 'keep':
      return joinSentences([
        event.overshoot && describeOvershoot(event.overshoot),
        // The name is for an app that rewords sentences.
        t('Keeps {score}. Turn: {turn, number}.', { ...{ name }, score: describeScore(event), turn: event.turn }),
        event.left === rules.dice && describeHotDice(rules),
      ]);
    case 'piggyback':
      return t('{name} takes over {points, number} and {left, plural, one {# die} other {# dice}}.', {
        ...event,
        name,
      });
    case 'bank':
      return joinSentences([
        t('{name} banks {points, number}. Total: {total, number}.', { ...event, name }),
        event.closes && describeLastTurns(rules),
      ]);
    case 'zilch':
      return joinSentences([t('Zilch for {name}.', { name }), describeLoss(event, rules)]);
    case 'round':
      return joinSentences([
        t('End of round {round}.', event),
        event.totals.length > 1 && describeRoundResult(event, state),
      ]);
    case 'end':
      return tAs('a headline as a sentence', '{headline}.', { headline: describeEnd(event, state) });
    case 'join':
      return t('{name} joins the game.', { name });
    case 'leave':
      return t('{name} leaves the game.', { name });
    case 'return':
      return t('{name} comes back to the game.', { name });
    case 'adjust':
      return t("{name}'s total is adjusted by {change}, to {total, number}.", {
        name,
        change: formatAdjustment(event.points),
        total: event.total,
      });
    case 'rename':
      return t('{was} is now called {name}.', event);
    case 'fix':
      return event.points === 0
        ? t("{name}'s turn in round {round} is corrected to a zilch.", { ...event, name })
        : t("{name}'s turn in round {round} is corrected to {points, number}.", { ...event, name });
  }
}

/** An entry as a thing that can be taken back or made again: "Ann's 350". */
export function describeEntry({ before, action, state }: Step): string {
  const name = 'seat' in action ? (state.players[action.seat]?.name ?? '') : moverOf(before).name;
  switch (action.type) {
    case 'roll':
      return t("{name}'s roll of {faces}", { name, faces: formatFaces(action.dice ?? []) });
    case 'keep':
      return t("{name}'s keep of {faces}", { name, faces: formatFaces(action.dice) });
    case 'bank':
      return t("{name}'s bank of {points, number}", { name, points: before.turnPoints });
    case 'result':
      return action.points === 0
        ? t("{name}'s zilch", { name })
        : t("{name}'s {points, number}", { name, points: action.points });
    case 'piggyback':
      return t("{name}'s taking over", { name });
    case 'instantWin':
      return t("{name}'s instant win", { name });
    case 'continue':
      return t('the start of round {round}', state);
    case 'stop':
    case 'end':
      return t('the end of the game');
    case 'join':
      return t("{name}'s joining", action);
    case 'leave':
      return t("{name}'s leaving", { name });
    case 'return':
      return t("{name}'s return", { name });
    case 'adjust':
      return t("the adjustment to {name}'s total", { name });
    case 'rename':
      return t('the name {name}', action);
    case 'fix':
      return t("the correction to {name}'s round {round}", { name, round: action.round });
  }
}

/** "Bo rolled 6. Ann rolled 4, then 5. Cy rolled 4, then 1. Bo starts." */
export function describeRollOff(order: readonly RolledSeat<string>[]): string {
  const inTurn = (rolls: readonly number[]): string =>
    rolls.map(String).reduce((earlier, later) => t('{earlier}, then {later}', { earlier, later }));
  return joinSentences([
    ...order.map(({ seat: name, rolls }) => t('{name} rolled {faces}.', { name, faces: inTurn(rolls) })),
    t('{name} starts.', { name: order[0]?.seat ?? '' }),
  ]);
}
