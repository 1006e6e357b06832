import { type NumberLimits, TURN_RULES, type TurnRules } from '@zilch-dice/engine/rules';
import { capitalise, countHeadings, patternHelp, t, tAs } from '@zilch-dice/engine/wording';
import type { ComponentChildren, VNode } from 'preact';
import { EndingFields } from '../../forms/ending-fields.js';
import { type NumberDraft, NumberField, textOf } from '../../forms/number-field.js';
import { attempt } from '../../platform/attempt.js';
import { DiceRow, Die } from '../../ui/die.js';
import { Segments, Select, Switch } from '../../ui/fields.js';
import {
  chooseScheme,
  type KindScheme,
  type RulesDraft,
  readPoints,
  readRun,
  schemeOf,
  withPoints,
} from './rules-draft.js';

interface FieldsProps {
  readonly draft: RulesDraft;
  readonly onChange: (part: Partial<RulesDraft>) => void;
}

interface PointsProps {
  readonly label: string;
  readonly value: NumberDraft;
  readonly onInput: (value: NumberDraft) => void;
  readonly note?: ComponentChildren;
  readonly limits?: NumberLimits;
}

function Points({ limits, ...props }: PointsProps): VNode {
  return (
    <NumberField
      {...props}
      placeholder={tAs('no points, in an empty field', 'none')}
      error={attempt(() => readPoints(props.value, limits)).error}
    />
  );
}

/** Words for every turn rule that holds this type of value. A rule that has none is a type error. */
type WordsFor<Value, Words> = { [Key in keyof TurnRules as Value extends TurnRules[Key] ? Key : never]: Words };

const keysOf = Object.keys as <T>(words: T) => (keyof T)[];

export function TurnFields({ draft, onChange }: FieldsProps): VNode {
  const switches: WordsFor<boolean, string> = {
    addToTriple: t('Dice add to a triple'),
    confirm: t('A bank must be proved'),
    piggyback: t("You can take over the last player's points and leftover dice"),
  };
  const numbers: WordsFor<number, Pick<PointsProps, 'label' | 'note'>> = {
    meld: { label: tAs('the points that a first bank needs', 'Meld'), note: t('To get on the board') },
    minBank: { label: t('Minimum bank'), note: t('On every turn') },
  };
  return (
    <section class="card stack">
      <h2>{t('A turn')}</h2>
      <Segments
        label={tAs('followed by a number of dice', 'We play with')}
        value={String(draft.dice)}
        options={[
          ['6', t('Six dice')],
          ['5', t('Five dice')],
        ]}
        onChange={(dice) => onChange({ dice: dice === '5' ? 5 : 6 })}
      />
      <Segments
        label={t('Dice that score')}
        value={draft.keep}
        options={[
          ['all', tAs('what happens to dice that score', 'Are all set aside')],
          ['choose', tAs('what happens to dice that score', 'You choose')],
        ]}
        onChange={(keep) => onChange({ keep })}
      />
      <Switch
        label={t('If they all score, you have to roll again')}
        value={draft.hotDice === 'forced'}
        onChange={(isForced) => onChange({ hotDice: isForced ? 'forced' : 'optional' })}
      />
      {keysOf(switches).map((key) => (
        <Switch key={key} label={switches[key]} value={draft[key]} onChange={(isOn) => onChange({ [key]: isOn })} />
      ))}
      <div class="pair">
        {keysOf(numbers).map((key) => (
          <Points
            key={key}
            {...numbers[key]}
            limits={TURN_RULES[key].limits}
            value={draft[key]}
            onInput={(typed) => onChange({ [key]: typed })}
          />
        ))}
      </div>
      <PenaltyFields draft={draft} onChange={onChange} />
    </section>
  );
}

function PenaltyFields({ draft, onChange }: FieldsProps): VNode {
  const hasPenalty = textOf(draft.penaltyPoints) !== '';
  return (
    <>
      <div class="pair">
        <Points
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
    </>
  );
}

export function EndFields({ draft, onChange }: FieldsProps): VNode {
  const { dice } = draft;
  return (
    <section class="card stack">
      <h2>{tAs('a heading: how a game is won', 'Winning')}</h2>
      <EndingFields draft={draft.ending} onChange={(ending) => onChange({ ending })} />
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
    </section>
  );
}

export function ScoringFields({ draft, onChange }: FieldsProps): VNode {
  const { faces, patterns, dice } = draft;
  const scheme = schemeOf(faces);
  const schemes = [
    ['doubling', t('The triple × 2, × 4, × 8')],
    ['adding', t('The triple × 2, × 3, × 4')],
    ['flat', t('{four, number}, {five, number}, {six, number}', { four: 1000, five: 2000, six: 3000 })],
    ['singles', t('A triple plus singles')],
  ] as const;
  return (
    <section class="card stack">
      <h2>{t('Scoring')}</h2>
      <small>{t('Tap a row to change it. A set with no points of its own scores as the largest smaller one.')}</small>
      <FaceTable draft={draft} onChange={onChange} />
      <Select<KindScheme | 'own'>
        label={dice === 5 ? t('Four and five of a kind') : t('Four, five and six of a kind')}
        value={scheme ?? 'own'}
        options={scheme && !draft.ownFaces ? schemes : [...schemes, ['own', t('Your own numbers')]]}
        onChange={(chosen) => onChange(chooseScheme(draft, chosen))}
      />
      <div class="pair">
        {patternHelp(dice).map(({ key, name, example }) => (
          <Points
            key={key}
            label={key === 'fullHouseBonus' ? t('Full house bonus') : capitalise(name)}
            note={<DiceRow dice={example} />}
            value={patterns[key] ?? ''}
            onInput={(points) => onChange({ patterns: { ...patterns, [key]: points } })}
          />
        ))}
      </div>
    </section>
  );
}

/** The scoring table as a rule book prints it. A row opens to be changed. */
function FaceTable({ draft: { faces, dice }, onChange }: FieldsProps): VNode {
  const counts = countHeadings(dice);
  return (
    <div class="face-table">
      <div class="face-line" aria-hidden="true">
        <span />
        {counts.map((word, at) => (
          <small key={word}>{at + 1}×</small>
        ))}
      </div>
      {faces.map((row, index) => {
        const face = index + 1;
        return (
          <details key={face} name="face">
            <summary class="face-line">
              <span>
                <Die face={face} />
                <span class="unseen">{t('Points for {face, number}s:', { face })}</span>
              </span>
              {counts.map((word, at) => (
                <span key={word}>{textOf(row[at] ?? '') || '–'} </span>
              ))}
            </summary>
            <div class="pair">
              {counts.map((word, at) => (
                <Points
                  key={word}
                  label={
                    at === 0
                      ? t('A single {face, number}', { face })
                      : t('{count, plural, =2 {Two} =3 {Three} =4 {Four} =5 {Five} other {Six}} {face, number}s', {
                          count: at + 1,
                          face,
                        })
                  }
                  note={<DiceRow dice={Array(at + 1).fill(face)} />}
                  value={row[at] ?? ''}
                  onInput={(points) => onChange({ faces: withPoints(faces, face, at + 1, points) })}
                />
              ))}
            </div>
          </details>
        );
      })}
    </div>
  );
}
