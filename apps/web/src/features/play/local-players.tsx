import { type Change, LIMITS } from '@zilch-dice/engine';
import { countStaying } from '@zilch-dice/engine/play';
import { joinSentences, namesOf, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { rememberNames } from '../../data/storage/names.js';
import { NameChips } from '../../forms/name-chips.js';
import type { Session } from '../../table/session/session.js';
import { Button } from '../../ui/buttons.js';
import { ConfirmButton } from '../../ui/confirm-button.js';
import { ErrorLine } from '../../ui/error-line.js';
import { Field, Switch } from '../../ui/fields.js';
import { SeatMark } from '../../ui/player-name.js';
import { Tag } from '../../ui/tag.js';
import { useTask } from '../../ui/use-task.js';
import type { ClubTable } from './club-table.js';

/** Changes to a game in play on this device: who is at the table, their names, and an early end. */
export function LocalPlayers({ session, club }: { session: Session; club: ClubTable | null }): VNode {
  const { state } = session.view;
  const [renaming, setRenaming] = useState<number | null>(null);
  const [isNewMember, setNewMember] = useState(false);
  const panel = useRef<HTMLDivElement>(null);
  const task = useTask();
  const isOn = state.phase !== 'over';
  const change = (action: Change, onDone?: () => void): void => {
    // A form or a button may go, and the focus with it. What is typed next must not be taken for shortcuts.
    if (action.type !== 'join' || !onDone || state.players.length === LIMITS.seats - 1) panel.current?.focus();
    task.run(async () => {
      // The member comes first, or the game could reach the club with a guest in that seat.
      if (action.type === 'join' && onDone && isNewMember) club?.enrol(action.name);
      await session.change(action);
      if ('name' in action) rememberNames([action.name.trim()]);
      setRenaming(null);
      onDone?.();
    });
  };
  const stopRenaming = (): void => {
    panel.current?.focus();
    setRenaming(null);
  };
  // A new name would not change whom the club credits.
  const members = club?.memberSeats(session.table.savedGame()) ?? [];
  const staying = countStaying(state);
  return (
    <div ref={panel} class="stack" tabIndex={-1} data-has-names>
      {club && (
        <div class="buttons">
          {club.link}
          <a class="button" href={club.sheet}>
            {t('Who sat where')}
          </a>
        </div>
      )}
      <ul class="seat-list" aria-label={t('Players')}>
        {state.players.map(({ name, hasLeft }, seat) => (
          <li key={seat}>
            {renaming === seat ? (
              <NameForm
                label={t('New name for {name}', { name })}
                first={name}
                action={t('Save')}
                onName={(to) => (to === name ? stopRenaming() : change({ type: 'rename', seat, name: to }))}
              />
            ) : (
              <>
                <bdi>
                  <SeatMark names={namesOf(state)} seat={seat} />
                  {name} {hasLeft && <Tag tag="left" />}
                </bdi>
                {!members.includes(seat) && (
                  <Button aria-label={t('Rename {name}', { name })} onClick={() => setRenaming(seat)}>
                    {t('Rename')}
                  </Button>
                )}
                {isOn && hasLeft && (
                  <Button
                    aria-label={t('Come back: {name}', { name })}
                    onClick={() => change({ type: 'return', seat })}
                  >
                    {t('Come back')}
                  </Button>
                )}
                {isOn && !hasLeft && staying > 1 && (
                  <ConfirmButton
                    label={tAs('give up a seat', 'Leave')}
                    consent={t('Yes, leave')}
                    detail={`(${name})`}
                    question={joinSentences([
                      t('{name} takes no more turns, and cannot win.', { name }),
                      staying === 2 && t('That ends the game.'),
                    ])}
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
            label={t('Someone joins')}
            first=""
            action={tAs('join a game', 'Join')}
            onName={(name, clear) => change({ type: 'join', name }, clear)}
          />
          {club && (
            <Switch
              label={t('As a new member')}
              note={t('Otherwise a new name is a guest, who is not ranked.')}
              value={isNewMember}
              onChange={setNewMember}
            />
          )}
          <NameChips
            taken={namesOf(state)}
            members={club?.absentFrom(session.table.savedGame())}
            onPick={(name) => change({ type: 'join', name })}
          />
        </>
      )}
      <ErrorLine text={task.error} />
      {isOn && (
        <ConfirmButton
          label={t('End the game now')}
          consent={t('Yes, end the game now')}
          question={t('Any turn under way is dropped, and the leader wins.')}
          onConfirm={() => change({ type: 'end' })}
        />
      )}
    </div>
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
  /** `clear` takes that name out of the field, and leaves whatever has been typed since. */
  onName: (name: string, clear: () => void) => void;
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
    form.current?.querySelector('input')?.focus();
    onName(name, () => setName((now) => (now.startsWith(name) ? now.slice(name.length) : now)));
  };
  return (
    <form ref={form} class="beside" onSubmit={submit}>
      <Field label={label} value={name} placeholder={t('Name')} onInput={setName} />
      <button type="submit" class="button">
        {action}
      </button>
    </form>
  );
}
