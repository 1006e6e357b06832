import { DAILY_RULES, dailySeed, localDate } from '@zilch-dice/engine';
import { counted } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { ownName } from '../set-up/tables.js';
import { go } from '../shell/router.js';
import { startGame } from '../storage/add-games.js';
import { gameChanges } from '../storage/games.js';
import { ActionButton } from '../ui/action-button.js';
import { Page } from '../ui/page.js';
import { useAsync } from '../ui/use-async.js';
import { useTask } from '../ui/use-task.js';
import { DailyResultCard } from './daily-result.js';
import { dailyStanding } from './standing.js';

export function DailyScreen(): VNode {
  const date = localDate();
  const standing = useAsync(() => dailyStanding(date), [date, gameChanges.value])?.value;
  const task = useTask();
  const play = (): void =>
    task.run(async () => {
      const seats = [{ kind: 'human', name: ownName() }];
      go(
        `game/${standing?.unfinished?.key ?? (await startGame(seats, { rules: DAILY_RULES, seed: dailySeed(date) }))}`,
      );
    });
  const day = new Date().toLocaleDateString(undefined, { dateStyle: 'full' });
  return (
    <Page title="The daily game" subtitle={day}>
      {standing?.counted && (
        <>
          <DailyResultCard date={date} />
          <div class="buttons">
            <a class="button" href={`#/review/${standing.counted.key}`}>
              Review
            </a>
            <button type="button" class="button" onClick={play}>
              Play it again, for fun
            </button>
          </div>
          <p class="faint">There is a new game tomorrow.</p>
        </>
      )}
      {standing && !standing.counted && (
        <>
          <section class="card stack">
            <h2>Ten turns, and the same dice for everyone</h2>
            <p>
              Farkle's scoring, with no meld and no hints. Your first finished game counts, and Opal then plays the same
              dice.
            </p>
            {standing.streak > 0 && <p>You have played {counted(standing.streak, 'day')} in a row.</p>}
          </section>
          <ActionButton
            tone="go"
            shortcut="P"
            label={standing.unfinished ? "Go on with today's game" : "Play today's game"}
            onPress={play}
          />
        </>
      )}
    </Page>
  );
}
