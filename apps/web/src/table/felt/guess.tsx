import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import type { Session } from '../session/session.js';
import { Recap } from './recap.js';

/** Says that the app has guessed which die showed which face, for as long as that roll is the latest entry. */
export function GuessNote({ session }: { session: Session }): VNode {
  const { diceLeft, rules } = session.view.state;
  return (
    <Recap
      dice={[]}
      text={
        session.guessed.value?.isRevision && diceLeft < rules.dice
          ? t('To fit this roll, other dice are now set aside.')
          : t('Guessed which die is which.')
      }
    >
      <button type="button" class="not-a-zilch" onClick={() => void session.putRight()}>
        {t('Put it right')}
      </button>
    </Recap>
  );
}
