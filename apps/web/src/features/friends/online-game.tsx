import { openGame } from '@zilch-dice/engine';
import { describeEvent, describeRules } from '@zilch-dice/engine/text';
import { t } from '@zilch-dice/engine/wording';
import { seriesLine, type TableInfo } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { keepGame } from '../../data/online/keep-game.js';
import { reviewInBackground } from '../../data/solver/background-reviews.js';
import { GameScreen } from '../../table/game-screen.js';
import type { Session } from '../../table/session/session.js';
import type { LogNote } from '../../table/sheet/log.js';
import { useAsync } from '../../ui/use-async.js';
import { ConnectionStatus } from './connection-status.js';
import { OnlinePlayers } from './online-players.js';
import { ReactionButtons } from './reactions.js';
import { useRematch } from './rematch-button.js';
import { presenceOf } from './seat-list.js';
import { describeNote, SeatRequests } from './seat-requests.js';
import type { Visit } from './visit.js';
import { yourTurnTitle } from './visit.js';
import { useWaiting } from './waiting.js';

interface OnlineProps {
  readonly visit: Visit;
  readonly session: Session;
  readonly panel: readonly string[];
}

function logNotesOf(info: TableInfo, { table }: Session): LogNote[] {
  const steps = info.notes.length > 0 ? openGame(table.savedGame()).steps : [];
  return info.notes.map((note) => ({
    at: steps.slice(0, note.index).flatMap(({ events }) => events).length,
    text: describeNote(note, info),
  }));
}

/** Why someone has no part in the game that they see, if they have none. */
function Onlooker({ visit, session }: Omit<OnlineProps, 'panel'>): VNode | null {
  const { you, asked, formerSeat, rematch } = visit.info.value;
  const { state, events } = session.view;
  const leaving = state.players[you ?? -1]?.hasLeft && events.findLast((it) => it.type === 'leave' && it.seat === you);
  if (leaving)
    return <>{leaving.by === undefined ? t('You left this game.') : describeEvent(leaving, state, session.you)}</>;
  if (you !== null || rematch !== null || asked !== null || formerSeat !== null) return null;
  return (
    <>
      {t('You are watching.')}{' '}
      <a href={`#/table/${visit.follower.api.id}/players`}>{t('Is one of these seats yours?')}</a>
    </>
  );
}

export function OnlineGame({ visit, session, panel }: OnlineProps): VNode {
  const info = visit.info.value;
  const { you, players, notes } = info;
  const { state, waitsFor, index } = session.view;
  const isOver = state.phase === 'over';
  const gameKey =
    useAsync(async () => (isOver ? keepGame(session.table.savedGame(), you) : null), [isOver, you])?.value ?? null;
  useEffect(() => void (gameKey && you !== null && reviewInBackground([gameKey])), [gameKey]);
  const logNotes = useMemo(() => logNotesOf(info, session), [notes.length, index >= (notes.at(-1)?.index ?? 0)]);
  const tally = seriesLine(info);
  const ownTitle = waitsFor === 'here' ? yourTurnTitle() : undefined;

  return (
    <GameScreen
      session={session}
      path={`table/${visit.follower.api.id}`}
      panel={panel}
      gameKey={gameKey}
      players={<OnlinePlayers visit={visit} session={session} />}
      rematch={useRematch(visit, session, gameKey !== null)}
      waiting={useWaiting(visit, session)}
      tags={players.map((_, seat) => presenceOf(info, seat) ?? (info.players[seat]?.bot ? 'bot' : null))}
      status={
        <>
          <ConnectionStatus visit={visit}>
            <Onlooker visit={visit} session={session} />
          </ConnectionStatus>
          <SeatRequests visit={visit} />
        </>
      }
      subtitle={tally && !isOver ? tally : describeRules(state.rules)}
      talk={<ReactionButtons visit={visit} part="play" />}
      result={
        <>
          {tally && <p class="card tally">{tally}</p>}
          <ReactionButtons visit={visit} part="end" />
        </>
      }
      logNotes={logNotes}
      tabTitle={visit.call.value ?? ownTitle}
    />
  );
}
