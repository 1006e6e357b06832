import { ranking, scoreSheet, type TableView } from '@zilch-dice/engine';
import { plainText } from '@zilch-dice/engine/input';
import { dailyDateOf } from '@zilch-dice/engine/library';
import { hasAnyScore, runningTotals, victorsOf } from '@zilch-dice/engine/play';
import { describeEvent, formatPercent, formatPoints } from '@zilch-dice/engine/text';
import { namesOf, shareSheet, t, tAs } from '@zilch-dice/engine/wording';
import type { ComponentChildren, VNode } from 'preact';
import type { ActionProps } from '../ui/action-button.js';
import { ActionButton } from '../ui/action-button.js';
import { Button } from '../ui/buttons.js';
import { LineChart } from '../ui/line-chart.js';
import { SeatMark } from '../ui/player-name.js';
import { rich } from '../ui/rich.js';
import { ShareButton } from '../ui/share.js';
import { announceWinners } from './felt/banner.js';
import { NotAZilch } from './felt/overrule.js';
import { Recap } from './felt/recap.js';
import type { Session } from './session/session.js';
import { PrintedSheet } from './sheet/score-sheet.js';
import type { OnCorrect } from './sheet/turn-cell.js';
import './ending.css';

const CONFETTI = 14;

interface EndingProps {
  readonly session: Session;
  /** Null where there is nothing to review. */
  readonly review: ActionProps | null;
  readonly rematch: ActionProps;
  readonly onCorrect: OnCorrect;
  readonly children?: ComponentChildren;
}

/** Its buttons are at the top, away from Bank and Roll, and Rematch is on the left, away from "Finish the game". */
export function Ending({ session, review, rematch, onCorrect, children }: EndingProps): VNode {
  const view = session.view;
  const { state, events, seed } = view;
  const { end, roll, own } = session.playback.turn.value;
  const lastTurn = state.wonInstantly
    ? t('An instant win!')
    : end && t('Last turn: {event}', { event: describeEvent(end, state, session.you) });
  const sheet = scoreSheet(events);
  const dailyDate = dailyDateOf(view);
  const isCelebrated = victorsOf(state).some((seat) => session.table.seatsHere.includes(seat));
  const share = !dailyDate && (
    <ShareButton label={t('Share the sheet')} text={shareSheet(state, events)} prefersSheet />
  );
  return (
    <section class="ending scrolls" aria-label={t('Result')} tabIndex={0}>
      <div class="felt">
        {isCelebrated && (
          <div class="confetti" aria-hidden="true">
            {Array.from({ length: CONFETTI }, (_, piece) => (
              <i key={piece} class={`seat-${piece % 8}`} style={{ animationDelay: `${((piece * 5) % 7) * 90}ms` }} />
            ))}
          </div>
        )}
        <h2>{announceWinners(state)}</h2>
        {lastTurn && (
          <Recap dice={end?.type === 'zilch' && !state.wonInstantly ? end.dice : roll} own={own} text={lastTurn}>
            {end && !state.wonInstantly && <NotAZilch view={view} end={end} onCorrect={onCorrect} />}
          </Recap>
        )}
      </div>
      <div class="controls">
        <ActionButton tone="go" shortcut="M" {...rematch} />
        {review ? <ActionButton tone="safe" {...review} /> : share}
      </div>
      <div class="buttons">
        {review && share}
        <Button onClick={() => print()}>{t('Print the sheet')}</Button>
      </div>
      {children}
      <div class="card stack">
        <Places view={view} />
        {sheet.length > 0 && hasAnyScore(state) && (
          <LineChart
            label={tAs('a graph of the totals', 'The race')}
            series={namesOf(state).map((name, seat) => ({ name, values: runningTotals(sheet, seat) }))}
            format={formatPoints}
            ends={[tAs('the beginning of a game, on a chart', 'Start'), t('Round {round}', { round: sheet.length })]}
          />
        )}
        <PrintedSheet view={view} />
        {seed !== null && !view.realDice && !dailyDate && (
          <small>{rich('Seed: {seed}', { seed: <code>{plainText(seed)}</code> })}</small>
        )}
      </div>
    </section>
  );
}

function Places({ view: { state, events } }: { view: TableView }): VNode {
  return (
    <ol class="places" aria-label={t('Final scores')}>
      {ranking(state, events).map(({ player, seat, place, bestTurn, zilchRate }) => (
        <li key={seat}>
          <b>{place ?? '–'}</b>
          <span>
            <SeatMark names={namesOf(state)} seat={seat} />
            <bdi>{player.name}</bdi>{' '}
            <small>
              {place === null && `${t('Left the game')} · `}
              {t('Best turn {bestTurn, number} · {rate} zilches', { bestTurn, rate: formatPercent(zilchRate) })}
            </small>
          </span>
          <strong>{formatPoints(player.total)}</strong>
        </li>
      ))}
    </ol>
  );
}
