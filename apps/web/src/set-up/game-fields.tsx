import { withEnding } from '@zilch-dice/engine';
import { describeEnding } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { attempt } from '../attempt.js';
import { draftOfEnding, type EndingDraft, EndingFields, readEnding } from '../rules/ending-fields.js';
import { RulesSelect } from '../rules/rules-select.js';
import { useDraft } from '../ui/use-draft.js';
import { changeTable, type Purpose, tableFor } from './tables.js';

/** Why a table's rules cannot be played with the ending chosen for it, if they cannot. */
export function endingProblem(purpose: Purpose): string | undefined {
  const { rules, end } = tableFor(purpose);
  return attempt(() => end && withEnding(rules, end)).error;
}

/** A table's rules and its ending. */
export function GameFields({ purpose }: { purpose: Purpose }): VNode {
  const { rules, end } = tableFor(purpose);
  const [typed, setTyped] = useDraft<EndingDraft | null>('ending', () => null);
  // What was typed stands while it is wrong, or is the table's ending. The editor may have set another since.
  const typedEnd = typed && readEnding(typed).value;
  const isTyped = typed !== null && (!typedEnd || JSON.stringify(typedEnd) === JSON.stringify(end));
  const chooseEnding = (draft: EndingDraft): void => {
    const { value } = readEnding(draft);
    if (value) changeTable(purpose, { end: value });
    setTyped(draft);
  };
  const useOwnEnding = (): void => {
    changeTable(purpose, { end: null });
    setTyped(null);
  };
  return (
    <>
      <RulesSelect label="Rules" rules={rules} onChange={(chosen) => changeTable(purpose, { rules: chosen })} />
      <p class="links">
        <a href={`#/help/${purpose}`}>How to play</a> <a href={`#/rules/${purpose}`}>Edit house rules</a>
      </p>
      <EndingFields draft={isTyped ? typed : draftOfEnding(end ?? rules.end)} onChange={chooseEnding} />
      {end && JSON.stringify(end) !== JSON.stringify(rules.end) && (
        <button type="button" class="button" onClick={useOwnEnding}>
          Use these rules' own ending: {describeEnding(rules.end)}
        </button>
      )}
    </>
  );
}
