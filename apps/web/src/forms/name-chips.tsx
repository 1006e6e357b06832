import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { usedNames } from '../data/storage/names.js';

const OFFERED = 8;

/** The latest names used on this device that are not at the table. A club's `members` take their place. */
export function NameChips({
  taken,
  members,
  onPick,
}: {
  taken: readonly string[];
  members?: readonly string[];
  onPick: (name: string) => void;
}): VNode | null {
  const atTable = taken.map((name) => name.trim().toLowerCase());
  const names = (members ?? usedNames.value)
    .filter((name) => !atTable.includes(name.toLowerCase()))
    .slice(0, members?.length ?? OFFERED);
  if (names.length === 0) return null;
  return (
    <fieldset class="chips" aria-label={members ? t('Members') : t('Names used before')}>
      {names.map((name) => (
        <button key={name} type="button" aria-label={t('Add {name}', { name })} onClick={() => onPick(name)}>
          + <bdi>{name}</bdi>
        </button>
      ))}
    </fieldset>
  );
}
