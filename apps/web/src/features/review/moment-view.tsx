import type { GameState } from '@zilch-dice/engine';
import type { Review } from '@zilch-dice/engine/analysis';
import { describeMoment, formatValue } from '@zilch-dice/engine/coach';
import { formatPoints } from '@zilch-dice/engine/text';
import { t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { analysisPath } from '../../data/position-link.js';
import { MoveName } from '../../table/advice/move-name.js';
import { OpenTriple } from '../../table/felt/open-triple.js';
import { rolledBy } from '../../table/turn-view.js';
import { IconButton } from '../../ui/buttons.js';
import { DataGrid } from '../../ui/data-grid.js';
import { DiceRow } from '../../ui/die.js';
import { PlayerName } from '../../ui/player-name.js';
import { rich } from '../../ui/rich.js';
import { BetterMove } from './better-move.js';

interface MomentProps {
  readonly review: Review;
  /** The game's last state, for its rules and everyone's dice. */
  readonly state: GameState;
  readonly at: number;
  readonly onMove: (at: number) => void;
}

/** The position at one point of the graph. */
export function MomentView({ review, state, at, onMove }: MomentProps): VNode | null {
  const { moments, players, objective, decisions } = review;
  const moment = moments[at];
  if (!moment) return null;
  const decision = decisions.find((it) => it.moment === at);
  const hand = decision?.question.hand ?? { triple: moment.triple, size: moment.dice.length };
  const names = players.map(({ name }) => name);
  const rows = names.map((_, seat) => [
    <PlayerName key="name" names={names} seat={seat} />,
    formatPoints(moment.totals[seat] ?? 0),
    formatValue(moment.values[seat] ?? 0, objective),
  ]);
  return (
    <section class="moment stack" aria-label={tAs('the state of a game', 'Position')}>
      <div class="felt">
        <div class="stepper">
          <IconButton
            symbol="‹"
            label={tAs('a step back through a game', 'Earlier')}
            aria-keyshortcuts="ArrowLeft"
            data-repeats="true"
            onClick={() => onMove(Math.max(0, at - 1))}
          />
          <h2>{t('Round {round}', { round: moment.round })}</h2>
          <IconButton
            symbol="›"
            label={tAs('a step on through a game', 'Later')}
            aria-keyshortcuts="ArrowRight"
            data-repeats="true"
            onClick={() => onMove(Math.min(moments.length - 1, at + 1))}
          />
        </div>
        <OpenTriple rules={state.rules} open={{ hand, isOffered: decision?.question.offer !== undefined }} />
        <div class="moment-dice">
          {moment.dice.length > 0 && (
            <DiceRow dice={moment.dice} own={rolledBy(state, moment.seat, moment.inHand).own} />
          )}
        </div>
        <p aria-live="polite">
          {describeMoment(review, at)}{' '}
          {decision && (
            <span class="played">{rich('Played: {move}', { move: <MoveName move={decision.played} /> })}</span>
          )}
          {decision && (
            <a href={`#/${analysisPath({ ...decision.question, rules: state.rules })}`}>{t('Analyse this position')}</a>
          )}
        </p>
        {decision?.severity && <BetterMove key={at} mistake={decision} />}
      </div>
      <DataGrid
        label={t('Scores at this point')}
        headings={[
          t('Player'),
          t('Total'),
          objective === 'win'
            ? tAs('a heading: chance to win', 'Chance')
            : tAs('a heading: expected points', 'Expected'),
        ]}
        rows={rows}
      />
    </section>
  );
}
