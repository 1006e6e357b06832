// The fields for what dice score.
import type { Patterns, Rules } from '@zilch-dice/engine';
import { capitalise, countHeadings, patternHelp, t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { textOf } from '../../forms/number-field.js';
import { DiceRow, Die } from '../../ui/die.js';
import { Select } from '../../ui/fields.js';
import { Example } from './example.js';
import { filledUp } from './examples.js';
import { PointsField } from './points-field.js';
import { chooseScheme, flatPoints, type KindScheme, type RulesDraft, schemeOf, withPoints } from './rules-draft.js';

export interface FieldsProps {
  readonly draft: RulesDraft;
  /** What the draft spells, or last spelt. */
  readonly rules: Rules;
  /** What it began as. */
  readonly origin: Rules;
  readonly onChange: (part: Partial<RulesDraft>) => void;
}

export function KindsField({ draft, rules, onChange }: FieldsProps): VNode {
  const scheme = schemeOf(draft.faces);
  const [four, five, six] = flatPoints(draft.faces);
  const hasSix = draft.dice === 6;
  const schemes = [
    ['doubling', hasSix ? t('The triple × 2, × 4, × 8') : t('The triple × 2, × 4')],
    ['adding', hasSix ? t('The triple × 2, × 3, × 4') : t('The triple × 2, × 3')],
    [
      'flat',
      hasSix
        ? t('{four, number}, {five, number}, {six, number}', { four, five, six })
        : t('{four, number}, {five, number}', { four, five }),
    ],
    ['singles', t('A triple plus singles')],
  ] as const;
  return (
    <div class="choice">
      <Select<KindScheme | 'own'>
        label={draft.dice === 5 ? t('Four and five of a kind') : t('Four, five and six of a kind')}
        value={scheme ?? 'own'}
        options={scheme && !draft.ownFaces ? schemes : [...schemes, ['own', t('Your own numbers')]]}
        onChange={(chosen) => onChange(chooseScheme(draft, chosen))}
      />
      <Example rules={rules} rolls={[filledUp([4, 4, 4, 4])]} />
      {rules.instantWin !== 'allAlike' && <Example rules={rules} rolls={[filledUp([4, 4, 4, 4, 4])]} />}
    </div>
  );
}

const RARE_PATTERNS: readonly (keyof Patterns)[] = ['fourAndPair', 'twoTriples', 'nothing'];

/** The rare patterns wait in the full table, unless the game that was started from has them. */
export function PatternFields(props: FieldsProps & { readonly place: 'question' | 'table' }): VNode {
  const { draft, rules, origin, onChange, place } = props;
  const { patterns, dice } = draft;
  const placeOf = (key: keyof Patterns): string =>
    RARE_PATTERNS.includes(key) && origin.scoring[key] === 0 ? 'table' : 'question';
  return (
    <>
      {patternHelp(dice)
        .filter(({ key }) => placeOf(key) === place)
        .map(({ key, name, example }) => (
          <div key={key} class="pattern">
            <PointsField
              label={key === 'fullHouseBonus' ? t('Full house bonus') : capitalise(name)}
              value={patterns[key] ?? ''}
              onInput={(points) => onChange({ patterns: { ...patterns, [key]: points } })}
            />
            {rules.scoring[key] > 0 ? (
              <Example rules={rules} rolls={[filledUp(example)]} />
            ) : (
              <p class="example">
                <DiceRow dice={example} />
              </p>
            )}
          </div>
        ))}
    </>
  );
}

/** The scoring table as a rule book prints it. A row opens to be changed. */
export function FaceTable({ draft: { faces, dice }, onChange }: FieldsProps): VNode {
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
                <PointsField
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
