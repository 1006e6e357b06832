import {
  type Aliases,
  isSamePerson,
  mainName,
  type PersonRecord,
  withAlias,
  withoutAlias,
} from '@zilch-dice/engine/library';
import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { aliases } from '../../data/storage/aliases.js';
import type { RecordedGame } from '../../data/storage/recorded-games.js';
import { undoably } from '../../data/storage/undo.js';
import { Button } from '../../ui/buttons.js';
import { Select } from '../../ui/fields.js';

type Person = PersonRecord<RecordedGame>;

interface OtherNamesProps {
  readonly person: Person;
  readonly everyone: readonly Person[];
  readonly games: readonly RecordedGame[];
}

/** The names of those who have never sat in a game with this person, finished or not. */
function neverMet({ person, everyone, games }: OtherNamesProps): string[] {
  const gamesOf = ({ name, byRules }: Person): string[] => {
    const main = mainName(aliases.value, name);
    const sits = ({ players }: RecordedGame): boolean =>
      players.some((seat) => seat.kind === 'human' && isSamePerson(mainName(aliases.value, seat.name), main));
    // A record also has the online games in which a table numbered the name.
    const recorded = byRules.flatMap(({ appearances }) => appearances.map(({ game }) => game));
    return [...recorded, ...games.filter(sits)].map(({ id }) => id);
  };
  const own = new Set(gamesOf(person));
  return everyone.filter((other) => !gamesOf(other).some((id) => own.has(id))).map(({ name }) => name);
}

/** Joins another name to a person, or parts one from them. Nothing, where neither can be done. */
export function OtherNames(props: OtherNamesProps): VNode | null {
  const person = props.person.name;
  const candidates = useMemo(() => neverMet(props), [props.person]);
  const joined = aliases.value.filter(([, main]) => isSamePerson(main, person)).map(([name]) => name);
  const [wanted, setWanted] = useState('');
  const heading = useRef<HTMLElement>(null);
  if (candidates.length + joined.length === 0) return null;

  const chosen = candidates.includes(wanted) ? wanted : candidates[0];
  const change = (next: Aliases, said: string): void => {
    // The button that was pressed may be about to go.
    heading.current?.focus();
    undoably(() => {
      aliases.value = next;
      return said;
    });
  };
  const join = (name: string): void =>
    change(withAlias(aliases.value, name, person), t('{name} now counts as {person}.', { name, person }));
  const part = (name: string): void =>
    change(withoutAlias(aliases.value, name), t('{name} no longer counts as {person}.', { name, person }));
  return (
    <details class="card other-names">
      <summary ref={heading}>{t('Other names for {name}', { name: person })}</summary>
      <div class="stack">
        {joined.map((name) => (
          <Button key={name} onClick={() => part(name)}>
            {t('Count {name} separately', { name })}
          </Button>
        ))}
        {chosen !== undefined && (
          <>
            <Select
              label={t('Also plays as')}
              value={chosen}
              options={candidates.map((name) => [name, name])}
              note={t('Names that have sat in one game are not offered. The games themselves do not change.')}
              onChange={setWanted}
            />
            <Button tone="safe" onClick={() => join(chosen)}>
              {t('Count {name} as {person}', { name: chosen, person })}
            </Button>
          </>
        )}
      </div>
    </details>
  );
}
