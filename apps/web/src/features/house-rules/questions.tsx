// The editor's plain questions. Each rule is asked in one place: here, or in the full table.
import { PRESETS, type Rules } from '@zilch-dice/engine';
import { stepOf, TURN_RULES } from '@zilch-dice/engine/rules';
import { rulesHelp } from '@zilch-dice/engine/text';
import { capitalise, describeEnding, patternHelp, summariseTurn, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { EndingFields } from '../../forms/ending-fields.js';
import { NumberField, textOf } from '../../forms/number-field.js';
import { attempt } from '../../platform/attempt.js';
import { Segments, Select, Switch } from '../../ui/fields.js';
import { Example } from './example.js';
import { type Contrast, rollBarredBy } from './examples.js';
import { Fold } from './fold.js';
import { PointsField } from './points-field.js';
import { type FieldsProps, KindsField, PatternFields } from './points-table.js';
import { bankStepFor, readRun } from './rules-draft.js';
import { ScaleButtons } from './scale-buttons.js';

type Question = 'score' | 'stop' | 'end' | 'else';

/** A rule that no question asks about is a type error. */
const ASKED_IN: Readonly<Record<Exclude<keyof Rules, 'name'>, Question>> = {
  scoring: 'score',
  dice: 'score',
  keep: 'score',
  addToTriple: 'score',
  meld: 'stop',
  minBank: 'stop',
  hotDice: 'stop',
  confirm: 'stop',
  bankDice: 'stop',
  bankStep: 'stop',
  end: 'end',
  instantWin: 'end',
  penalty: 'else',
  piggyback: 'else',
};

/** The engine's few words for each of a question's rules that is in force. It has none for those of `basic`. */
function factsOf(rules: Rules, question: Question): string[] {
  const asked = Object.entries(rules).filter(([key]) => ASKED_IN[key as keyof typeof ASKED_IN] === question);
  return summariseTurn({ ...PRESETS.basic, dice: rules.dice, ...Object.fromEntries(asked) });
}

const inOneLine = (facts: readonly string[]): string => facts.join(' · ');

export function WhichDiceScore(props: FieldsProps): VNode {
  const { draft, rules, onChange } = props;
  const patterns = patternHelp(rules.dice).filter(({ key }) => rules.scoring[key] > 0);
  const answer = inOneLine([
    rules.dice === 5 ? t('Five dice') : t('Six dice'),
    ...patterns.map(({ name }) => capitalise(name)),
    ...factsOf(rules, 'score'),
  ]);
  return (
    <Fold name="score" title={t('Which dice score?')} answer={answer}>
      <Segments
        label={tAs('followed by a number of dice', 'We play with')}
        value={String(draft.dice)}
        options={[
          ['6', t('Six dice')],
          ['5', t('Five dice')],
        ]}
        onChange={(dice) => onChange({ dice: dice === '5' ? 5 : 6 })}
      />
      <div class="choice">
        <Segments
          label={t('Dice that score')}
          value={draft.keep}
          options={[
            ['all', tAs('what happens to dice that score', 'Are all set aside')],
            ['choose', tAs('what happens to dice that score', 'You choose')],
          ]}
          onChange={(keep) => onChange({ keep })}
        />
        <Example rules={rules} rolls={[[1, 5, 3, 3, 6, 6]]} tells="keeps" />
      </div>
      <ScaleButtons {...props} />
      <KindsField {...props} />
      <div class="choice">
        <Switch
          label={t('Later dice can be added to a triple')}
          value={draft.addToTriple}
          onChange={(addToTriple) => onChange({ addToTriple })}
        />
        <Example
          rules={rules}
          rolls={[
            [6, 6, 6, 2, 3, 4],
            [6, 2, 3, 3, 4, 4],
          ]}
        />
      </div>
      <PatternFields {...props} place="question" />
    </Fold>
  );
}

const MOST_LEFT = [1, 2, 3, 4, 5] as const;

export function WhenMayYouStop({ draft, rules, onChange }: FieldsProps): VNode {
  const facts = factsOf(rules, 'stop');
  const step = stepOf(rules);
  const example = (contrast: Contrast): VNode => (
    <Example rules={rules} rolls={[rollBarredBy(rules, contrast)]} tells="stop" />
  );
  const mostLeft = MOST_LEFT.filter((most) => most < draft.dice - 1 || most === draft.bankDice);
  return (
    <Fold name="stop" title={t('When may you stop?')} answer={inOneLine(facts) || t('After any roll that scores')}>
      <div class="choice">
        <div class="pair">
          <PointsField
            label={tAs('the points that a first bank needs', 'Meld')}
            note={t('To get on the board')}
            limits={TURN_RULES.meld.limits}
            value={draft.meld}
            onInput={(meld) => onChange({ meld })}
          />
          <PointsField
            label={t('Minimum bank')}
            note={t('On every turn')}
            limits={TURN_RULES.minBank.limits}
            value={draft.minBank}
            onInput={(minBank) => onChange({ minBank })}
          />
        </div>
        {example({ bar: rules.meld > rules.minBank ? 'meld' : 'minBank', on: {}, off: { meld: 0, minBank: 0 } })}
      </div>
      <div class="choice">
        <Switch
          label={t('A triple or a straight has to be proved with a single')}
          value={draft.confirm}
          onChange={(confirm) => onChange({ confirm })}
        />
        {example({ bar: 'confirm', on: { confirm: true }, off: { confirm: false } })}
      </div>
      <div class="choice">
        <Switch
          label={t('If they all score, you have to roll again')}
          value={draft.hotDice === 'forced'}
          onChange={(isForced) => onChange({ hotDice: isForced ? 'forced' : 'optional' })}
        />
        {example({ bar: 'hotDice', on: { hotDice: 'forced' }, off: { hotDice: 'optional' } })}
      </div>
      <div class="choice">
        <Switch
          label={
            step === 50 || step === 5
              ? t('A bank cannot end in {step, number}', { step })
              : t('A bank has to be a multiple of {points, number}', { points: 2 * step })
          }
          value={draft.bankStep}
          onChange={(bankStep) => onChange({ bankStep })}
        />
        {example({ bar: 'bankStep', on: { bankStep: bankStepFor(rules) }, off: { bankStep: null } })}
      </div>
      <div class="choice">
        <Select
          label={t('Dice left over when you stop')}
          value={String(draft.bankDice ?? 'any')}
          options={[
            ['any', tAs('how many dice may be left over', 'Any number')],
            ...mostLeft.map(
              (most) => [String(most), t('At most {most, plural, one {# die} other {# dice}}', { most })] as const,
            ),
          ]}
          onChange={(chosen) => onChange({ bankDice: mostLeft.find((most) => String(most) === chosen) ?? null })}
        />
        {example({ bar: 'bankDice', on: { bankDice: rules.bankDice ?? 2 }, off: { bankDice: null } })}
      </div>
    </Fold>
  );
}

export function HowDoesItEnd({ draft, rules, onChange }: FieldsProps): VNode {
  const { dice } = draft;
  const answer = inOneLine([capitalise(describeEnding(rules.end)), ...factsOf(rules, 'end')]);
  return (
    <Fold name="end" title={t('How does it end?')} answer={answer}>
      <EndingFields draft={draft.ending} onChange={(ending) => onChange({ ending })} />
      <p class="example">{rulesHelp(rules).ending}</p>
      <div class="choice">
        <Select<'none' | 'allAlike' | 'allOnes'>
          label={t('A roll that wins the game at once')}
          value={draft.instantWin ?? 'none'}
          options={[
            ['none', tAs('no roll wins the game at once', 'There is none')],
            ['allAlike', t('{dice, plural, =5 {Five} other {Six}} dice all alike', { dice })],
            ['allOnes', t('{dice, plural, =5 {Five} other {Six}} 1s', { dice })],
          ]}
          onChange={(win) => onChange({ instantWin: win === 'none' ? null : win })}
        />
        <Example rules={rules} rolls={[Array(6).fill(draft.instantWin === 'allOnes' ? 1 : 3)]} />
      </div>
    </Fold>
  );
}

export function AnythingElse({ draft, rules, onChange }: FieldsProps): VNode {
  const hasPenalty = textOf(draft.penaltyPoints) !== '';
  const answer = inOneLine(factsOf(rules, 'else')) || t('No penalty, and no taking over');
  return (
    <Fold name="else" title={t('Anything else?')} answer={answer}>
      <div class="pair">
        <PointsField
          label={t('Penalty')}
          note={t('For a run of zilches')}
          value={draft.penaltyPoints}
          onInput={(penaltyPoints) => onChange({ penaltyPoints })}
        />
        {hasPenalty && (
          <NumberField
            label={t('Zilches in a row')}
            value={draft.penaltyAfter}
            error={attempt(() => readRun(draft.penaltyAfter)).error}
            onInput={(penaltyAfter) => onChange({ penaltyAfter })}
          />
        )}
      </div>
      {hasPenalty && (
        <Switch
          label={t("You can't go below zero")}
          value={!draft.belowZero}
          onChange={(stops) => onChange({ belowZero: !stops })}
        />
      )}
      <Switch
        label={t("You can take over the last player's points and leftover dice")}
        value={draft.piggyback}
        onChange={(piggyback) => onChange({ piggyback })}
      />
    </Fold>
  );
}

export function MissingRules(): VNode {
  return (
    <Fold name="missing" title={t('Is one of your rules missing?')}>
      <p>{t('The app cannot play these:')}</p>
      <ul class="differences">
        <li>{t('Extra tries with the last die')}</li>
        <li>{t('A try to complete a straight')}</li>
        <li>{t('A limit on the rolls in a turn')}</li>
        <li>{t('A penalty when all the dice are rolled and none scores')}</li>
      </ul>
      <p>
        {t(
          'With real dice it can still keep your score: enter each turn as a total, and use "Adjust a total" for the rest.',
        )}
      </p>
    </Fold>
  );
}
