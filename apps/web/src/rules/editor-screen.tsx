import { cleanName, findPreset, LIMITS, PRESETS, parseRules, type Rules, stringifyRules } from '@zilch-dice/engine';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { attempt } from '../attempt.js';
import { changeTable, isPurpose, PURPOSES, type Purpose, tableFor } from '../set-up/tables.js';
import { back, replace } from '../shell/router.js';
import { Field, Form } from '../ui/fields.js';
import { download, OpenFile } from '../ui/files.js';
import { decodeFromLink, encodeForLink, linkToRoute } from '../ui/link-code.js';
import { Page, ProblemPage } from '../ui/page.js';
import { LinkField, ShareButton } from '../ui/share.js';
import { useDraft } from '../ui/use-draft.js';
import { allRuleSets, deleteRuleSet, freeName, ownRuleSets, storeRuleSet } from './rule-sets.js';
import { draftOf, type RulesDraft, readDraft } from './rules-draft.js';
import { EndFields, ScoringFields, TurnFields } from './rules-fields.js';
import { RulesSelect } from './rules-select.js';
import { TryARoll } from './try-a-roll.js';
import './rules.css';

/** The rules that a draft began as. Only the user's own may be saved over. */
interface Origin {
  readonly rules: Rules;
  readonly isOwn: boolean;
}

const same = (first: unknown, second: unknown): boolean => JSON.stringify(first) === JSON.stringify(second);
const originOf = (rules: Rules): Origin => ({ rules, isOwn: ownRuleSets().some(({ name }) => name === rules.name) });

/** `purpose` is the set-up screen that sent the user here, if one did. */
export function EditorScreen({ purpose }: { purpose: string }): VNode {
  const from = isPurpose(purpose) ? purpose : null;
  return <Editor title="House rules" first={originOf(tableFor(from ?? 'play').rules)} from={from} />;
}

export function SharedRulesScreen({ encoded }: { encoded: string }): VNode {
  const { value: rules } = attempt(() => parseRules(decodeFromLink(encoded)));
  const problem = 'The link does not hold a whole set of rules. It may have been cut short, so ask for it again.';
  if (!rules) return <ProblemPage title="Cannot open this link" problem={problem} />;
  return <Editor title="Shared rules" first={{ rules, isOwn: false }} from={null} />;
}

/** A preset's name is taken, so a draft of one gets the first free "My Farkle", "My Farkle 2"… */
function startDraft({ rules }: Origin): RulesDraft {
  return { ...draftOf(rules), name: findPreset(rules.name) ? freeName(`My ${rules.name}`) : rules.name };
}

function nameProblem(typed: string, rules: Rules | undefined, origin: Origin): string | undefined {
  const { value: name } = attempt(() => cleanName(typed));
  if (name === undefined) return `Give a name of 1 to ${LIMITS.nameLength} characters.`;
  if (findPreset(name)) return "That is a preset's name. Choose another.";
  const namesake = allRuleSets().find((other) => other.name === name);
  if (!namesake || same(namesake, rules)) return undefined;
  if (!origin.isOwn || origin.rules.name !== name)
    return 'You have other rules by this name. Choose another, to keep both.';
  return same(namesake, origin.rules)
    ? undefined
    : 'These rules were changed in another tab. Choose another name, to keep both.';
}

function Editor({ title, first, from }: { title: string; first: Origin; from: Purpose | null }): VNode {
  const [origin, setOrigin] = useDraft('origin', () => first);
  const [draft, setDraft] = useDraft('rules', () => startDraft(first));
  const { value: rules, error } = useMemo(() => readDraft(draft), [draft]);
  const hasNewEnding = !same(draft.ending, draftOf(origin.rules).ending);
  const change = (part: Partial<RulesDraft>): void => setDraft({ ...draft, ...part });
  const begin = (next: Origin, keepsEnding = false): void => {
    setOrigin(next);
    setDraft({ ...startDraft(next), ...(keepsEnding && { ending: draft.ending }) });
  };

  // A draft that has not been touched follows what another tab saves.
  const latest = origin.isOwn ? ownRuleSets().find(({ name }) => name === origin.rules.name) : undefined;
  useEffect(() => {
    if (latest && !same(latest, origin.rules) && same(draft, draftOf(origin.rules))) begin(originOf(latest));
  }, [latest]);

  const save = (): void => {
    if (!rules) return;
    storeRuleSet(rules);
    // An ending that was chosen at set-up stands, unless one has been chosen here since.
    changeTable(from ?? 'play', { rules, ...((hasNewEnding || !from) && { end: null }) });
    if (from) back(PURPOSES[from]);
    else replace(PURPOSES.play);
  };
  const remove = (): void => {
    if (!confirm(`Delete your rules "${origin.rules.name}" for good?`)) return;
    for (const purpose of Object.keys(PURPOSES).filter(isPurpose)) {
      if (tableFor(purpose).rules.name === origin.rules.name) changeTable(purpose, { rules: PRESETS.zilch });
    }
    deleteRuleSet(origin.rules.name);
    begin(originOf(PRESETS.zilch));
  };

  return (
    <Page title={title}>
      <Form action="Save and set up a table" error={error} onSubmit={save}>
        <section class="card stack">
          <RulesSelect
            label="Start from"
            rules={origin.rules}
            onChange={(chosen) => begin(originOf(chosen), hasNewEnding)}
          />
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
        <TurnFields draft={draft} onChange={change} />
        <EndFields draft={draft} onChange={change} />
        <ScoringFields draft={draft} onChange={change} />
        <TryARoll rules={rules} />
        {rules && <Sharing rules={rules} />}
      </Form>
    </Page>
  );
}

function Sharing({ rules }: { rules: Rules }): VNode {
  const link = linkToRoute(`shared/${encodeForLink(JSON.stringify(rules))}`);
  return (
    <section class="card stack">
      <h2>Share</h2>
      <LinkField label="Link to these rules" link={link} />
      <div class="buttons">
        <ShareButton label="Copy the link" text={link} />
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
