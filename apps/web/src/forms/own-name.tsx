import { signal } from '@preact/signals';
import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { changeSetUp, setUpFor, typedOwnName } from '../data/storage/set-ups.js';
import { Field } from '../ui/fields.js';

const typed = signal<string | null>(null);

/** The name for online tables, as typed. It starts as the one last used. */
export function onlineName(): string {
  return typed.value ?? (setUpFor('friends').seats[0]?.name || typedOwnName());
}

export function OwnNameField(): VNode {
  const change = (name: string): void => {
    typed.value = name;
    changeSetUp('friends', { seats: [{ kind: 'human', name }] });
  };
  return (
    <Field label={t('Your name')} value={onlineName()} placeholder={t('What your friends call you')} onInput={change} />
  );
}
