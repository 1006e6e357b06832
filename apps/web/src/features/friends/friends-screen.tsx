import { joinSentences, t, tAs } from '@zilch-dice/engine/wording';
import { howLongKept, PACES, type Pace } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { inTurn, me } from '../../data/online/me.js';
import { onlineProblem } from '../../data/online/server.js';
import { preference } from '../../data/storage/local.js';
import { changeSetUp, setUpFor } from '../../data/storage/set-ups.js';
import { endingProblem, GameFields } from '../../forms/game-fields.js';
import { OwnNameField, takeOwnName } from '../../forms/own-name.js';
import { replace } from '../../platform/router.js';
import { bound, Form, Segments, Switch } from '../../ui/fields.js';
import { Page, ProblemPage } from '../../ui/page.js';
import { useTask } from '../../ui/use-task.js';
import { namePace } from './pace.js';

const pace = preference<Pace>('pace', v.picklist(PACES), 'live');
const allowsOwnDice = preference('own-dice-online', v.boolean(), false);

function explainPace(chosen: Pace): string {
  return chosen === 'live'
    ? t('Everyone stays at the table. A player who stops moving can soon be skipped.')
    : t('Close the page between moves. Each may take up to three days.');
}

export function FriendsScreen(): VNode {
  const task = useTask();
  const unavailable = onlineProblem();
  if (unavailable) return <ProblemPage title={t('Play with friends')} problem={unavailable} />;
  const problem = endingProblem('friends');
  const { rules } = setUpFor('friends');
  const ownDice = allowsOwnDice.value && !rules.piggyback;
  const open = (): void =>
    task.run(async () => {
      if (problem) return;
      const { id } = await inTurn(() => me.host(takeOwnName(), rules, { pace: pace.value, ownDice }));
      changeSetUp('friends', {});
      replace(`table/${id}`);
    });
  return (
    <Page title={t('Play with friends')}>
      <Form action={t('Open a table')} error={problem} refusal={task.error} onSubmit={open}>
        <section class="card stack">
          <OwnNameField />
          <Segments<Pace>
            label={tAs('how fast an online table is played', 'Pace')}
            options={PACES.map((it) => [it, namePace(it)])}
            note={explainPace(pace.value)}
            {...bound(pace)}
          />
          <GameFields purpose="friends" />
          {!rules.piggyback && (
            <Switch
              label={t('Allow loaded dice')}
              note={t('Each player picks their own, in full view.')}
              {...bound(allowsOwnDice)}
            />
          )}
        </section>
        <small>{joinSentences([t('You get a link to send. Nobody needs an account.'), howLongKept()])}</small>
        <p class="links">
          <a href="#/devices">{t('Bring your tables from another device')}</a>
        </p>
      </Form>
    </Page>
  );
}
