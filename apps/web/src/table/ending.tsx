import { ranking, scoreSheet, type TableView } from '@zilch-dice/engine';
import { formatAccuracy, suggestOpponent } from '@zilch-dice/engine/coach';
import { plainText } from '@zilch-dice/engine/input';
import { dailyDateOf, isTested } from '@zilch-dice/engine/library';
import { type ComputerKind, hasAnyScore, runningTotals, victorsOf } from '@zilch-dice/engine/play';
import { describeEvent, formatPoints } from '@zilch-dice/engine/text';
import { namesOf, shareSheet, t, tAs } from '@zilch-dice/engine/wording';
import type { ComponentChildren, VNode } from 'preact';
import type { ActionProps } from '../ui/action-button.js';
import { ActionButton } from '../ui/action-button.js';
import { Burst } from '../ui/burst.js';
import { Button } from '../ui/buttons.js';
import { LineChart } from '../ui/line-chart.js';
import { OpponentFace } from '../ui/opponent-face.js';
import { SeatMark } from '../ui/player-name.js';
import { rich } from '../ui/rich.js';
import { ShareButton } from '../ui/share.js';
import { announceWinners } from './felt/banner.js';
import { NotAZilch } from './felt/overrule.js';
import { Recap } from './felt/recap.js';
import { OwnAccuracy, type Performance, usePerformance } from './performance.js';
import type { Session } from './session/session.js';
import { PrintedSheet } from './sheet/score-sheet.js';
import type { OnCorrect } from './sheet/turn-cell.js';
import './ending.css';

interface EndingProps {
  readonly session: Session;
  /** Null where there is nothing to review. */
  readonly review: ActionProps | null;
  readonly rematch: ActionProps;
  /** Its key among the past games, once it is there. */
  readonly gameKey: string | null;
  /** Starts a game against a stronger computer, where one can be offered. */
  readonly onOpponent?: (kind: ComputerKind) => void;
  readonly onCorrect: OnCorrect;
  readonly children?: ComponentChildren;
}

/** Its buttons are at the top, away from Bank and Roll, and Rematch is on the left, away from "Finish the game". */
export function Ending({ session, review, rematch, gameKey, onOpponent, onCorrect, children }: EndingProps): VNode {
  const view = session.view;
  const { state, events, seed } = view;
  const { end, roll, own } = session.playback.turn.value;
  const lastTurn = state.wonInstantly
    ? t('An instant win!')
    : end && t('Last turn: {event}', { event: describeEvent(end, state, session.you) });
  const sheet = scoreSheet(events);
  const dailyDate = dailyDateOf(view);
  const isCelebrated = victorsOf(state).some((seat) => session.table.seatsHere.includes(seat));
  const [only, ...others] = session.you === undefined ? session.table.seatsHere : [session.you];
  const ownSeat = others.length === 0 ? only : undefined;
  const performance = usePerformance(review && gameKey, view, ownSeat);
  const step = onOpponent && performance?.step;
  const isKeptScore = view.realDice && session.coached === undefined;
  const share = !dailyDate && (
    <ShareButton label={t('Share the sheet')} text={shareSheet(state, events)} prefersSheet />
  );
  return (
    <section class="ending scrolls" aria-label={t('Result')} tabIndex={0}>
      <div class="felt">
        {isCelebrated && <Burst kind="confetti" />}
        <h2>{announceWinners(state)}</h2>
        {review && !dailyDate && ownSeat !== undefined && (
          <OwnAccuracy performance={performance} view={view} seat={ownSeat} />
        )}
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
      {isKeptScore && (
        <div class="buttons">
          {review && share}
          <Button onClick={() => print()}>{t('Print the sheet')}</Button>
        </div>
      )}
      {children}
      <div class="card stack">
        <Places view={view} reviewed={performance?.reviewed ?? []} />
        {step && (
          <Button onClick={() => onOpponent(step.next)}>
            <OpponentFace kind={step.next} />
            {suggestOpponent(step)}
          </Button>
        )}
        <details open={isKeptScore}>
          <summary>{t('Details')}</summary>
          <div class="stack">
            {sheet.length > 0 && hasAnyScore(state) && (
              <LineChart
                label={tAs('a graph of the totals', 'The race')}
                series={namesOf(state).map((name, seat) => ({ name, values: runningTotals(sheet, seat) }))}
                format={formatPoints}
                ends={[
                  tAs('the beginning of a game, on a chart', 'Start'),
                  t('Round {round}', { round: sheet.length }),
                ]}
              />
            )}
            {review && !isKeptScore && share}
            {seed !== null && !view.realDice && !dailyDate && (
              <small>{rich('Seed: {seed}', { seed: <code>{plainText(seed)}</code> })}</small>
            )}
          </div>
        </details>
        <PrintedSheet view={view} />
      </div>
    </section>
  );
}

function Places({ view: { state, events }, reviewed }: { view: TableView; reviewed: Performance['reviewed'] }): VNode {
  const accuracyAt = (seat: number): string | false => {
    const figures = reviewed[seat];
    return isTested(figures) && t('Accuracy {accuracy}', { accuracy: formatAccuracy(figures.accuracy) });
  };
  return (
    <ol class="places" aria-label={t('Final scores')}>
      {ranking(state, events).map(({ player, seat, place, bestTurn }) => (
        <li key={seat}>
          <b>{place ?? '–'}</b>
          <span>
            <SeatMark names={namesOf(state)} seat={seat} />
            <bdi>{player.name}</bdi>{' '}
            <small>
              {[
                place === null && t('Left the game'),
                accuracyAt(seat) || t('Best turn {bestTurn, number}', { bestTurn }),
              ]
                .filter(Boolean)
                .join(' · ')}
            </small>
          </span>
          <strong>{formatPoints(player.total)}</strong>
        </li>
      ))}
    </ol>
  );
}
