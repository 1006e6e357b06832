import { formatPoints } from '@zilch-dice/engine/text';
import { useState } from 'preact/hooks';
import { takesAnyOrder } from '../../data/settings.js';
import { ownName, settleOwnName } from '../../data/storage/own-name.js';
import { Problem } from '../../platform/problem.js';
import { Button } from '../../ui/buttons.js';
import { ErrorLine } from '../../ui/error-line.js';
import './companion.css';
import { PRESETS, type Seat, withEnding } from '@zilch-dice/engine';
import { describeStanding, joinSentences, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { startGame } from '../../data/storage/add-games.js';
import { storedGame } from '../../data/storage/games.js';
import { preference } from '../../data/storage/local.js';
import { changeDice, changeSetUp, setUpFor } from '../../data/storage/set-ups.js';
import { DiceField } from '../../forms/dice-picker.js';
import { endingProblem, GameFields } from '../../forms/game-fields.js';
import { replace } from '../../platform/router.js';
import { ActionButton } from '../../ui/action-button.js';
import { bound, Segments, Switch } from '../../ui/fields.js';
import { Page } from '../../ui/page.js';
import { useAsync } from '../../ui/use-async.js';
import { useTask } from '../../ui/use-task.js';

/** The targets of the video game's tables. */
const TARGETS = [1500, 2000, 3000, 4000, 5000, 8000];

const starter = preference('companion-starter', v.picklist(['you', 'rival']), 'you');
const latestKey = preference('companion-game', v.string(), '');

/** Sets up a game that is being played somewhere else. It is then an ordinary game with real dice, and one seat here. */
export function CompanionScreen(): VNode | null {
  const { rules, seats } = setUpFor('companion');
  const [task, problem] = [useTask(), endingProblem('companion')];
  const [isUnusual] = useState(rules.name !== PRESETS['kingdom-come'].name);
  const latest = useAsync(async () => (await storedGame(latestKey.value))?.entry, []);
  // Nothing is shown until it is known whether there is a game to go on with, so that no button moves under a thumb.
  if (!latest) return null;
  const unfinished = latest.value?.summary?.isOver === false ? latest.value.summary : null;
  const start = (target?: number): void =>
    task.run(async () => {
      if (problem && !target) throw new Problem(problem);
      if (target) changeSetUp('companion', { rules: withEnding(rules, { target }) });
      settleOwnName();
      const both = [ownName(), tAs('used as a name', 'Rival')].map(
        (name, seat): Seat => ({ kind: 'human', name, dice: seats[seat]?.dice }),
      );
      const own = starter.value === 'you' ? 0 : 1;
      latestKey.value = await startGame(
        own === 0 ? both : both.toReversed(),
        { rules: setUpFor('companion').rules, realDice: true },
        [own],
      );
      replace(`game/${latestKey.value}`);
    });
  return (
    <Page
      title={tAs('advice for a game played elsewhere', 'Companion')}
      subtitle={t('For Kingdom Come: Deliverance II')}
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
      <section class="card stack">
        <h2>{t('A new match, to')}</h2>
        <div class="targets">
          {TARGETS.map((target) => (
            <Button key={target} tone="go" onClick={() => start(target)}>
              {formatPoints(target)}
            </Button>
          ))}
        </div>
        <ErrorLine text={task.error} />
        <Segments
          label={t('Who starts')}
          options={[
            ['you', tAs('who starts', 'You')],
            ['rival', tAs('who starts', 'Your rival')],
          ]}
          {...bound(starter)}
        />
        <small>
          {joinSentences([
            t(
              "Enter each of your rolls, and the best move is shown at once. Your rival's turns need only their totals.",
            ),
            t('Badges are not covered.'),
          ])}
        </small>
      </section>
      <section class="card stack">
        {[t('Your dice'), t("Your rival's dice")].map((label, seat) => (
          <DiceField
            key={label}
            label={label}
            dice={seats[seat]?.dice}
            rules={rules}
            onChange={(dice) => changeDice('companion', seat, dice)}
          />
        ))}
        {Boolean(seats[0]?.dice?.length) && (
          <Switch
            label={t('I cannot tell my dice apart')}
            note={t('Enter faces in any order, and the app guesses which die is which.')}
            {...bound(takesAnyOrder)}
          />
        )}
        <p class="links">
          <a href="#/dice">{t('My dice')}</a> <a href="#/best">{t('Find my best six')}</a>
        </p>
        <details open={isUnusual}>
          <summary>{t('Another target, or other rules')}</summary>
          <div class="stack">
            <GameFields purpose="companion" />
            <ErrorLine text={problem} />
            <Button tone="safe" onClick={() => start()}>
              {t('Start a new game')}
            </Button>
          </div>
        </details>
      </section>
    </Page>
  );
}
