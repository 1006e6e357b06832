import { LIMITS, parseRules, type Rules, stringifyRules } from '@zilch-dice/engine';
import { playAlike } from '@zilch-dice/engine/rules';
import { t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { allRuleSets, deleteRuleSet, isRuleSetStored, ownRuleSet } from '../../data/storage/rule-sets.js';
import {
  changeSetUp,
  isPurpose,
  lastPlayed,
  PURPOSES,
  type Purpose,
  replaceRules,
  setUpFor,
  usualRules,
} from '../../data/storage/set-ups.js';
import { undoably } from '../../data/storage/undo.js';
import { LeftDraft, replaceDraft } from '../../forms/left-draft.js';
import { RulesSelect } from '../../forms/rules-select.js';
import { download } from '../../platform/download.js';
import { encodeForLink, linkToRoute } from '../../platform/link-code.js';
import { announce } from '../../platform/messages.js';
import type { RouteProps } from '../../platform/router.js';
import { back, replace } from '../../platform/router.js';
import { Button } from '../../ui/buttons.js';
import { ConfirmButton } from '../../ui/confirm-button.js';
import { Field, Form, Switch } from '../../ui/fields.js';
import { OpenFile } from '../../ui/files.js';
import { Page } from '../../ui/page.js';
import { rich } from '../../ui/rich.js';
import { LinkField, ShareButton } from '../../ui/share.js';
import { useDraft } from '../../ui/use-draft.js';
import { editOf, nameProblem, notStored, same, saveEdit, storedEdit } from './edit.js';
import { Fold } from './fold.js';
import { FaceTable, type FieldsProps, PatternFields } from './points-table.js';
import { AnythingElse, HowDoesItEnd, MissingRules, WhenMayYouStop, WhichDiceScore } from './questions.js';
import { type RulesDraft, readDraft } from './rules-draft.js';
import { TryARoll } from './try-a-roll.js';
import './rules.css';

/** `purpose` is the set-up screen that sent the user here, if one did. */
export function EditorScreen({ id: purpose }: RouteProps): VNode {
  const from = isPurpose(purpose) ? purpose : null;
  return <Editor title={t('House rules')} first={(from ? setUpFor(from) : lastPlayed()).rules} from={from} link="" />;
}

interface EditorProps {
  readonly title: string;
  readonly first: Rules;
  readonly from: Purpose | null;
  /** The link that the rules came in, if they did. */
  readonly link: string;
}

export function Editor({ title, first, from, link }: EditorProps): VNode {
  const typed = storedEdit(link);
  const [chosen, setChosen] = useDraft<string | null>('rules chosen', () => null);
  const start = allRuleSets().find(({ name }) => name === chosen);
  const edit = typed.value ?? editOf(start ?? first, start !== undefined || link === '');
  const { origin, draft } = edit;
  const { value: rules, error } = useMemo(() => readDraft(draft), [JSON.stringify(draft)]);
  const change = (part: Partial<RulesDraft>): void => {
    typed.value = { ...edit, draft: { ...draft, ...part } };
  };
  // While the draft spells no rules, the examples keep their room and are not shown, so that no field moves.
  const spelt = useRef(origin.rules);
  spelt.current = rules ?? spelt.current;
  const fields: FieldsProps = { draft, rules: spelt.current, origin: origin.rules, onChange: change };
  const startFrom = ({ name }: Rules): void => {
    replaceDraft(typed, null);
    setChosen(name);
  };

  const isEdited = !rules || !playAlike(rules, origin.rules);
  const isRenamed = origin.isOwn && draft.name.trim() !== origin.rules.name;
  const isHeld = rules !== undefined && same(rules, ownRuleSet(rules.name));
  const isSaved = isHeld && !isRenamed && isRuleSetStored(rules.name);

  /** `purpose` is the set-up that is to play them. The draft stays if the browser will not take them. */
  const save = (saved: Rules, purpose: Purpose | null): string | null => {
    const hasMadeWay = saveEdit(edit, saved);
    // The set-up that sent the user here keeps an ending that it gave these rules, unless theirs has been edited.
    const keepsEnding = from && origin.isOwn && same(saved.end, origin.rules.end);
    if (purpose && !(keepsEnding && setUpFor(from).rules.name === saved.name)) changeSetUp(purpose, { rules: saved });
    if (!isRuleSetStored(saved.name)) {
      typed.value = edit;
      return null;
    }
    typed.value = null;
    announce(t('Your rules "{name}" are saved.', { name: saved.name }));
    return hasMadeWay
      ? t('"{name}" has taken the place of "{old}".', { name: saved.name, old: origin.rules.name })
      : null;
  };
  const saveAndStay = (): void => {
    if (!rules) return;
    undoably(() => save(rules, from));
    setChosen(rules.name);
  };
  const saveAndLeave = (): void => {
    const leave = (): void => (from ? back(PURPOSES[from]) : replace(PURPOSES.play));
    if (rules) undoably(() => save(rules, from ?? 'play'), leave);
  };
  const remove = (): string => {
    replaceRules(origin.rules, usualRules('play'), () => deleteRuleSet(origin.rules.name));
    typed.value = null;
    // Should it be undone, the editor shows these rules again.
    setChosen(origin.rules.name);
    return t('"{name}" has been deleted.', { name: origin.rules.name });
  };

  return (
    <Page title={title}>
      <LeftDraft draft={typed} />
      <Form
        action={t('Save and set up a table')}
        error={error}
        refusal={isHeld && !isRuleSetStored(rules.name) ? notStored() : undefined}
        onSubmit={saveAndLeave}
        other={{ action: isSaved ? t('Saved ✓') : t('Save'), onSubmit: saveAndStay }}
      >
        <section class={isEdited ? 'card stack edited' : 'card stack'}>
          <h2>{t('Which game is nearest to yours?')}</h2>
          <RulesSelect
            label={tAs('the rules to begin editing from', 'Start from')}
            hidesLabel
            rules={origin.rules}
            onChange={startFrom}
          />
        </section>
        <section class={rules ? 'card folds questions' : 'card folds questions stale'}>
          <WhichDiceScore {...fields} />
          <WhenMayYouStop {...fields} />
          <HowDoesItEnd {...fields} />
          <AnythingElse {...fields} />
        </section>
        <section class="card stack">
          <Field
            label={tAs('of a thing', 'Name')}
            value={draft.name}
            error={nameProblem(edit, rules)}
            onInput={(name) => change({ name })}
          />
          {isRenamed && (
            <Switch
              label={t('Keep "{name}" as well', { name: origin.rules.name })}
              note={t('Otherwise these rules take its place.')}
              value={edit.keepsBoth}
              onChange={(keepsBoth) => {
                typed.value = { ...edit, keepsBoth };
              }}
            />
          )}
          {origin.isOwn && (
            <ConfirmButton
              label={t('Delete these rules')}
              question={t('Games that were played under them keep them.')}
              consent={t('Yes, delete them')}
              onConfirm={() => undoably(remove)}
            />
          )}
        </section>
        <section class={rules ? 'card folds' : 'card folds stale'}>
          <Fold name="table" title={t('The full table of points')}>
            <small>
              {t('Tap a row to change it. A set with no points of its own scores as the largest smaller one.')}
            </small>
            <FaceTable {...fields} />
            <PatternFields {...fields} place="table" />
            <TryARoll rules={rules} />
          </Fold>
          <MissingRules />
          <Fold name="share" title={t('Links and files')}>
            {rules && <Sharing rules={rules} />}
            <OpenFile
              label={t('Open a rules file')}
              maxBytes={LIMITS.rulesBytes}
              onText={(text) => replaceDraft(typed, editOf(parseRules(text), false))}
            />
          </Fold>
        </section>
      </Form>
    </Page>
  );
}

const COMMAND = 'zilch play --rules FILE';

function Sharing({ rules }: { rules: Rules }): VNode {
  const link = linkToRoute(`shared/${encodeForLink(JSON.stringify(rules))}`);
  return (
    <>
      <LinkField label={t('Link to these rules')} link={link} />
      <div class="buttons">
        <ShareButton label={t('Copy the link')} text={link} />
        <Button onClick={() => download(`${rules.name}.json`, stringifyRules(rules))}>{t('Download the file')}</Button>
      </div>
      <small>{rich('The terminal reads the same file: {command}', { command: <code>{COMMAND}</code> })}</small>
    </>
  );
}
