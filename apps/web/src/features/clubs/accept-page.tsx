import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { keepUp } from '../../data/clubs/sending.js';
import { inTurn, me } from '../../data/online/me.js';
import { OwnNameField, takeOwnName } from '../../forms/own-name.js';
import { replace } from '../../platform/router.js';
import { Form } from '../../ui/fields.js';
import { useTask } from '../../ui/use-task.js';
import { ClubPage } from './club-page.js';
import type { ClubProps } from './visit.js';

/** Where the link for keepers leads. Once this device is one, it goes on to the club, so the link is not left to be shared. */
export function AcceptPage({ item: invitation, ...props }: ClubProps & { item: string }): VNode {
  const { visit, club } = props;
  const task = useTask();
  useEffect(() => void (club.invitation === invitation.toLowerCase() && replace(visit.path())), [club.invitation]);
  const accept = async (): Promise<void> => {
    const name = takeOwnName();
    await inTurn(() => me.ensure());
    await visit.api.accept(invitation, name);
    await keepUp(visit.id, 'sync');
    replace(visit.path());
  };
  return (
    <ClubPage {...props} title={t('Become a keeper')}>
      <Form action={t('Become a keeper')} refusal={task.error} onSubmit={() => task.run(accept)}>
        <section class="card stack">
          <p>{t('A keeper starts tables, keeps their score and mends mistakes. The club shows who changed what.')}</p>
          <OwnNameField enter="go" />
        </section>
      </Form>
    </ClubPage>
  );
}
