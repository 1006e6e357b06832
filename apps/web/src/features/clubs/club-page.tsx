import { t } from '@zilch-dice/engine/wording';
import { apiError } from '@zilch-dice/protocol';
import type { ComponentChildren, VNode } from 'preact';
import { sendingProblems } from '../../data/clubs/sending.js';
import { Page } from '../../ui/page.js';
import { useHasLasted } from '../../ui/use-has-lasted.js';
import type { ClubProps, ClubVisit } from './visit.js';

/** A stream that comes back sooner than this was never said to be lost. */
const LOST_MS = 1500;

export function Connection({ visit }: { visit: ClubVisit }): VNode {
  const isLost = useHasLasted(visit.isLive.value === false, LOST_MS);
  const noClub = apiError('noClub').toLocaleString();
  const isGone = sendingProblems.value.get(visit.id) === noClub;
  return (
    <p class="club-warning" role="status">
      {isLost && (isGone ? noClub : t('No connection to the club. What you see may be out of date.'))}
    </p>
  );
}

interface ClubPageProps extends ClubProps {
  readonly title: string;
  readonly layout?: 'wide';
  readonly children: ComponentChildren;
}

/** A page below a club's own. */
export function ClubPage({ visit, club, title, layout, children }: ClubPageProps): VNode {
  return (
    <Page title={title} subtitle={club.name} parent={visit.path()} layout={layout}>
      <Connection visit={visit} />
      {children}
    </Page>
  );
}
