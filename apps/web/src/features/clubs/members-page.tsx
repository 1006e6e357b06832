import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { AddMember } from './add-member.js';
import { ClubPage } from './club-page.js';
import type { ClubProps } from './visit.js';

export function MembersPage(props: ClubProps): VNode {
  const { visit, club } = props;
  return (
    <ClubPage {...props} title={t('Members')}>
      <section class="card stack">
        {club.you && <AddMember {...props} />}
        <ul class="club-list">
          {club.members.map(({ id, name }) => (
            <li key={id}>
              <a href={`#/${visit.path('member', id)}`}>
                <bdi>{name}</bdi>
              </a>
            </li>
          ))}
        </ul>
        {club.you && club.members.length > 0 && <small>{t('Tap a name to rename or merge it.')}</small>}
      </section>
    </ClubPage>
  );
}
