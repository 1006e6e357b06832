import { cleanName, findPreset, LIMITS, PRESETS, parseRules, type Rules, stringifyRules } from '@zilch-dice/engine';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { attempt } from '../attempt.js';
import { back, replace } from '../router.js';
import { changeTable, lastTable } from '../state/last-table.js';
import { notice } from '../state/messages.js';
import { allRuleSets, deleteRuleSet, ownRuleSets, storeRuleSet } from '../state/rule-sets.js';
import { Field, Form } from '../ui/fields.js';
import { download, OpenFile } from '../ui/files.js';
import { Page, ProblemPage } from '../ui/page.js';
import { useDraft } from '../ui/use-draft.js';
import { draftOf, type RulesDraft, readDraft } from './rules-draft.js';
import { PlayFields, ScoringFields } from './rules-fields.js';
import { RulesSelect } from './rules-select.js';
import { readShared, shareLink } from './share-link.js';

/** The rules that a draft began as. Only the user's own may be saved over. */
interface Origin {
  readonly rules: Rules;
  readonly isOwn: boolean;
}

const originOf = (rules: Rules): Origin => ({ rules, isOwn: ownRuleSets().some(({ name }) => name === rules.name) });

export function EditorScreen({ isFromSetUp }: { isFromSetUp: boolean }): VNode {
  // The table's copy of a set may have another ending, which is not the set's to keep.
  const { rules } = lastTable.value;
  const stored = allRuleSets().find(({ name }) => name === rules.name);
  return <Editor title="House rules" first={originOf(stored ?? rules)} toSetUp={isFromSetUp ? back : replace} />;
}

export function SharedRulesScreen({ encoded }: { encoded: string }): VNode {
  const { value: rules, error } = attempt(() => readShared(encoded));
  if (!rules)
    return (
      <ProblemPage
        title="Cannot open this link"
        problem={`The link does not hold a whole set of rules. It may have been cut short, so ask for it again. (${error})`}
      />
    );
  return <Editor title="Shared rules" first={{ rules, isOwn: false }} toSetUp={replace} />;
}

/** A preset's name is taken, so a draft of one gets the first free "My Farkle", "My Farkle 2"… */
function startDraft({ rules }: Origin): RulesDraft {
  if (!findPreset(rules.name)) return draftOf(rules);
  const taken = ownRuleSets().map(({ name }) => name);
  let name = `My ${rules.name}`;
  for (let number = 2; taken.includes(name); number++) name = `My ${rules.name} ${number}`;
  return { ...draftOf(rules), name };
}

function nameProblem(typed: string, rules: Rules | undefined, origin: Origin): string | undefined {
  const { value: name } = attempt(() => cleanName(typed));
  if (name === undefined) return `Give a name of 1 to ${LIMITS.nameLength} characters.`;
  if (findPreset(name)) return "That is a preset's name. Choose another.";
  const namesake = allRuleSets().find((other) => other.name === name);
  const mayReplace = (origin.isOwn && origin.rules.name === name) || JSON.stringify(namesake) === JSON.stringify(rules);
  return namesake && !mayReplace ? 'You have other rules by this name. Choose another, to keep both.' : undefined;
}

interface EditorProps {
  readonly title: string;
  readonly first: Origin;
  readonly toSetUp: (path: string) => void;
}

function Editor({ title, first, toSetUp }: EditorProps): VNode {
  const [origin, setOrigin] = useDraft('origin', () => first);
  const [draft, setDraft] = useDraft('rules', () => startDraft(first));
  const { value: rules, error } = useMemo(() => readDraft(draft), [draft]);
  const change = (part: Partial<RulesDraft>): void => setDraft({ ...draft, ...part });
  const begin = (next: Origin): void => {
    setOrigin(next);
    setDraft(startDraft(next));
  };
  const save = (): void => {
    if (!rules) return;
    storeRuleSet(rules);
    changeTable({ rules });
    toSetUp('new');
  };
  const remove = (): void => {
    if (!confirm(`Delete your rules "${origin.rules.name}" for good?`)) return;
    deleteRuleSet(origin.rules.name);
    if (lastTable.value.rules.name === origin.rules.name) changeTable({ rules: PRESETS.zilch });
    begin(originOf(PRESETS.zilch));
  };

  return (
    <Page title={title}>
      <Form action="Save and set up a table" error={error} onSubmit={save}>
        <section class="card stack">
          <RulesSelect label="Start from" rules={origin.rules} onChange={(chosen) => begin(originOf(chosen))} />
          <Field
            label="Name"
            value={draft.name}
            error={nameProblem(draft.name, rules, origin)}
            onInput={(name) => change({ name })}
          />
          <div class="buttons">
            <OpenFile
              label="Open a rules file"
              maxBytes={LIMITS.rulesBytes}
              onText={(text) => begin({ rules: parseRules(text), isOwn: false })}
            />
            {origin.isOwn && (
              <button type="button" class="button" onClick={remove}>
                Delete these rules
              </button>
            )}
          </div>
        </section>
        <PlayFields draft={draft} onChange={change} />
        <ScoringFields draft={draft} onChange={change} />
        {rules && <Sharing rules={rules} />}
      </Form>
    </Page>
  );
}

function Sharing({ rules }: { rules: Rules }): VNode {
  const link = shareLink(rules);
  const [copied, setCopied] = useState('');
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
    } catch {
      notice.value = 'This browser would not copy the link. Select it, and copy it by hand.';
    }
  };
  return (
    <section class="card stack">
      <h2>Share</h2>
      <input
        type="text"
        readOnly
        aria-label="Link to these rules"
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="buttons">
        <button type="button" class="button" aria-live="polite" onClick={() => void copy()}>
          {copied === link ? 'Copied' : 'Copy the link'}
        </button>
        <button type="button" class="button" onClick={() => download(`${rules.name}.json`, stringifyRules(rules))}>
          Download the file
        </button>
      </div>
      <small>
        The terminal reads the same file: <code>zilch play --rules FILE</code>
      </small>
    </section>
  );
}
