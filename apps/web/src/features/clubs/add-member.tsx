import { isSamePerson } from '@zilch-dice/engine/library';
import { cleanName } from '@zilch-dice/engine/play';
import { t, tAs } from '@zilch-dice/engine/wording';
import { apiError, CLUB_LIMITS, type ClubInfo } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { enrol } from '../../data/clubs/device-clubs.js';
import { attempt } from '../../platform/attempt.js';
import { Problem } from '../../platform/problem.js';
import { ErrorLine } from '../../ui/error-line.js';
import { Field } from '../../ui/fields.js';
import type { ClubProps } from './visit.js';

/** The name, cleaned. Throws if it will not do, or a member other than `own` has it. */
export function freeName({ members }: ClubInfo, typed: string, own?: string): string {
  const name = cleanName(typed);
  if (members.some((member) => member.id !== own && isSamePerson(member.name, name)))
    throw new Problem(t('The club has a member called {name} already.', { name }));
  return name;
}

/** Names as people type a list, or paste a column or a row of a spreadsheet. `taken` is how many the club has. */
export function readNames(text: string, taken = 0): string[] {
  const names = text.split(/[\n\t,;，、；]/).filter((name) => name.trim());
  if (taken + names.length > CLUB_LIMITS.members) throw apiError('clubFull', CLUB_LIMITS);
  return names.map(cleanName);
}

/** It needs no signal. */
export function AddMember({ visit, club, onAdded }: ClubProps & { onAdded?: (ids: string[]) => void }): VNode {
  const [[name, error], setEntry] = useState<[string, string?]>(['']);
  const add = (event: SubmitEvent): void => {
    event.preventDefault();
    const added = attempt(() => {
      const names = readNames(name, club.members.length);
      return (names.length > 0 ? names : [name]).map((it) => freeName(club, it)).map((it) => enrol(visit.id, it));
    });
    setEntry(added.value ? [''] : [name, added.error]);
    if (added.value) onAdded?.(added.value);
  };
  return (
    <div>
      <form class="beside" onSubmit={add}>
        <Field label={t('A new member')} value={name} placeholder={t('Name')} onInput={(text) => setEntry([text])} />
        <button type="submit" class="button">
          {tAs('a button: add a member', 'Add')}
        </button>
      </form>
      <ErrorLine text={error} />
    </div>
  );
}
