import { POINTS, stepOf } from '@zilch-dice/engine/rules';
import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { undoably } from '../../data/storage/undo.js';
import { attempt } from '../../platform/attempt.js';
import { Button } from '../../ui/buttons.js';
import { ErrorLine } from '../../ui/error-line.js';
import { Example } from './example.js';
import type { FieldsProps } from './points-table.js';
import { type Rescaling, rescaled } from './rescale.js';

/** For a family whose 1 is worth 10. A refusal stays for as long as the draft that it is about. */
export function ScaleButtons({ draft, rules, onChange }: FieldsProps): VNode {
  const [refusal, setRefusal] = useState({ of: '', text: '' });
  const isDivisible = stepOf(rules) >= 10 * POINTS.step;
  const rescale = (how: Rescaling): void => {
    const { value, error = '' } = attempt(() => rescaled(draft, how));
    setRefusal({ of: JSON.stringify(draft), text: error });
    if (!value) return;
    undoably(() => {
      onChange(value);
      return how === 'divide' ? t('All the points are divided by ten.') : t('All the points are multiplied by ten.');
    });
  };
  return (
    <div class="choice">
      <fieldset class="field">
        <legend>{t('All the points, the target too')}</legend>
        <div class="buttons">
          <Button disabled={!isDivisible} onClick={() => rescale('divide')}>
            ÷ 10
          </Button>
          <Button onClick={() => rescale('multiply')}>× 10</Button>
        </div>
      </fieldset>
      <Example rules={rules} rolls={[[1, 2, 3, 3, 6, 6]]} />
      <ErrorLine text={refusal.of === JSON.stringify(draft) ? refusal.text : undefined} />
    </div>
  );
}
