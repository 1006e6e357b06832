import { FACES, LIMITS, type PendingRoll } from '@zilch-dice/engine';
import { describeRoll, parsePoints } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { attempt } from '../attempt.js';
import { announce } from '../state/messages.js';
import { ActionButton, Key } from '../ui/action-button.js';
import { Die } from '../ui/die.js';
import { bankButton } from './controls.js';
import type { Draft } from './draft.js';
import type { Session } from './session.js';

interface EntryProps {
  readonly session: Session;
  readonly draft: Draft;
  readonly pending: PendingRoll;
}

/** The controls for real dice: tap or type each face, or give only the turn's result. */
export function DiceEntry({ session, draft, pending }: EntryProps): VNode {
  const isSettling = session.isSettling.value;
  const error = draft.problem.value;
  const enter = (face: number): void => {
    const dice = [...draft.entered.value, face];
    draft.entered.value = dice;
    if (dice.length === pending.left) session.act({ type: 'roll', dice });
    else announce(String(face));
  };
  const erase = (): void => {
    draft.entered.value = draft.entered.value.slice(0, -1);
  };
  return (
    <div class="entry">
      <p class={error ? 'error' : undefined} aria-live={error ? 'polite' : undefined}>
        {error ?? `${describeRoll(pending)}. Tap or type ${pending.left === 1 ? 'its face' : 'each face'}.`}
      </p>
      <fieldset class="faces" aria-label="Enter a face">
        {FACES.map((face) => (
          <button
            key={face}
            type="button"
            aria-label={`Enter a ${face}`}
            aria-keyshortcuts={String(face)}
            onClick={() => enter(face)}
          >
            <Die face={face} />
          </button>
        ))}
      </fieldset>
      <div class="controls">
        {pending.turn === 0 ? (
          <PointsForm session={session} draft={draft} />
        ) : (
          <ActionButton tone="safe" isSettling={isSettling} {...bankButton(session, pending)} />
        )}
        <button
          type="button"
          class={draft.entered.value.length > 0 ? 'action' : 'action off'}
          aria-label="Erase a die"
          aria-disabled={draft.entered.value.length === 0}
          aria-keyshortcuts="Backspace"
          onClick={erase}
        >
          <strong>⌫</strong>
        </button>
        <ActionButton
          label="Zilch"
          shortcut="Z"
          isSettling={isSettling}
          onPress={() => session.act({ type: 'result', points: 0 })}
        />
      </div>
    </div>
  );
}

function PointsForm({ session, draft }: Omit<EntryProps, 'pending'>): VNode {
  const text = draft.points.value;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const { value: points, error } = attempt(() => parsePoints(text, 0, LIMITS.points, "A turn's points"));
    draft.problem.value = points === undefined ? error : session.act({ type: 'result', points });
  };
  return (
    <form class="points-form" onSubmit={submit}>
      <input
        type="text"
        inputMode="numeric"
        autocomplete="off"
        placeholder="Points"
        aria-label="The turn's points"
        value={text}
        aria-keyshortcuts="P"
        onInput={(event) => {
          draft.points.value = event.currentTarget.value;
        }}
      />
      <Key name="P" />
      <button type="submit" class="button safe" aria-disabled={text === ''}>
        Bank
      </button>
    </form>
  );
}
