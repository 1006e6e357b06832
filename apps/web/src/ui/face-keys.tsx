import type { OwnDie } from '@zilch-dice/engine';
import { canShow, FACES, faceOn, WILD } from '@zilch-dice/engine/rules';
import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Die } from './die.js';

interface FaceKeysProps {
  readonly onFace: (face: number) => void;
  /** Whether the next face completes the roll, after which the keys are for another. */
  readonly isLast: boolean;
  /** The die whose face is wanted, where a player has their own. */
  readonly own?: OwnDie;
  /** A face that this die cannot show may be another's, so every key works. */
  readonly takesAny?: boolean;
  /** Where the faces may come in any order, a wild face has a key of its own, and a 1 is entered as a 1. */
  readonly hasWild?: boolean;
}

export function FaceKeys({ onFace, isLast, own, takesAny, hasWild }: FaceKeysProps): VNode {
  const [rolls, setRolls] = useState(0);
  const faceOf = (key: number): number => (own && !hasWild ? faceOn(own, key) : key);
  const enter = (face: number): void => {
    if (isLast) setRolls(rolls + 1);
    onFace(faceOf(face));
  };
  return (
    <fieldset class={hasWild ? 'faces seven' : 'faces'} aria-label={t('Enter a face')}>
      {[...FACES, ...(hasWild ? [WILD] : [])].map((face) => (
        <button
          key={face}
          type="button"
          aria-label={faceOf(face) === WILD ? t('Enter a wild face') : t('Enter a {face, number}', { face })}
          aria-disabled={own && !takesAny && !canShow(own, face)}
          aria-keyshortcuts={face === 1 && faceOf(face) === WILD ? '1 W' : String(face || 'W')}
          data-repeats="true"
          data-meaning={rolls}
          onClick={() => enter(face)}
        >
          <Die face={faceOf(face)} own={own} />
        </button>
      ))}
    </fieldset>
  );
}
