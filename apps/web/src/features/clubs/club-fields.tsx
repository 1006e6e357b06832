import { type Rules, resolveRules, withEnding } from '@zilch-dice/engine';
import { cleanName } from '@zilch-dice/engine/play';
import { checkWinnable } from '@zilch-dice/engine/rules';
import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { draftOfEnding, type EndingDraft, EndingFields, readEnding } from '../../forms/ending-fields.js';
import { RulesSelect } from '../../forms/rules-select.js';
import { Problem } from '../../platform/problem.js';
import { Field } from '../../ui/fields.js';

export interface ClubDraft {
  readonly name: string;
  readonly rules: Rules;
  readonly ending: EndingDraft;
}

export function draftOfClub(name: string, rules: Rules): ClubDraft {
  return { name, rules, ending: draftOfEnding(rules.end) };
}

/** Throws if the name or the ending will not do. */
export function readClub({ name, rules, ending }: ClubDraft): { name: string; rules: Rules } {
  const end = readEnding(ending);
  if (!name.trim()) throw new Problem(t('Give the club a name.'));
  if (end.error !== undefined) throw new Problem(end.error);
  return { name: cleanName(name), rules: checkWinnable(withEnding(rules, end.value)) };
}

export function ClubNameField({ draft, onChange }: { draft: ClubDraft; onChange: (draft: ClubDraft) => void }): VNode {
  return (
    <Field
      label={t("The club's name")}
      value={draft.name}
      placeholder={t('Thursday Dice')}
      onInput={(name) => onChange({ ...draft, name })}
    />
  );
}

export function ClubRulesFields({
  draft,
  onChange,
}: {
  draft: ClubDraft;
  onChange: (draft: ClubDraft) => void;
}): VNode {
  return (
    <>
      <RulesSelect
        label={t('Its usual rules')}
        rules={resolveRules(draft.rules)}
        hidesSummary
        onChange={(rules) => onChange(draftOfClub(draft.name, rules))}
      />
      <p class="links">
        <a href="#/rules">{t('House rules')}</a>
      </p>
      <EndingFields draft={draft.ending} onChange={(ending) => onChange({ ...draft, ending })} />
    </>
  );
}
