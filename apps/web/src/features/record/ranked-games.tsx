import { isWin, type StandingsRow } from '@zilch-dice/engine/library';
import { formatPoints } from '@zilch-dice/engine/text';
import { currentLocale, listBriefly, t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RecordedGame } from '../../data/storage/recorded-games.js';
import { Button } from '../../ui/buttons.js';
import { Mark } from '../../ui/mark.js';
import { type Span, spanTitle } from '../../ui/spans.js';

const FIRST_SHOWN = 5;

/** The games behind a row of the standings, newest first, each with that person's total. */
export function RankedGames({ row, span }: { row: StandingsRow<RecordedGame>; span: Span }): VNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const dates = new Intl.DateTimeFormat(currentLocale(), { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <section class="card stack" aria-label={t('Games in the standings')}>
      <div>
        <h2>{t('Games in the standings')}</h2>
        <small>
          <bdi>{row.name}</bdi> · {spanTitle(span)}
        </small>
      </div>
      <ul class="ranked-games">
        {row.appearances
          .slice(-shown)
          .reverse()
          .map(({ game, seat }) => (
            <li key={`${game.entry.key} ${seat}`}>
              <div>
                <a href={`#/game/${game.entry.key}`}>{dates.format(game.entry.startedAt)}</a>
                <small>{listBriefly(game.players.map(({ name }) => name))}</small>
              </div>
              <b>
                {isWin(game, seat) && <Mark symbol="★" meaning={t('Winner')} />}{' '}
                {formatPoints(game.players[seat]?.total ?? 0)}
              </b>
            </li>
          ))}
      </ul>
      {row.appearances.length > shown && <Button onClick={() => setShown(shown * 4)}>{t('Show earlier games')}</Button>}
    </section>
  );
}
