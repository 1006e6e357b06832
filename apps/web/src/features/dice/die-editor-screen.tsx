import { CATALOGUE, LIMITS, type OwnDie } from '@zilch-dice/engine';
import { parseWholeNumber } from '@zilch-dice/engine/input';
import { type CountedDie, FACES, findDie, formatDie, isFair, readDie } from '@zilch-dice/engine/rules';
import { dieTitle, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { draft as storedDraft } from '../../data/storage/drafts.js';
import { forgetDie, knownDice, storeDie } from '../../data/storage/my-dice.js';
import { replaceDie } from '../../data/storage/set-ups.js';
import { undoably } from '../../data/storage/undo.js';
import { LeftDraft } from '../../forms/left-draft.js';
import { type NumberDraft, NumberField, numberDraft, textOf } from '../../forms/number-field.js';
import { type Attempt, attempt } from '../../platform/attempt.js';
import { decodeFromLink } from '../../platform/link-code.js';
import { Problem } from '../../platform/problem.js';
import { back, type RouteProps } from '../../platform/router.js';
import { Button } from '../../ui/buttons.js';
import { ConfirmButton } from '../../ui/confirm-button.js';
import { Field, Form, Switch } from '../../ui/fields.js';
import { DieSummary } from '../../ui/own-dice.js';
import { Page } from '../../ui/page.js';
import './dice.css';

const schema = v.object({
  name: v.string(),
  weights: v.pipe(v.array(numberDraft), v.length(FACES.length)),
  wild: v.boolean(),
});
type DieDraft = v.InferOutput<typeof schema>;

function readWeight(weight: NumberDraft): number {
  return parseWholeNumber(textOf(weight) || '0', 0, LIMITS.weight, 'thisNumber');
}

/** A die with no name goes by its weights. `was` is the one that is being edited. */
function readDraft({ name, weights, wild }: DieDraft, was: OwnDie | undefined): Attempt<OwnDie> {
  return attempt(() => {
    const die = readDie({ weights: weights.map(readWeight), wild, ...(name.trim() !== '' && { name }) });
    const isTaken = findDie(die.name) || knownDice().some((it) => it.die.name === die.name);
    if (isTaken && die.name !== was?.name) throw new Problem(t('There is a die by that name already.'));
    if (isFair(die))
      throw new Problem(t('That is an ordinary die, and you always have enough of those. Change a weight.'));
    return die;
  });
}

export function DieEditorScreen({ id }: RouteProps): VNode {
  const name = attempt(() => decodeFromLink(id)).value;
  const was: CountedDie | undefined = knownDice().find(({ die }) => die.name === name);
  const listed = CATALOGUE.find((die) => die.name === name);
  const typed = storedDraft(`die ${was?.die.name ?? ''}`, schema);
  const draft = typed.value ?? {
    name: was?.die.name ?? '',
    weights: [...(was?.die.weights ?? [2, 1, 1, 1, 1, 1])],
    wild: was?.die.wild ?? false,
  };
  const change = (part: Partial<DieDraft>): void => {
    typed.value = { ...draft, ...part };
  };
  const { value: die, error } = readDraft(draft, was?.die);
  const leave = (): void => back('dice');
  /** If the browser will not take the die, the draft and any die of its old name stay. */
  const save = (): string | null => {
    if (!die || !storeDie({ die, count: was?.count ?? 1 })) return null;
    typed.value = null;
    if (!was || formatDie(was.die) === formatDie(die)) return null;
    if (was.die.name !== die.name) {
      replaceDie(was.die, die);
      forgetDie(was.die);
    }
    return t('"{name}" has been changed.', { name: dieTitle(was.die) });
  };
  const forget = (old: OwnDie): string => {
    replaceDie(old, null);
    forgetDie(old);
    typed.value = null;
    return t('"{name}" has been deleted.', { name: old.name });
  };
  return (
    <Page title={was ? dieTitle(was.die) : t('A die of your own')} parent="dice">
      <LeftDraft draft={typed} />
      <Form action={t('Save the die')} error={error} onSubmit={() => die && undoably(save, leave)}>
        <section class="card stack">
          {!listed && (
            <Field
              label={tAs('of a thing', 'Name')}
              placeholder={tAs('an example of a name for a die', 'Bone')}
              value={draft.name}
              onInput={(text) => change({ name: text })}
            />
          )}
          <fieldset class="field">
            <legend>{t('The weight of each face')}</legend>
            <div class="weights">
              {FACES.map((face, at) => (
                <NumberField
                  key={face}
                  label={t('Face {face}', { face })}
                  enter="next"
                  value={draft.weights[at] ?? ''}
                  onInput={(weight) => change({ weights: draft.weights.with(at, weight) })}
                />
              ))}
            </div>
            <small>{t("A face's chance is its weight over the sum of all six. Whole percentages will do.")}</small>
          </fieldset>
          <Switch label={t('Its 1 is a wild face')} value={draft.wild} onChange={(wild) => change({ wild })} />
          {die && <DieSummary die={die} />}
        </section>
        {listed && (!die || formatDie(die) !== listed.name) && (
          <Button onClick={() => change({ weights: [...listed.weights], wild: listed.wild })}>
            {t('Use the published weights')}
          </Button>
        )}
        {was && !listed && (
          <ConfirmButton
            label={t('Delete this die')}
            question={t('Games that were played with it keep it.')}
            consent={tAs('of a die', 'Yes, delete it')}
            onConfirm={() => undoably(() => forget(was.die), leave)}
          />
        )}
      </Form>
    </Page>
  );
}
