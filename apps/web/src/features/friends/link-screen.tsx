import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { inTurn, me } from '../../data/online/me.js';
import { shareOwnName } from '../../data/online/own-name.js';
import { onlineProblem } from '../../data/online/server.js';
import { showNotice } from '../../platform/messages.js';
import { type RouteProps, replace } from '../../platform/router.js';
import { ActionButton } from '../../ui/action-button.js';
import { ErrorLine } from '../../ui/error-line.js';
import { Page, ProblemPage } from '../../ui/page.js';
import { useTask } from '../../ui/use-task.js';

export async function linkThisDevice(code: string): Promise<void> {
  await inTurn(() => me.claim(code));
  await shareOwnName();
  replace('');
  showNotice(t('This device is linked. It has your online tables and their finished games.'));
}

/** Asks first, since a chat program's preview of the link must not use it up. */
export function LinkScreen({ id: code }: RouteProps): VNode {
  const task = useTask();
  const unavailable = onlineProblem();
  if (unavailable) return <ProblemPage title={t('Link this device')} problem={unavailable} />;
  return (
    <Page title={t('Link this device')}>
      <section class="card stack">
        <p>
          {t(
            'This device and the one that made the link will both have all your online tables and their finished games.',
          )}
        </p>
        <p>
          <b>{t('Go on only if you made this link yourself.')}</b> {t('Whoever made it can then play in your seats.')}
        </p>
      </section>
      <ActionButton
        tone="go"
        title={t('Link this device')}
        isBusy={task.isRunning}
        onPress={() => task.run(() => linkThisDevice(code))}
      />
      <ErrorLine text={task.error} isCard />
    </Page>
  );
}
