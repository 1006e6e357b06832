import type { GameFilter } from '@zilch-dice/client/internal';
import { ALL_TIME, type Period } from '@zilch-dice/engine/library';
import { t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/buttons.js';
import { useAsync } from '../../ui/use-async.js';
import { ClubPage } from './club-page.js';
import { GameCard } from './game-card.js';
import type { ClubProps } from './visit.js';
import { formatWhen } from './words.js';

const FIRST_SHOWN = 12;

/** The newest first. */
export function GameList({
  visit,
  club,
  period,
  filter = {},
}: ClubProps & { period: Period; filter?: GameFilter }): VNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const heard = visit.heard.value;
  const inputs = [JSON.stringify([period, filter]), shown, visit.changes.value, heard.size];
  const { value, error } = useAsync(() => visit.api.games(period, filter, shown), inputs) ?? {};
  return (
    <>
      {error && <p class="card error">{error}</p>}
      {value?.count === 0 && <p class="card">{t('No games yet.')}</p>}
      <div class="game-cards">
        {value?.games.slice(0, shown).map((game) => (
          <GameCard
            key={game.id}
            club={club}
            game={heard.get(game.id) ?? game}
            label={formatWhen(game.startedAt)}
            path={visit.path('game', game.id)}
          />
        ))}
      </div>
      {value && value.count > shown && <Button onClick={() => setShown(shown * 3)}>{t('Show earlier games')}</Button>}
    </>
  );
}

export function GamesPage(props: ClubProps): VNode {
  return (
    <ClubPage {...props} title={tAs('a link to a list of games', 'Games')} layout="wide">
      {props.club.you && (
        <p class="links">
          <a href="#/games">{t('Add one from Past games')}</a>
        </p>
      )}
      <GameList {...props} period={ALL_TIME} />
    </ClubPage>
  );
}
