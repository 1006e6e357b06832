import type { Review } from '@zilch-dice/engine/analysis';
import {
  describeMistakeCount,
  describeUnreviewed,
  formatCost,
  mistakesOf,
  nameSeverity,
  WORST_SHOWN,
} from '@zilch-dice/engine/coach';
import { t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MoveName } from '../../table/advice/move-name.js';
import { Button } from '../../ui/buttons.js';
import { DiceRow } from '../../ui/die.js';
import { rich } from '../../ui/rich.js';
import { BetterMove, ownDiceIn } from './better-move.js';

const MARKS = { small: '?!', medium: '?', large: '??' } as const;
const TONES = { small: undefined, medium: 'go', large: 'danger' } as const;

interface ListProps {
  readonly review: Review;
  readonly seat: number;
  readonly at: number;
  readonly gameKey: string;
  readonly onShow: (moment: number) => void;
}

/** One player's mistakes, costliest first. */
export function MistakeList({ review, seat, at, gameKey, onShow }: ListProps): VNode {
  const [shown, setShown] = useState(WORST_SHOWN);
  const mistakes = mistakesOf(review, seat);
  const unreviewed = describeUnreviewed(review);
  return (
    <section class="card stack">
      <h2>
        {describeMistakeCount({ ...review, mistakes, decisions: review.decisions.filter((it) => it.seat === seat) })}
      </h2>
      {unreviewed && <p>{unreviewed}</p>}
      {mistakes.length > 0 && (
        <ol class="mistakes">
          {mistakes.slice(0, shown).map((mistake) => {
            const { moment, round, cost } = mistake;
            const triple = mistake.question.hand?.triple;
            const severity = mistake.severity ?? 'small';
            return (
              <li key={moment} class={severity} aria-current={moment === at}>
                <i class={TONES[severity]} aria-hidden="true">
                  {MARKS[severity]}
                </i>
                <button type="button" onClick={() => onShow(moment)}>
                  <strong>
                    {t('{mistake}: {cost}', {
                      mistake: nameSeverity(severity),
                      cost: formatCost(cost, review.objective),
                    })}
                  </strong>{' '}
                  <small>
                    {t('Round {round}', { round })}{' '}
                    {mistake.dice.length > 0 && <DiceRow dice={mistake.dice} own={ownDiceIn(mistake)} />}
                  </small>
                  {triple && <small>{rich('Open: {dice}', { dice: <DiceRow dice={triple} /> })}</small>}
                  <small>{rich('Played: {move}', { move: <MoveName move={mistake.played} /> })}</small>
                </button>
                <a href={`#/retry/${gameKey}/${seat}/${moment}`} aria-label={t('Retry round {round}', { round })}>
                  {tAs('try a mistaken decision again', 'Retry')}
                </a>
                <BetterMove mistake={mistake} />
              </li>
            );
          })}
        </ol>
      )}
      {mistakes.length > shown && (
        <Button onClick={() => setShown(mistakes.length)}>{t('Show the smaller ones')}</Button>
      )}
    </section>
  );
}
