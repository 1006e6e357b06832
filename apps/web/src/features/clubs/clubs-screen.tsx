import { ClubApi } from '@zilch-dice/client/internal';
import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { knownClub } from '../../data/clubs/device-clubs.js';
import { keepSending, keepUp } from '../../data/clubs/sending.js';
import { me } from '../../data/online/me.js';
import { onlineProblem } from '../../data/online/server.js';
import { clubIds } from '../../data/storage/club-notes.js';
import { go, type RouteProps } from '../../platform/router.js';
import { ActionButton } from '../../ui/action-button.js';
import { Page, ProblemPage } from '../../ui/page.js';
import { useAsync } from '../../ui/use-async.js';
import { AddGamePage } from './add-game-page.js';
import { ImportClub } from './import-club.js';
import { NewClubPage } from './new-club-page.js';
import './clubs.css';

export function ClubsScreen({ id, rest: [gameKey = ''] }: RouteProps): VNode {
  const unavailable = onlineProblem();
  if (unavailable) return <ProblemPage title={t('Clubs')} problem={unavailable} />;
  keepSending();
  if (id === 'new') return <NewClubPage />;
  return id === 'add' ? <AddGamePage gameKey={gameKey} /> : <ClubList />;
}

/** Takes in the clubs that this person keeps on their other devices. */
async function findKept(): Promise<void> {
  for (const id of me.token ? await ClubApi.keptBy(me.server, me.token) : [])
    if (!knownClub(id)?.you) await keepUp(id, 'sync');
}

function ClubList(): VNode {
  useAsync(findKept, []);
  const ids = clubIds();
  return (
    <Page title={t('Clubs')}>
      {ids.length === 0 ? (
        <p class="card">
          {t(
            'A club keeps your group’s games together, and names the champion of the evening and of the year. Nobody needs an account. To follow one, open its link.',
          )}
        </p>
      ) : (
        <ul class="card club-list">
          {ids.map((id) => (
            <li key={id}>
              <a href={`#/club/${id}`}>
                <bdi>{knownClub(id)?.name}</bdi>
              </a>
            </li>
          ))}
        </ul>
      )}
      <ActionButton tone="go" title={t('Start a club')} onPress={() => go('clubs/new')} />
      <ImportClub />
    </Page>
  );
}
