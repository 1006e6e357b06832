import { ClubApi, randomSecret } from '@zilch-dice/client/internal';
import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { clubOn, enrol } from '../../data/clubs/device-clubs.js';
import { inTurn, me } from '../../data/online/me.js';
import { setUpFor } from '../../data/storage/set-ups.js';
import { OwnNameField, takeOwnName } from '../../forms/own-name.js';
import { showNotice } from '../../platform/messages.js';
import { replace } from '../../platform/router.js';
import { Form } from '../../ui/fields.js';
import { Page } from '../../ui/page.js';
import { useDraft } from '../../ui/use-draft.js';
import { useTask } from '../../ui/use-task.js';
import { readNames } from './add-member.js';
import { ClubNameField, ClubRulesFields, draftOfClub, readClub } from './club-fields.js';

export function NewClubPage(): VNode {
  const [draft, setDraft] = useDraft('new club', () => draftOfClub('', setUpFor('score').rules));
  const [members, setMembers] = useDraft('members', () => '');
  const [key] = useDraft('club key', randomSecret);
  const task = useTask();
  const create = async (): Promise<void> => {
    const [club, names] = [readClub(draft), readNames(members)];
    const keeper = takeOwnName();
    const id = await ClubApi.create(me.server, await inTurn(() => me.ensure()), { ...club, keeper, key });
    await clubOn(id).sync(key);
    for (const name of names) enrol(id, name);
    replace(`club/${id}`);
    showNotice(t('The club is ready.'), { link: { label: t('Invite the others'), path: `club/${id}/settings` } });
  };
  return (
    <Page title={t('Start a club')} parent="clubs">
      <Form action={t('Start the club')} refusal={task.error} onSubmit={() => task.run(create)}>
        <section class="card stack">
          <ClubNameField draft={draft} onChange={setDraft} />
          <OwnNameField />
          <label class="field member-names">
            {t('Members')}
            <textarea rows={4} dir="auto" value={members} onInput={(event) => setMembers(event.currentTarget.value)} />
            <small>{t('Everyone who plays, yourself too: one to a line, or with commas. They need no phone.')}</small>
          </label>
        </section>
        <section class="card stack">
          <ClubRulesFields draft={draft} onChange={setDraft} />
        </section>
      </Form>
    </Page>
  );
}
