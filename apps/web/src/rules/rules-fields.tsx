import { capitalise, PATTERN_HELP } from '@zilch-dice/engine/text';
import type { ComponentChildren, VNode } from 'preact';
import { attempt } from '../attempt.js';
import { DiceRow } from '../ui/die.js';
import { Field, Segments, Select } from '../ui/fields.js';
import { EndingFields } from './ending-fields.js';
import {
  KIND_SCHEMES,
  type KindScheme,
  type RulesDraft,
  readPoints,
  readRun,
  schemeOf,
  withScheme,
  withThreeOnes,
} from './rules-draft.js';

interface FieldsProps {
  readonly draft: RulesDraft;
  readonly onChange: (part: Partial<RulesDraft>) => void;
}

interface PointsProps {
  readonly label: string;
  readonly value: string;
  readonly onInput: (value: string) => void;
  readonly note?: ComponentChildren;
}

function Points(props: PointsProps): VNode {
  return <Field {...props} isNumber placeholder="none" error={attempt(() => readPoints(props.value)).error} />;
}

export function PlayFields({ draft, onChange }: FieldsProps): VNode {
  return (
    <section class="card stack">
      <h2>Play</h2>
      <Segments
        label="Scoring dice"
        value={draft.keep}
        options={[
          ['all', 'All set aside'],
          ['choose', 'Player chooses'],
        ]}
        onChange={(keep) => onChange({ keep })}
      />
      <div class="pair">
        <Points label="Meld" note="The least first bank" value={draft.meld} onInput={(meld) => onChange({ meld })} />
        <Points
          label="Minimum bank"
          note="On every turn"
          value={draft.minBank}
          onInput={(minBank) => onChange({ minBank })}
        />
        <Points
          label="Penalty"
          note="For a run of zilches"
          value={draft.penaltyPoints}
          onInput={(penaltyPoints) => onChange({ penaltyPoints })}
        />
        {draft.penaltyPoints.trim() !== '' && (
          <Field
            label="Zilches in a row"
            isNumber
            value={draft.penaltyAfter}
            error={attempt(() => readRun(draft.penaltyAfter)).error}
            onInput={(penaltyAfter) => onChange({ penaltyAfter })}
          />
        )}
      </div>
      <EndingFields draft={draft.ending} onChange={(ending) => onChange({ ending })} />
    </section>
  );
}

export function ScoringFields({ draft: { faces, patterns }, onChange }: FieldsProps): VNode {
  const scheme = schemeOf(faces);
  const schemes = Object.entries(KIND_SCHEMES).map(([key, { label }]) => [key as KindScheme, label] as const);
  return (
    <section class="card stack">
      <h2>Scoring</h2>
      <Select<KindScheme | 'own'>
        label="Four, five and six of a kind"
        value={scheme ?? 'own'}
        options={scheme ? schemes : [...schemes, ['own', 'Your own numbers, below']]}
        onChange={(chosen) => chosen !== 'own' && onChange({ faces: withScheme(faces, chosen) })}
      />
      <div class="pair">
        <Points
          label="Three 1s"
          note={<DiceRow dice={[1, 1, 1]} />}
          value={faces[0]?.[2] ?? ''}
          onInput={(text) => onChange({ faces: withThreeOnes(faces, text) })}
        />
        {PATTERN_HELP.map(({ key, name, example }) => (
          <Points
            key={key}
            label={capitalise(key === 'fullHouseBonus' ? `${name} bonus` : name)}
            note={<DiceRow dice={example} />}
            value={patterns[key]}
            onInput={(text) => onChange({ patterns: { ...patterns, [key]: text } })}
          />
        ))}
      </div>
      <details>
        <summary>Every face and count</summary>
        {faces.map((row, face) => (
          <div key={face} class="face-row">
            {row.map((text, count) => (
              <Points
                key={count}
                label={`${count + 1} × face ${face + 1}`}
                value={text}
                onInput={(typed) => onChange({ faces: faces.with(face, row.with(count, typed)) })}
              />
            ))}
          </div>
        ))}
      </details>
    </section>
  );
}
