import type { NumberLimits } from '@zilch-dice/engine/rules';
import { tAs } from '@zilch-dice/engine/wording';
import type { ComponentChildren, VNode } from 'preact';
import { type NumberDraft, NumberField } from '../../forms/number-field.js';
import { attempt } from '../../platform/attempt.js';
import { readPoints } from './rules-draft.js';

interface PointsProps {
  readonly label: string;
  readonly value: NumberDraft;
  readonly onInput: (value: NumberDraft) => void;
  readonly note?: ComponentChildren;
  readonly limits?: NumberLimits;
}

export function PointsField({ limits, ...props }: PointsProps): VNode {
  return (
    <NumberField
      {...props}
      placeholder={tAs('no points, in an empty field', 'none')}
      error={attempt(() => readPoints(props.value, limits)).error}
    />
  );
}
