import { isSamePerson } from '@zilch-dice/engine/library';
import { describeRules } from '@zilch-dice/engine/text';
import { t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { go } from '../../platform/router.js';
import { ActionButton } from '../../ui/action-button.js';
import { Page } from '../../ui/page.js';
import { Connection } from './club-page.js';
import { useTonight } from './own-copies.js';
import { Standings } from './standings.js';
import { Tables } from './tables.js';
import { Unsent } from './unsent.js';
import type { ClubProps } from './visit.js';

/** A club's own page: what is being played, and who is ahead. */
export function Overview(props: ClubProps): VNode {
  const { visit, club } = props;
  const { games, unsent } = useTonight(props);
  // Two phones with no signal can each add a name, and then the second is shown with a number.
  const members = visit.device.notes?.info.members ?? [];
  const namesake = members.find(({ name }, at) => members.slice(at + 1).some((it) => isSamePerson(it.name, name)));
  const areKeepersBack = club.you === 'organiser' && visit.device.notes?.areKeepersBack;
  // What will not arrive by itself goes above the tables, where a small phone shows it.
  const needsSomeone = !club.you || unsent.some(({ note }) => note.refused);
  const pages = [
    ['games', tAs('a link to a list of games', 'Games')],
    ['members', t('Members')],
    ['log', t('Changes')],
    ['tv', tAs('a view for a large screen', 'Television')],
    ['settings', t('Links and settings')],
  ] as const;
  return (
    <Page title={club.name} subtitle={describeRules(club.rules)} layout="wide">
      <Connection visit={visit} />
      <div class="columns">
        <div class="stack club-tables">
          {club.you && (
            <ActionButton
              tone="go"
              title={t('Who is here?')}
              detail={t('start a game, or draw tables')}
              onPress={() => go(visit.path('evening'))}
            />
          )}
          {club.you && namesake && (
            <a class="card" href={`#/${visit.path('member', namesake.id)}`}>
              {t('Two members are called {name}. Merge them, or rename one.', namesake)}
            </a>
          )}
          {areKeepersBack && (
            <a
              class="card"
              href={`#/${visit.path('settings', 'keepers')}`}
              onClick={() => visit.device.noteKeepersSeen()}
            >
              {t('The server has gone back to a backup, so keepers that you dropped may be back. Check the list.')}
            </a>
          )}
          {needsSomeone && <Unsent {...props} copies={unsent} />}
          <Tables {...props} games={games} />
          {!needsSomeone && <Unsent {...props} copies={unsent} />}
        </div>
        <div class="stack">
          <Standings {...props} tonight={games} />
          <nav class="buttons" aria-label={t('More')}>
            {pages.map(([page, title]) => (
              <a key={page} class="button" href={`#/${visit.path(page)}`}>
                {title}
              </a>
            ))}
          </nav>
        </div>
      </div>
    </Page>
  );
}
