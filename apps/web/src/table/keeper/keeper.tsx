import { moverOf } from '@zilch-dice/engine';
import { describeEvent } from '@zilch-dice/engine/text';
import { t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { ConfirmButton } from '../../ui/confirm-button.js';
import { formatDigits, Pad } from '../../ui/pad.js';
import { TableActions } from '../controls.js';
import { LastRound, PauseBanner, TurnBanner } from '../felt/banner.js';
import { OpenTriple } from '../felt/open-triple.js';
import { NotAZilch } from '../felt/overrule.js';
import { Recap } from '../felt/recap.js';
import { hasRolled } from '../session/draft.js';
import { openHandOf } from '../session/open-hand.js';
import type { Session } from '../session/session.js';
import type { OnCorrect } from '../sheet/turn-cell.js';
import { Board } from './board.js';
import './keeper.css';

/** The screen for keeping score: the totals, what the player needs, and a pad for their turn. */
export function Keeper({ session, onCorrect }: { session: Session; onCorrect: OnCorrect }): VNode {
  const view = session.view;
  const { state, pending } = view;
  const { digits, startsAfresh } = session.draft.now.value;
  const { end, roll, own } = session.playback.turn.value;
  // Between rounds the totals take the pad's place, so that all are in view and no button comes where Bank was.
  const isPaused = state.phase === 'asking';
  const standings = (
    <div class="standings">
      <Board view={view} onCorrect={onCorrect} />
      <LastRound view={view} />
    </div>
  );
  return (
    <>
      {!isPaused && standings}
      <section class="felt" aria-label={tAs('the felt, for a screen reader', 'Table')}>
        {/* It comes first, so that its button is not next to the pad's keys. */}
        {end && roll.length > 0 && (
          <Recap dice={end.type === 'zilch' ? end.dice : roll} own={own} text={describeEvent(end, state)}>
            <NotAZilch view={view} end={end} onCorrect={onCorrect} />
          </Recap>
        )}
        {view.entersDice ? (
          <TurnBanner state={state} isYours={state.seat === session.you} turn={0} figure={formatDigits(digits)} />
        ) : (
          <PauseBanner session={session} />
        )}
        {hasRolled(state) && <p class="goal">{t('Enter the whole turn, as your table scores it.')}</p>}
        {view.entersDice && !hasRolled(state) && state.rules.piggyback && pending.type !== 'offer' && (
          <p class="goal">
            {state.tookOver
              ? t('Enter the whole turn, with the {turnPoints, number} that was taken over.', state)
              : t('Offers to take over need the faces of the dice: tap Faces.')}
          </p>
        )}
        {pending.type === 'offer' && !startsAfresh && <OpenTriple rules={state.rules} open={openHandOf(state)} />}
        <TableActions session={session} />
        {view.entersDice && !hasRolled(state) && state.rules.instantWin && (
          <div class="buttons">
            <ConfirmButton
              label={t('Enter an instant win')}
              consent={t('Yes, enter an instant win')}
              question={t('{name} wins, and the game ends.', moverOf(state))}
              onConfirm={() => void session.send({ type: 'instantWin' })}
            />
          </div>
        )}
      </section>
      {isPaused ? (
        standings
      ) : (
        <Pad
          digits={digits}
          rules={state.rules}
          isOff={!view.entersDice}
          action={tAs('a button: bank the turn', 'Bank')}
          onChange={(next) => session.draft.change({ digits: next(session.draft.now.value.digits) })}
          onEnter={(points) => void session.enterTotal(points)}
        />
      )}
    </>
  );
}
