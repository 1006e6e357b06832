import { type Change, countStaying, LIMITS } from '@zilch-dice/engine';
import { namesOf } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Session } from '../game/session.js';
import { NameChips, rememberNames } from '../set-up/names.js';
import { ConfirmButton } from '../ui/confirm-button.js';
import { Field } from '../ui/fields.js';
import { useTask } from '../ui/use-task.js';

/** Changes to a game in play on this device: who is at the table, their names, and an early end. */
export function LocalPlayers({ session }: { session: Session }): VNode {
  const { state, index } = session.shown.value;
  const [renaming, setRenaming] = useState<number | null>(null);
  const task = useTask();
  const isOn = state.phase !== 'over';
  const change = (action: Change): void =>
    task.run(async () => {
      if (!(await session.table.send(action, index))) return;
      if ('name' in action) rememberNames([action.name.trim()]);
      setRenaming(null);
    });
  const staying = countStaying(state);
  return (
    <>
      <ul class="seat-list" aria-label="Players">
        {state.players.map(({ name, hasLeft }, seat) => (
          <li key={seat}>
            {renaming === seat ? (
              <NameForm
                label={`New name for ${name}`}
                first={name}
                action="Save"
                onName={(to) => (to === name ? setRenaming(null) : change({ type: 'rename', seat, name: to }))}
              />
            ) : (
              <>
                <bdi>
                  {name} {hasLeft && <span class="tag">left</span>}
                </bdi>
                <button type="button" class="button" aria-label={`Rename ${name}`} onClick={() => setRenaming(seat)}>
                  Rename
                </button>
                {isOn && !hasLeft && staying > 1 && (
                  <ConfirmButton
                    label="Leave"
                    detail={`the game: ${name}`}
                    question={`${name} takes no more turns, and cannot win.${staying === 2 ? ' That ends the game.' : ''}`}
                    onConfirm={() => change({ type: 'leave', seat })}
                  />
                )}
              </>
            )}
          </li>
        ))}
      </ul>
      {isOn && state.players.length < LIMITS.seats && (
        <>
          <NameForm
            key={state.players.length}
            label="Someone joins"
            first=""
            action="Join"
            onName={(name) => change({ type: 'join', name })}
          />
          <NameChips taken={namesOf(state)} onPick={(name) => change({ type: 'join', name })} />
        </>
      )}
      <p class="error" aria-live="polite">
        {task.error}
      </p>
      {isOn && (
        <ConfirmButton
          label="End the game now"
          question="Any turn under way is dropped, and the leader wins."
          onConfirm={() => change({ type: 'end' })}
        />
      )}
    </>
  );
}

function NameForm({
  label,
  first,
  action,
  onName,
}: {
  label: string;
  first: string;
  action: string;
  onName: (name: string) => void;
}): VNode {
  const [name, setName] = useState(first);
  const form = useRef<HTMLFormElement>(null);
  // Without the focus, the letters of a name would be taken as shortcuts.
  useLayoutEffect(() => {
    const input = first ? form.current?.querySelector('input') : null;
    input?.focus();
    input?.select();
  }, []);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    onName(name);
  };
  return (
    <form ref={form} class="beside" onSubmit={submit}>
      <Field label={label} value={name} placeholder="Name" onInput={setName} />
      <button type="submit" class="button">
        {action}
      </button>
    </form>
  );
}
