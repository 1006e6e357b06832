import { Api, ApiError, type TableInfo } from '@zilch-dice/client';
import { describeRules, listWords } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { attemptAsync } from '../attempt.js';
import { keepGame } from './keep-game.js';
import { followRematch } from './rematch.js';
import { holdSeat, liveTableIds, seatAt, tokenFor } from './seats.js';
import { ownServer } from './server.js';

const REFRESH_MS = 15_000;

/** A table, or why it cannot be seen. One that is gone is forgotten, and a finished one goes to Past games. */
async function look(api: Api): Promise<TableInfo | string> {
  try {
    const info = await api.info();
    const isToKeep = info.status === 'over' && seatAt(api.id)?.endedAt === null;
    if (isToKeep) await attemptAsync(async () => keepGame(api, await api.savedGame(), info.you));
    return info;
  } catch (error) {
    if (!(error instanceof ApiError) || ![401, 404].includes(error.status)) return 'The server cannot be reached';
    holdSeat(api.id, null);
    return error.status === 404 ? 'It has expired' : 'Your seat has been moved or removed';
  }
}

function statusOf({ status, waitsFor, players, you }: TableInfo): string {
  if (status === 'lobby') return 'Not started yet';
  if (status === 'over') return 'Game over';
  return waitsFor === you ? 'Your move' : `Waiting for ${players[waitsFor ?? 0]?.name}`;
}

/** A table that was known to be finished shows nothing, unless it has a rematch, which takes its place. */
function OpenTable({ id }: { id: string }): VNode | null {
  const [wasOpen] = useState(() => seatAt(id)?.endedAt === null);
  const [seen, setSeen] = useState<TableInfo | string>('Looking…');
  const [rematch, setRematch] = useState<string | null>(null);
  useEffect(() => {
    if (rematch) return undefined;
    const api = new Api(ownServer(), id, tokenFor(id));
    const refresh = async (): Promise<void> => {
      if (document.hidden) return;
      const found = await look(api);
      setSeen(found);
      if (typeof found !== 'string') setRematch(followRematch(api, found));
    };
    const onWake = (): void => void refresh();
    const timer = setInterval(onWake, REFRESH_MS);
    onWake();
    document.addEventListener('visibilitychange', onWake);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', onWake);
    };
  }, [rematch]);
  if (rematch) return <OpenTable id={rematch} />;
  if (!wasOpen) return null;
  const info = typeof seen === 'string' ? null : seen;
  const others = info?.players.filter((_, seat) => seat !== info.you).map(({ name }) => name) ?? [];
  const isMine = info?.status === 'playing' && info.waitsFor === info.you;
  return (
    <a class={isMine ? 'card open-table go' : 'card open-table'} href={`#/table/${id}`}>
      <strong>{others.length > 0 ? `With ${listWords(others)}` : 'Your online table'}</strong>{' '}
      <small>{info ? `${statusOf(info)} · ${describeRules(info.rules)}` : String(seen)}</small>
    </a>
  );
}

export function OpenTables(): VNode {
  // The list stays as it was on arrival, so that nothing moves under a thumb.
  const [ids] = useState(liveTableIds);
  return (
    <nav class="tiles" aria-label="Your open tables">
      {ids.map((id) => (
        <OpenTable key={id} id={id} />
      ))}
    </nav>
  );
}
