import type { Action, Outlook } from '@zilch-dice/engine';
import { describeRoll, describeShortfall, formatPoints } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { ActionButton, type ActionProps } from '../ui/action-button.js';
import { chosenKeep, type Draft } from './draft.js';
import type { Session } from './session.js';

/** The same two buttons at every stage, so that neither the thumb nor the focus has to move. */
export function Controls({ session, draft }: { session: Session; draft: Draft }): VNode {
  const [left, right] = buttonsFor(session, draft);
  const isSettling = session.isSettling.value && session.shown.value.waitsForPerson;
  return (
    <div class="controls">
      <ActionButton tone="safe" isSettling={isSettling} {...left} />
      <ActionButton tone="go" isSettling={isSettling} {...right} />
    </div>
  );
}

export function bankButton(
  session: Session,
  { turn, shortfall }: Outlook,
  before: readonly Action[] = [],
): ActionProps {
  const { players, seat } = session.shown.value;
  const total = formatPoints((players[seat]?.total ?? 0) + turn);
  return {
    label: turn === 0 ? 'Bank' : `Bank ${formatPoints(turn)} · total ${total}`,
    refusal: turn === 0 ? 'roll first' : shortfall && describeShortfall(shortfall),
    shortcut: 'B',
    onPress: () => session.act(...before, { type: 'bank' }),
  };
}

function buttonsFor(session: Session, draft: Draft): [ActionProps, ActionProps] {
  const { pending, round } = session.shown.value;
  const { game } = session;
  const doing =
    (...actions: Action[]) =>
    (): void =>
      void session.act(...actions);
  const skip = { shortcut: 'S', tone: undefined, onPress: () => session.skip() };

  if (pending.type === 'over') return [{ label: 'Game over' }, { ...skip, label: 'See the result' }];
  if (pending.type === 'round') {
    return [
      { label: 'Finish the game', shortcut: 'N', tone: undefined, onPress: doing({ type: 'stop' }) },
      { label: `Another round · round ${round + 1}`, shortcut: 'Y', onPress: doing({ type: 'continue' }) },
    ];
  }
  if (!session.shown.value.waitsForPerson) {
    const waiting = { label: 'Bank', refusal: `${session.names[pending.seat]} is playing` };
    return [waiting, { ...skip, label: session.isPaused.value ? 'Go on here · play is paused' : 'Skip ahead' }];
  }
  if (pending.type !== 'keep') {
    return [
      bankButton(session, pending),
      { label: describeRoll(pending), shortcut: 'R', onPress: doing({ type: 'roll' }) },
    ];
  }
  const { value: option, error: reason } = chosenKeep(pending, draft.chosen.value, game.rules);
  const error = draft.chosen.value.length === 0 ? 'first tap the dice to keep' : reason;
  if (!option)
    return [
      { label: 'Bank', refusal: error, shortcut: 'B' },
      { label: 'Roll', refusal: error, shortcut: 'R' },
    ];
  const keep: Action = { type: 'keep', dice: option.dice };
  const rollOn = pending.realDice ? doing(keep) : doing(keep, { type: 'roll' });
  return [bankButton(session, option, [keep]), { label: describeRoll(option), shortcut: 'R', onPress: rollOn }];
}
