// The first thing on Home: whatever was being done.
import { describeRules } from '@zilch-dice/engine/text';
import { listWords, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { clubNotes, lastClub } from '../../data/storage/club-notes.js';
import type { GameEntry } from '../../data/storage/database.js';
import { lastPlayedOutline } from '../../data/storage/last-played.js';
import { isYou } from '../../data/storage/names.js';
import { Problem } from '../../platform/problem.js';
import { go } from '../../platform/router.js';
import { cannotLoad, reloadForUpdate } from '../../platform/update.js';
import { ActionButton } from '../../ui/action-button.js';
import { ErrorLine } from '../../ui/error-line.js';
import { useTask } from '../../ui/use-task.js';

async function playAgain(): Promise<void> {
  const start = await import('../../data/start-game.js').catch(() => {
    throw new Problem(reloadForUpdate() ? '' : cannotLoad());
  });
  go(await start.playAgain());
}

export function hasResume(last: GameEntry | undefined): boolean {
  return last?.summary?.isOver === false || lastPlayedOutline() !== null || clubNotes(lastClub.value.id).value !== null;
}

/** An unfinished game comes first, and then the club or the table that was used last. */
export function Resume({ last }: { last: GameEntry | undefined }): VNode | null {
  const task = useTask();
  const [table, { id, at }] = [lastPlayedOutline(), lastClub.value];
  const club = clubNotes(id).value?.info;
  if (last?.summary?.isOver === false) {
    const { round, players } = last.summary;
    const names = players.map(({ name }) => name).filter((name) => !isYou(name));
    return (
      <ActionButton
        tone="go"
        shortcut="C"
        title={tAs('a button: go on with a game', 'Continue')}
        detail={
          names.length > 0
            ? t('Round {round} with {names}', { round, names: listWords(names) })
            : t('Round {round}', { round })
        }
        onPress={() => go(`game/${last.key}`)}
      />
    );
  }
  if (club && (!table || at > (last?.startedAt ?? 0)))
    return (
      <ActionButton tone="go" shortcut="C" title={club.name} detail={t('Your club')} onPress={() => go(`club/${id}`)} />
    );
  if (!table) return null;
  const rules = describeRules(table.rules);
  return (
    <>
      <ActionButton
        tone="go"
        shortcut="A"
        title={last ? t('Play again') : t('Start the game')}
        detail={table.names.length > 0 ? t('{rules}, with {names}', { rules, names: listWords(table.names) }) : rules}
        isBusy={task.isRunning}
        onPress={() => task.run(playAgain)}
      />
      <ErrorLine text={task.error} />
    </>
  );
}
