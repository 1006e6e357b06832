import { suggestOpponent } from '@zilch-dice/engine/coach';
import { nextOpponent, type Outing, scoreAgainst } from '@zilch-dice/engine/library';
import type { ComputerKind } from '@zilch-dice/engine/play';
import { defaultName, joinSentences, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { opponents } from '../../forms/opponents.js';
import { OpponentFace } from '../../ui/opponent-face.js';

interface PickerProps {
  readonly kind: string;
  /** This device's own player's games. */
  readonly outings: readonly Outing[];
  readonly onChoose: (kind: ComputerKind) => void;
}

/** The computers in order of strength, each with your score against it. */
export function OpponentPicker({ kind, outings, onChoose }: PickerProps): VNode {
  const chosen = opponents().find((opponent) => opponent.kind === kind);
  const step = nextOpponent(outings);
  const advice = step && !describeScore(scoreAgainst(outings, step.next)) && step;
  return (
    <fieldset class="stack" aria-label={t('Opponent')}>
      <h2>{t('Choose an opponent')}</h2>
      <div class="segments opponents">
        {opponents().map((opponent) => {
          const { wins, losses } = scoreAgainst(outings, opponent.kind);
          return (
            <label key={opponent.kind}>
              <input
                type="radio"
                name="opponent"
                checked={opponent.kind === kind}
                onClick={() => onChoose(opponent.kind)}
              />
              <OpponentFace kind={opponent.kind} />
              <b>{defaultName(opponent.kind, 0)}</b> <small>{opponent.level}</small>{' '}
              {outings.length > 0 && <small>{`${wins}–${losses}`}</small>}
            </label>
          );
        })}
      </div>
      <small aria-live="polite">
        {joinSentences([
          chosen && tAs('a headline as a sentence', '{headline}.', { headline: chosen.style }),
          chosen && describeScore(scoreAgainst(outings, chosen.kind)),
          advice && suggestOpponent(advice),
        ])}
      </small>
    </fieldset>
  );
}

function describeScore(score: { wins: number; losses: number }): string | false {
  return score.wins + score.losses > 0 && t('You have won {wins, number}, and lost {losses, number}.', score);
}
