import type { GameState, Move, PendingKeep, PendingOffer, PendingRoll } from '@zilch-dice/engine';
import { afreshLabel, bankLabel, describeBar, rollLabel, t, tAs, takeOverLabel } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import type { ActionProps } from '../../ui/action-button.js';
import { ActionButton } from '../../ui/action-button.js';
import { chosenKeep } from '../session/draft.js';

/** Bank and Roll always have the same places and meanings. Taking over is neither, so it stands on the felt. */
export interface MoveButtons {
  readonly bank: ActionProps;
  readonly roll: ActionProps;
  readonly takeOver?: ActionProps;
}

/** Both buttons, taking no tap. */
export function idleButtons(refusal?: string): MoveButtons {
  return {
    bank: { title: tAs('a button: bank the turn', 'Bank'), refusal, shortcut: 'B' },
    roll: { title: tAs('a button: roll the dice', 'Roll'), refusal, shortcut: 'R' },
  };
}

/** `best` is a hint's move, whose button is marked. */
export function moveButtons(
  state: GameState,
  pending: PendingRoll | PendingOffer | PendingKeep,
  chosen: readonly number[],
  onMove: (move: Move) => void,
  best?: Move,
): MoveButtons {
  const { value: kept, error } =
    pending.type === 'keep' ? chosenKeep(state, pending, chosen) : { value: undefined, error: undefined };
  const option = kept?.option;
  const outlook = pending.type === 'keep' ? option : pending;
  const button = (action: Move['action'], shortcut: string, props: ActionProps): ActionProps => ({
    // Enter takes the advice.
    shortcut: best?.action === action ? `${shortcut} Enter` : shortcut,
    isHinted: best?.action === action,
    onPress: () => onMove({ keep: kept?.keep ?? [], which: kept?.which, action }),
    ...props,
  });
  const bank =
    outlook && outlook.turn > 0 ? bankLabel(state, outlook) : { title: tAs('a button: bank the turn', 'Bank') };
  const roll =
    pending.type === 'offer'
      ? afreshLabel(pending)
      : outlook && !option?.lands
        ? rollLabel(outlook)
        : { title: tAs('a button: roll the dice', 'Roll') };
  return {
    bank: button('bank', 'B', { ...bank, refusal: outlook ? describeBar(outlook, state.rules) : error }),
    roll: button('roll', 'R', { ...roll, refusal: option?.lands ? t('that hits the target') : error }),
    takeOver: pending.type === 'offer' ? button('piggyback', 'T', takeOverLabel(pending)) : undefined,
  };
}

export function BankAndRoll({ buttons: { bank, roll }, isBusy }: { buttons: MoveButtons; isBusy?: boolean }): VNode {
  return (
    <div class="controls">
      <ActionButton tone="safe" meaning="bank" isBusy={isBusy} {...bank} />
      <ActionButton tone="go" meaning="roll" isBusy={isBusy} {...roll} />
    </div>
  );
}

/**
 * Whatever ends, restarts or acts for someone else stands here on the felt, and never where Bank and Roll are.
 * A button that may follow another at once goes on the other side.
 */
export function FeltActions({ left, right }: { left?: ActionProps; right?: ActionProps }): VNode | null {
  if (!left && !right) return null;
  return (
    <div class={right ? 'felt-actions' : 'felt-actions left-only'}>
      {left && <ActionButton {...left} />}
      {right && <ActionButton tone="go" {...right} />}
    </div>
  );
}
