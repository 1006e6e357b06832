import { connectionNews } from '@zilch-dice/client/internal';
import { t } from '@zilch-dice/engine/wording';
import { ApiError } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { me } from '../../data/online/me.js';
import { onlineProblem } from '../../data/online/server.js';
import { listedTables, tokens } from '../../data/storage/online-notes.js';
import { attemptAsync } from '../../platform/attempt.js';
import { Problem } from '../../platform/problem.js';
import type { RouteProps } from '../../platform/router.js';
import { ProblemPage } from '../../ui/page.js';
import { useAsync } from '../../ui/use-async.js';
import { Lobby } from './lobby.js';
import { OnlineGame } from './online-game.js';
import { ReactionBubbles } from './reactions.js';
import { Visit } from './visit.js';
import './online.css';

export function TableScreen({ id, rest: panel }: RouteProps): VNode {
  const unavailable = onlineProblem();
  if (unavailable) return <ProblemPage title={t('Cannot open this table')} problem={unavailable} />;
  return <Arrival id={id} rest={panel} />;
}

const RETRY_MS = 2000;

/** Gives the reason instead, where it is worth trying again. */
async function arriveAt(id: string): Promise<Visit | string> {
  if (!/^[\w-]+$/.test(id)) throw new Problem(t("That is not a table's link. It may have been cut short."));
  return Visit.open(id).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 0 || error.code === 'RESTARTED') return t('The server cannot be reached. Trying again…');
    if (error.status === 404 && listedTables.value.includes(id)) return connectionNews('missing');
    throw error;
  });
}

function Arrival({ id, rest: panel }: RouteProps): VNode | null {
  const [tries, setTries] = useState(0);
  const opened = useAsync(() => arriveAt(id), [tries]);
  useEffect(() => {
    const timer = typeof opened?.value === 'string' ? setTimeout(setTries, RETRY_MS, tries + 1) : undefined;
    return () => clearTimeout(timer);
  }, [opened]);
  if (!opened) return null;
  if (opened.value instanceof Visit) return <AtTable visit={opened.value} id={id} rest={panel} />;
  return <ProblemPage title={t('Cannot open this table')} problem={opened.error ?? String(opened.value)} />;
}

function AtTable({ visit, id, rest: panel }: RouteProps & { visit: Visit }): VNode {
  useLayoutEffect(() => visit.run(), []);
  // Another tab of this browser may take a seat, or link this device, while this one is open.
  useEffect(() => {
    void attemptAsync(async () => {
      const api = await me.at(id);
      if (api.token !== visit.follower.token) await visit.follower.sitAs(api);
    });
  }, [tokens.value.join()]);
  const [session, { you, status }] = [visit.session.value, visit.info.value];
  useEffect(() => {
    const isListed = listedTables.value.includes(id);
    if (you !== null && status !== 'over' && !isListed) listedTables.value = [id, ...listedTables.value];
  }, [you]);
  return (
    <>
      {session ? <OnlineGame key={session} visit={visit} session={session} panel={panel} /> : <Lobby visit={visit} />}
      <ReactionBubbles visit={visit} />
    </>
  );
}
