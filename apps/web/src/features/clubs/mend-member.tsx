import { t } from '@zilch-dice/engine/wording';
import type { Member } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { showNotice } from '../../platform/messages.js';
import { Button } from '../../ui/buttons.js';
import { ErrorLine } from '../../ui/error-line.js';
import { Field, Select } from '../../ui/fields.js';
import { useTask } from '../../ui/use-task.js';
import { freeName } from './add-member.js';
import type { ClubProps } from './visit.js';

/** Renames a member, or makes another name theirs. */
export function MendMember({ visit, club, member }: ClubProps & { member: Member }): VNode {
  const [[name, setName], [otherId, setOther]] = [useState(member.name), useState('')];
  const task = useTask();
  const others = club.members.filter(({ id }) => id !== member.id);
  const other = others.find(({ id }) => id === otherId);
  const rename = (event: SubmitEvent): void => {
    event.preventDefault();
    task.run(async () =>
      visit.device.make({ type: 'rename', member: member.id, name: freeName(club, name, member.id) }),
    );
  };
  const merge = async (from: Member): Promise<void> => {
    await visit.device.make({ type: 'merge', member: from.id, into: member.id });
    showNotice(t('{name} now counts as {person}.', { name: from.name, person: member.name }), {
      link: { label: t('Changes'), path: visit.path('log') },
    });
  };
  return (
    <details class="card club-fold">
      <summary>{t('Rename or merge')}</summary>
      <div class="stack">
        <form class="beside" onSubmit={rename}>
          <Field label={t('New name for {name}', member)} value={name} placeholder={t('Name')} onInput={setName} />
          <button type="submit" class="button">
            {t('Rename')}
          </button>
        </form>
        {others.length > 0 && (
          <Select
            label={t('Also plays as')}
            value={other?.id ?? ''}
            options={[['', '–'], ...others.map((it) => [it.id, it.name] as const)]}
            onChange={setOther}
          />
        )}
        {other && (
          <Button tone="safe" onClick={() => task.run(() => merge(other))}>
            {t('Count {name} as {person}', { name: other.name, person: member.name })}
          </Button>
        )}
        <ErrorLine text={task.error} />
      </div>
    </details>
  );
}
