// For a table that scores real dice otherwise than its rules do. Both buttons only open a pad, so a stray tap enters nothing.

import { type BankEvent, scoreSheet, type TableView, type ZilchEvent } from '@zilch-dice/engine';
import { isPerson } from '@zilch-dice/engine/play';
import { formatPoints } from '@zilch-dice/engine/text';
import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import type { Session } from '../session/session.js';
import type { OnCorrect } from '../sheet/turn-cell.js';

/** The turn's points, as a button that finishes the turn with another total. */
export function OtherTotal({ session, turn }: { session: Session; turn: number }): VNode {
  const label = t('Finish the turn as a total');
  return (
    <button
      type="button"
      class="other-total"
      title={label}
      // At any other time the key is the Total button's.
      aria-keyshortcuts={session.view.pending.type === 'keep' ? 'P' : undefined}
      data-meaning="total"
      onClick={() => session.draft.enterAs('points')}
    >
      {formatPoints(turn)}
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d="M1 15l1-4 9-9 3 3-9 9z" />
      </svg>
      <span class="unseen"> · {label}</span>
    </button>
  );
}

interface NotAZilchProps {
  readonly view: TableView;
  readonly end: BankEvent | ZilchEvent;
  readonly onCorrect: OnCorrect;
}

/** Opens the correction of a turn, if it was the app that called a person's roll a zilch. */
export function NotAZilch({ view: { state, events }, end, onCorrect }: NotAZilchProps): VNode | null {
  const player = state.players[end.seat];
  if (!onCorrect || end.type !== 'zilch' || end.dice.length === 0 || !player || !isPerson(player)) return null;
  const correct = (): void => {
    const row = scoreSheet(events).findLast(({ turns }) => turns[end.seat]);
    if (row) onCorrect(row.round, end.seat);
  };
  return (
    <button type="button" class="not-a-zilch" onClick={correct}>
      {t('Not a zilch?')}
    </button>
  );
}
