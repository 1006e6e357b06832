// How well a finished game was played.
import type { TableView } from '@zilch-dice/engine';
import { formatAccuracy } from '@zilch-dice/engine/coach';
import { featOf, isTested, nextOpponent } from '@zilch-dice/engine/library';
import { type ComputerKind, hasOwnDice } from '@zilch-dice/engine/play';
import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { reviewInBackground } from '../data/solver/background-reviews.js';
import type { GameEntry } from '../data/storage/database.js';
import { outingsOf, recordedGames, recordsHere } from '../data/storage/recorded-games.js';
import { useAsync } from '../ui/use-async.js';
import { Rung } from './rung.js';
import './performance.css';

export interface Performance {
  /** By seat. Empty if the game cannot be reviewed. */
  readonly reviewed: NonNullable<GameEntry['reviewed']>;
  /** These two are about the one person who played here, if there is only one. */
  readonly feat: 'flawless' | 'best' | null;
  readonly step: { readonly outplayed: ComputerKind; readonly next: ComputerKind } | null;
}

async function performanceIn(gameKey: string, seat: number | undefined): Promise<Performance> {
  let reviewed: Performance['reviewed'] = [];
  await reviewInBackground([gameKey], (entry) => {
    reviewed = entry.reviewed ?? [];
    return true;
  });
  for (const record of recordsHere(await recordedGames())) {
    for (const { appearances } of record.byRules) {
      const at = appearances.findIndex((it) => it.game.entry.key === gameKey && it.seat === seat);
      const game = appearances[at]?.game;
      if (!game) continue;
      // A best is one only if every earlier game has been reviewed.
      const figures = appearances.slice(0, at + 1).map((it) => it.game.entry.reviewed?.[it.seat]);
      const feat = featOf(
        (figures.every((it) => it?.turns !== undefined) ? figures : figures.slice(-1)).flatMap((it) => it ?? []),
      );
      const step = nextOpponent(outingsOf(record));
      return { reviewed, feat, step: game.players.some(({ kind }) => kind === step?.outplayed) ? step : null };
    }
  }
  return { reviewed, feat: null, step: null };
}

/** Null until the game has been reviewed, and while there is no `gameKey`. */
export function usePerformance(gameKey: string | null, view: TableView, seat: number | undefined): Performance | null {
  return useAsync(async () => (gameKey ? performanceIn(gameKey, seat) : null), [gameKey, view])?.value ?? null;
}

export function nameFeat(feat: NonNullable<Performance['feat']>): string {
  return feat === 'flawless' ? t('A flawless game!') : t('A personal best!');
}

/** One seat's accuracy. Its room is kept while the game is reviewed, so that the buttons under it do not move. */
export function OwnAccuracy({
  performance,
  view,
  seat,
}: {
  performance: Performance | null;
  view: TableView;
  seat: number;
}): VNode {
  const [{ state }, figures] = [view, performance?.reviewed[seat]];
  return (
    <p class="accuracy" role="status">
      {!performance && <small>{t('Reviewing the game')}</small>}
      {isTested(figures) && (
        <>
          <span>
            {performance?.feat ? <em>{nameFeat(performance.feat)}</em> : t('Accuracy')}{' '}
            <b>{formatAccuracy(figures.accuracy)}</b>
          </span>{' '}
          {!hasOwnDice(state) && (
            <Rung accuracy={figures.accuracy} rules={state.rules} hasRival={state.players.length > 1} />
          )}
        </>
      )}
    </p>
  );
}
