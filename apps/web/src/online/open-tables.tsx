import { Api, ApiError, type TableInfo } from '@zilch-dice/client';
import { describeRules, listWords } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { attemptAsync } from '../attempt.js';
import { holdSeat, openTableIds, tokenFor } from './seats.js';
import { ownServer } from './server.js';

const REFRESH_MS = 15_000;

/** Null while the server cannot be reached. A table that is gone is forgotten, and a finished one goes to Past games. */
async function look(id: string): Promise<TableInfo | null> {
  const api = new Api(ownServer(), id, tokenFor(id));
  try {
    const info = await api.info();
    if (info.status === 'over')
      await attemptAsync(async () => (await import('./keep-game.js')).keepGame(api, await api.savedGame(), info.you));
    return info;
  } catch (error) {
    if (error instanceof ApiError && [401, 404].includes(error.status)) holdSeat(id, null);
    return null;
  }
}

function statusOf({ status, waitsFor, players }: TableInfo): string {
  if (status === 'lobby') return 'Not started yet';
  return status === 'over' ? 'Game over' : `Waiting for ${players[waitsFor ?? 0]?.name}`;
}

function OpenTable({ id }: { id: string }): VNode {
  const [info, setInfo] = useState<TableInfo | null | undefined>();
  useEffect(() => {
    const refresh = (): void => void (document.hidden || look(id).then(setInfo));
    const timer = setInterval(refresh, REFRESH_MS);
    refresh();
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, []);
  const others = info?.players.filter((_, seat) => seat !== info.you).map(({ name }) => name) ?? [];
  const isMine = info?.status === 'playing' && info.waitsFor === info.you;
  return (
    <a class={isMine ? 'card open-table go' : 'card open-table'} href={`#/table/${id}`}>
      <strong>{others.length > 0 ? `With ${listWords(others)}` : 'Your online table'}</strong>{' '}
      <small>
        {info
          ? `${isMine ? 'Your move' : statusOf(info)} · ${describeRules(info.rules)}`
          : info === null
            ? 'The server cannot be reached'
            : 'Looking…'}
      </small>
    </a>
  );
}

export function OpenTables(): VNode {
  // The list stays as it was on arrival, so that nothing moves under a thumb.
  const [ids] = useState(() => openTableIds().reverse());
  return (
    <nav class="tiles" aria-label="Your open tables">
      {ids.map((id) => (
        <OpenTable key={id} id={id} />
      ))}
    </nav>
  );
}
