import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { startSetUp } from '../../data/start-game.js';
import { draft } from '../../data/storage/drafts.js';
import { changeSetUp, setUpFor } from '../../data/storage/set-ups.js';
import { endingProblem, GameFields } from '../../forms/game-fields.js';
import { replace } from '../../platform/router.js';
import { Field, Form, Segments } from '../../ui/fields.js';
import { Page } from '../../ui/page.js';
import { useTask } from '../../ui/use-task.js';
import { SeatFields } from './seat-fields.js';
import './set-up.css';

const typedSeed = draft('seed', v.string());

export function SetUpScreen({ purpose }: { purpose: 'play' | 'score' }): VNode {
  const setUp = setUpFor(purpose);
  const seed = purpose === 'play' ? (typedSeed.value ?? '') : '';
  const task = useTask();
  const problem = endingProblem(purpose);
  const start = (): void =>
    task.run(async () => {
      if (problem) return;
      const key = await startSetUp(setUp, seed.trim() || undefined);
      changeSetUp(purpose, {});
      if (seed) typedSeed.value = null;
      replace(`game/${key}`);
    });

  return (
    <Page title={purpose === 'play' ? t('Set up a table') : t('Keep score')}>
      <Form
        action={purpose === 'play' ? t('Start the game') : t('Start keeping score')}
        error={problem}
        refusal={task.error}
        onSubmit={start}
      >
        <SeatFields
          seats={setUp.seats}
          rules={setUp.rules}
          isForPeople={purpose === 'score'}
          onChange={(seats) => changeSetUp(purpose, { seats })}
        />
        <section class="card stack">
          <h2>{t('Game')}</h2>
          <GameFields purpose={purpose} />
          {purpose === 'play' && (
            <>
              <Segments
                label={t('Dice')}
                value={setUp.realDice ? 'real' : 'screen'}
                options={[
                  ['screen', t('On screen')],
                  ['real', t('Real dice')],
                ]}
                note={
                  setUp.realDice ? t('People roll their own dice and enter them. Computers roll theirs.') : undefined
                }
                onChange={(dice) => changeSetUp(purpose, { realDice: dice === 'real' })}
              />
              <Field
                label={t('Seed (optional)')}
                enter="go"
                value={seed}
                note={t('The same seed and choices give the same game.')}
                onInput={(text) => {
                  typedSeed.value = text;
                }}
              />
            </>
          )}
        </section>
      </Form>
    </Page>
  );
}
