import { signal } from '@preact/signals';
import { cleanName } from '@zilch-dice/engine/play';
import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { givenName, setOwnName } from '../data/storage/own-name.js';
import { Problem } from '../platform/problem.js';
import { Field } from '../ui/fields.js';

/** Null while the field has not been touched. */
const typed = signal<string | null>(null);

function shown(): string {
  return typed.value ?? givenName()?.name ?? '';
}

/** Makes the name in the field this device's own, and gives it. Throws if it will not do. */
export function takeOwnName(): string {
  if (!shown().trim()) throw new Problem(t('Type your name first.'));
  const name = cleanName(shown());
  setOwnName(name === givenName()?.name ? { at: 1, ...givenName(), name } : { name, at: Date.now() });
  typed.value = null;
  return name;
}

/** It is empty only the first time. */
export function OwnNameField({ enter }: { enter?: 'go' }): VNode {
  const change = (name: string): void => {
    typed.value = name;
  };
  return <Field label={t('Your name')} value={shown()} placeholder={t('Name')} enter={enter} onInput={change} />;
}
