import type { Seat } from '@zilch-dice/engine';
import { describeStanding, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { startGame } from '../../data/storage/add-games.js';
import { storedGame } from '../../data/storage/games.js';
import { preference } from '../../data/storage/local.js';
import { changeDice, ownName, setUpFor } from '../../data/storage/set-ups.js';
import { DiceField } from '../../forms/dice-picker.js';
import { endingProblem, GameFields } from '../../forms/game-fields.js';
import { replace } from '../../platform/router.js';
import { ActionButton } from '../../ui/action-button.js';
import { bound, Form, Segments } from '../../ui/fields.js';
import { Page } from '../../ui/page.js';
import { useAsync } from '../../ui/use-async.js';
import { useTask } from '../../ui/use-task.js';

const starter = preference('companion-starter', v.picklist(['you', 'rival']), 'you');
const latestKey = preference('companion-game', v.string(), '');

/** Sets up a game that is being played somewhere else. It is then an ordinary game with real dice, and one seat here. */
export function CompanionScreen(): VNode | null {
  const { rules, seats } = setUpFor('companion');
  const [task, problem] = [useTask(), endingProblem('companion')];
  const latest = useAsync(async () => (await storedGame(latestKey.value))?.entry, []);
  // Nothing is shown until it is known whether there is a game to go on with, so that no button moves under a thumb.
  if (!latest) return null;
  const unfinished = latest.value?.summary?.isOver === false ? latest.value.summary : null;
  const start = (): void =>
    task.run(async () => {
      if (problem) return;
      const both = [ownName(), tAs('used as a name', 'Rival')].map(
        (name, seat): Seat => ({ kind: 'human', name, dice: seats[seat]?.dice }),
      );
      const own = starter.value === 'you' ? 0 : 1;
      latestKey.value = await startGame(own === 0 ? both : both.toReversed(), { rules, realDice: true }, [own]);
      replace(`game/${latestKey.value}`);
    });
  return (
    <Page
      title={tAs('advice for a game played elsewhere', 'Companion')}
      subtitle={t('For a game that you play elsewhere')}
    >
      {unfinished && (
        <ActionButton
          tone="safe"
          shortcut="C"
          title={tAs('a button: go on with a game', 'Continue')}
          detail={unfinished.players.map(describeStanding).join(' · ')}
          onPress={() => replace(`game/${latestKey.value}`)}
        />
      )}
      <Form action={t('Start a new game')} error={problem} refusal={task.error} onSubmit={start}>
        <section class="card stack">
          <p>
            {t(
              "Enter each of your rolls, and the best move is shown at once. Your rival's turns need only their totals.",
            )}
          </p>
          {[t('Your dice'), t("Your rival's dice")].map((label, seat) => (
            <DiceField
              key={label}
              label={label}
              dice={seats[seat]?.dice}
              rules={rules}
              onChange={(dice) => changeDice('companion', seat, dice)}
            />
          ))}
          <p class="links">
            <a href="#/dice">{t('My dice')}</a> <a href="#/best">{t('Find my best six')}</a>
          </p>
          <Segments
            label={t('Who starts')}
            options={[
              ['you', tAs('who starts', 'You')],
              ['rival', tAs('who starts', 'Your rival')],
            ]}
            {...bound(starter)}
          />
          <GameFields purpose="companion" />
        </section>
      </Form>
    </Page>
  );
}
