import type { Seat } from '@zilch-dice/engine';
import { dailyDateOf } from '@zilch-dice/engine/library';
import { type ComputerKind, rematchOrder, rematchSeats } from '@zilch-dice/engine/play';
import { t, tAs } from '@zilch-dice/engine/wording';
import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isFromClub } from '../../data/clubs/device-clubs.js';
import { startSetUp } from '../../data/start-game.js';
import { startGame } from '../../data/storage/add-games.js';
import { BOTH_KEPT, setLastGame, storedGame } from '../../data/storage/games.js';
import { isStandIn, isYou } from '../../data/storage/names.js';
import { ownName } from '../../data/storage/own-name.js';
import { readyGame } from '../../data/storage/set-ups.js';
import { attemptAsync } from '../../platform/attempt.js';
import { notice, showNotice } from '../../platform/messages.js';
import { Problem } from '../../platform/problem.js';
import { replace } from '../../platform/router.js';
import { GameScreen } from '../../table/game-screen.js';
import type { ActionProps } from '../../ui/action-button.js';
import { ProblemPage } from '../../ui/page.js';
import { useAsync } from '../../ui/use-async.js';
import { useTask } from '../../ui/use-task.js';
import { useClubTable } from './club-table.js';
import { LocalPlayers } from './local-players.js';
import { OpenGame } from './open-game.js';

interface LocalProps {
  readonly gameKey: string;
  readonly panel: readonly string[];
  readonly DailyResult: FunctionComponent<{ date: string; playedId: string }>;
}

export function LocalGameScreen(props: LocalProps): VNode | null {
  const { gameKey } = props;
  const [reloads, setReloads] = useState(0);
  const opened = useAsync(async () => {
    const stored = await storedGame(gameKey);
    if (!stored)
      throw new Problem(
        reloads > 0
          ? t('It has been deleted, in another tab.')
          : t('It is not in this browser. Games are kept only on the device that played them.'),
      );
    if (reloads > 0 && notice.peek()?.id !== BOTH_KEPT)
      showNotice(
        isFromClub(stored.entry)
          ? t('Another keeper has changed this game. This is where it stands now.')
          : t('This game moved on in another tab. This is where it stands now.'),
      );
    if (stored.entry.summary?.isOver === false) setLastGame(gameKey);
    return new OpenGame(stored, reloads > 0, () => setReloads((count) => count + 1));
  }, [reloads]);
  if (!opened) return null;
  if (opened.error !== undefined) return <ProblemPage title={t('Cannot open this game')} problem={opened.error} />;
  return <LocalGame game={opened.value} {...props} />;
}

/** Somebody who was "You" may have given a name since. */
function underOwnName(seat: Seat): Seat {
  return isYou(seat.name) ? { ...seat, name: ownName() } : seat;
}

function LocalGame({ game, gameKey, panel, DailyResult }: LocalProps & { game: OpenGame }): VNode {
  const { session } = game;
  const view = session.view;
  const { state, realDice } = view;
  const dailyDate = dailyDateOf(view);
  const task = useTask();
  useLayoutEffect(() => game.run(), [game]);

  const club = useClubTable(gameKey);
  const startRematch = async (): Promise<void> => {
    if (game.wasOnline) return (await import('../../data/online/rematch.js')).rematchOnline(view.id, state.rules);
    const key = await startGame(rematchSeats(state).map(underOwnName), {
      id: club?.rematchId(),
      rules: state.rules,
      realDice,
    });
    await club?.holdRematch(key, session.table.savedGame(), rematchOrder(state));
    replace(`game/${key}`);
  };
  const startAgainst = async (kind: ComputerKind): Promise<void> => {
    const seats = state.players.map(({ name, dice, ...seat }) =>
      seat.kind === 'human'
        ? { kind: 'human' as const, name: isStandIn(name) ? '' : name, dice }
        : { kind, name: '', dice },
    );
    const setUp = { seats, rules: state.rules, realDice };
    const { value: key, error } = await attemptAsync(() => startSetUp(setUp));
    if (error) return showNotice(error);
    readyGame.value = setUp;
    replace(`game/${key}`);
  };
  const nextGame: ActionProps = {
    title: t('Next game'),
    detail: t('same dice, or others'),
    onPress: () => replace('companion'),
  };
  const begun = club?.rematch;
  const sameAgain: ActionProps = begun
    ? { title: t('Next game'), detail: t('another keeper has begun it'), onPress: () => replace(begun) }
    : {
        title: t('Rematch'),
        detail: game.wasOnline ? t('online') : t('{name} starts', { name: rematchSeats(state)[0]?.name ?? '' }),
        isBusy: task.isRunning,
        onPress: () => task.run(startRematch),
      };
  const rematch = session.coached === undefined ? sameAgain : nextGame;
  const goOn: ActionProps = {
    title: t('Go on here'),
    detail: t('play is paused'),
    shortcut: 'S',
    onPress: () => game.goOn(),
  };
  return (
    <GameScreen
      session={session}
      path={`game/${gameKey}`}
      panel={panel}
      gameKey={gameKey}
      onOpponent={
        state.players.length === 2 && !game.wasOnline ? (kind) => task.run(() => startAgainst(kind)) : undefined
      }
      subtitle={club?.subtitle}
      status={club?.trouble}
      result={dailyDate ? <DailyResult date={dailyDate} playedId={view.id} /> : club?.link}
      players={
        dailyDate ? (
          <p>{t('The daily game is played alone, and to its end.')}</p>
        ) : (
          <LocalPlayers session={session} club={club} />
        )
      }
      rematch={
        dailyDate
          ? {
              title: tAs('a screen of exercises', 'Practice'),
              detail: t('find the best move'),
              onPress: () => replace('practice'),
            }
          : rematch
      }
      waiting={game.isPaused.value && view.waitsFor === 'computer' ? { left: goOn } : undefined}
    />
  );
}
