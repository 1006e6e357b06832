import { DiceSet, legalKeeps, type Rules, randomSeed, SeededRandom } from '@zilch-dice/engine';
import { isInstantWin } from '@zilch-dice/engine/rules';
import { describeScore, formatPoints, parseDice } from '@zilch-dice/engine/text';
import { t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { attempt } from '../../platform/attempt.js';
import { Button } from '../../ui/buttons.js';
import { DiceRow } from '../../ui/die.js';
import { Field } from '../../ui/fields.js';

/** Shows what any dice would score under the rules being edited. */
export function TryARoll({ rules }: { rules: Rules | undefined }): VNode {
  const [text, setText] = useState('');
  const tried =
    rules && text.trim() !== ''
      ? attempt(() => ({ dice: parseDice(text), keeps: legalKeeps(parseDice(text), rules) }))
      : null;
  const roll = (): void => {
    const dice = new DiceSet(new SeededRandom(randomSeed()), rules);
    dice.roll();
    setText(dice.toString());
  };
  const wins = rules && tried?.value && isInstantWin(rules, tried.value.dice);
  return (
    <section class="choice">
      <b>{t('Try a roll')}</b>
      <div class="beside">
        <Field label={t('Faces to try')} hidesLabel isNumber placeholder="2 2 2 3 3 1" value={text} onInput={setText} />
        <Button data-repeats="true" onClick={roll}>
          {tAs('a button: roll random dice', 'Roll some')}
        </Button>
      </div>
      <ul class="patterns" aria-live="polite" aria-label={t('What it scores')}>
        {!rules && <li class="faint">{t('Mend the rules to try them.')}</li>}
        {tried?.error && <li class="error">{tried.error}</li>}
        {wins && <li>{t('That wins the game at once.')}</li>}
        {!wins && tried?.value?.keeps.length === 0 && <li>{t('A zilch: nothing scores.')}</li>}
        {!wins &&
          tried?.value?.keeps.map((keep) => (
            <li key={String(keep.dice)}>
              <span>{describeScore(keep)}</span> <DiceRow dice={keep.dice} /> <b>{formatPoints(keep.points)}</b>
            </li>
          ))}
      </ul>
    </section>
  );
}
