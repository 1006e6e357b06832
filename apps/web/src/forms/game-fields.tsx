import { type Rules, withEnding } from '@zilch-dice/engine';
import { checkWinnable, findPreset, stepOf } from '@zilch-dice/engine/rules';
import { describeEnding, t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { draft as storedDraft } from '../data/storage/drafts.js';
import { allRuleSets } from '../data/storage/rule-sets.js';
import { changeSetUp, type Purpose, setUpFor } from '../data/storage/set-ups.js';
import { type Attempt, attempt } from '../platform/attempt.js';
import { Button } from '../ui/buttons.js';
import { useDraft } from '../ui/use-draft.js';
import { draftOfEnding, type EndingDraft, EndingFields, endingDraft, readEnding } from './ending-fields.js';
import { RulesSelect } from './rules-select.js';

/** An ending as typed, and the name and the ending of the table's rules after that. It is dropped once they change. */
const typedEnding = (purpose: Purpose): { value: { draft: EndingDraft; over: string } | null } =>
  storedDraft(`ending ${purpose}`, v.object({ draft: endingDraft, over: v.string() }));

const outlineOf = ({ name, end }: Rules): string => JSON.stringify([name, end]);

function endingShown(purpose: Purpose): EndingDraft {
  const [{ rules }, typed] = [setUpFor(purpose), typedEnding(purpose).value];
  return typed?.over === outlineOf(rules) ? typed.draft : draftOfEnding(rules.end);
}

/** Null while the ending cannot be read, which its own field says. */
function rulesWith(purpose: Purpose, draft: EndingDraft): Attempt<Rules> | null {
  const { value: end } = readEnding(draft);
  if (!end) return null;
  const { rules } = setUpFor(purpose);
  // A finer target would change the step of the game, and the engine's refusal names a key of the rules file.
  if (rules.bankStep !== null && stepOf({ ...rules, end }) < stepOf(rules))
    return {
      error: t('Under these rules the target has to be a multiple of {step, number}.', { step: stepOf(rules) }),
    };
  return attempt(() => checkWinnable(withEnding(rules, end)));
}

/** Why a table's rules cannot be played with the ending that is shown, if they cannot. */
export function endingProblem(purpose: Purpose): string | undefined {
  return rulesWith(purpose, endingShown(purpose))?.error;
}

/** A table's rules and its ending. */
export function GameFields({ purpose }: { purpose: Purpose }): VNode {
  const { rules } = setUpFor(purpose);
  const [hasChosenEnding, setChosenEnding] = useDraft('has chosen an ending', () => false);
  const setRules = (chosen: Rules): void => {
    changeSetUp(purpose, { rules: chosen });
    typedEnding(purpose).value = null;
  };
  // An ending that has just been chosen goes along to another preset. Somebody's own rules bring theirs.
  const chooseRules = (chosen: Rules): void => {
    const keepsEnding = hasChosenEnding && findPreset(chosen.name) !== undefined;
    setRules((keepsEnding && attempt(() => withEnding(chosen, rules.end)).value) || chosen);
    setChosenEnding(keepsEnding);
  };
  const chooseEnding = (draft: EndingDraft): void => {
    setChosenEnding(true);
    const changed = rulesWith(purpose, draft)?.value;
    // The rules are stored even under a slip, or a change of language could put others in their place.
    changeSetUp(purpose, { rules: changed ?? rules });
    typedEnding(purpose).value = { draft, over: outlineOf(setUpFor(purpose).rules) };
  };
  const usual = allRuleSets().find(({ name }) => name === rules.name) ?? rules;
  const hasOtherEnding = JSON.stringify(usual.end) !== JSON.stringify(rules.end);
  return (
    <>
      <RulesSelect label={t('Rules')} rules={rules} hidesSummary={hasOtherEnding} onChange={chooseRules} />
      <p class="links">
        <a href={`#/help/${purpose}`}>{t('How to play')}</a> <a href={`#/rules/${purpose}`}>{t('Edit house rules')}</a>
      </p>
      <EndingFields draft={endingShown(purpose)} onChange={chooseEnding} />
      {hasOtherEnding && (
        <Button
          onClick={() => {
            setChosenEnding(false);
            setRules(usual);
          }}
        >
          {t("Use these rules' own ending: {ending}", { ending: describeEnding(usual.end) })}
        </Button>
      )}
    </>
  );
}
