import { LIMITS, loadGame, type ZilchGame } from '@zilch-dice/engine';
import { describeRules, describeWinners } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { go } from '../router.js';
import { addGame, deleteGame, gameIds, gameText, openGame, startedAt } from '../state/games.js';
import { download, OpenFile } from '../ui/files.js';
import { Page } from '../ui/page.js';

const PAGE = 20;

export function PastGamesScreen(): VNode {
  const [ids, setIds] = useState(gameIds);
  const [shown, setShown] = useState(PAGE);
  const remove = (id: string): void => {
    if (!confirm('Delete this game for good?')) return;
    deleteGame(id);
    setIds(gameIds());
  };
  return (
    <Page title="Past games">
      <OpenFile
        label="Import a saved game"
        maxBytes={LIMITS.savedGameBytes}
        onText={(text) => go(`game/${addGame(loadGame(text))}`)}
      />
      {ids.length === 0 && <p class="card">No games yet. Each one is kept here, in this browser, as you play it.</p>}
      <ul class="stack">
        {ids.slice(0, shown).map((id) => (
          <PastGame key={id} id={id} onDelete={() => remove(id)} />
        ))}
      </ul>
      {ids.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + PAGE)}>
          Show earlier games
        </button>
      )}
    </Page>
  );
}

function statusOf(game: ZilchGame): string {
  const { leaders, round, players } = game.snapshot();
  return game.isOver
    ? describeWinners(
        leaders,
        players.map(({ name }) => name),
      )
    : `In round ${round}`;
}

function PastGame({ id, onDelete }: { id: string; onDelete: () => void }): VNode {
  const { value: game, error } = useMemo(() => openGame(id), [id]);
  const date = startedAt(id).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li class="card stack">
      <div>
        <h2>{game ? statusOf(game) : 'Cannot be opened'}</h2>
        <p class={game ? undefined : 'error'}>{game ? game.players.join(' · ') : error}</p>
        <small>{game ? `${describeRules(game.rules)} · ${date}` : date}</small>
      </div>
      <div class="buttons">
        {game && (
          <>
            <a class="button safe" href={`#/game/${id}`}>
              Open
            </a>
            <a class="button" href={`#/review/${id}`}>
              Review
            </a>
          </>
        )}
        <button type="button" class="button" onClick={() => download(`zilch-${id}.json`, gameText(id) ?? '')}>
          Export
        </button>
        <button type="button" class="button" onClick={onDelete}>
          Delete
        </button>
      </div>
    </li>
  );
}
