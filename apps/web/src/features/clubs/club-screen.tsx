import { t } from '@zilch-dice/engine/wording';
import type { FunctionComponent, VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { knownClub } from '../../data/clubs/device-clubs.js';
import { sendingProblems } from '../../data/clubs/sending.js';
import { onlineProblem } from '../../data/online/server.js';
import type { RouteProps } from '../../platform/router.js';
import { ProblemPage } from '../../ui/page.js';
import { AcceptPage } from './accept-page.js';
import { EveningPage } from './evening-page.js';
import { GamesPage } from './game-list.js';
import { GamePage } from './game-page.js';
import { LogPage } from './log-page.js';
import { MemberPage } from './member-page.js';
import { MembersPage } from './members-page.js';
import { Overview } from './overview.js';
import { SettingsPage } from './settings-page.js';
import { SharePage } from './share-page.js';
import { Television } from './television.js';
import { VersionPage } from './version-page.js';
import { type ClubProps, ClubVisit } from './visit.js';
import './clubs.css';

/** By the word after the club's id. `item` is the word after that. */
const PAGES: Readonly<Record<string, FunctionComponent<ClubProps & { item: string }>>> = {
  keep: AcceptPage,
  evening: EveningPage,
  game: GamePage,
  games: GamesPage,
  member: MemberPage,
  members: MembersPage,
  log: LogPage,
  version: VersionPage,
  settings: SettingsPage,
  share: SharePage,
  tv: Television,
};

export function ClubScreen({ id, rest: [page = '', item = ''] }: RouteProps): VNode | null {
  const visit = useMemo(() => new ClubVisit(id), [id]);
  const unavailable = onlineProblem();
  useEffect(() => (unavailable ? undefined : visit.open()), [visit, unavailable]);
  const [club, problem] = [knownClub(id), unavailable ?? sendingProblems.value.get(id)];
  if (!club) return problem ? <ProblemPage title={t('Cannot open this club')} problem={problem} /> : null;
  const Shown = (Object.hasOwn(PAGES, page) && PAGES[page]) || Overview;
  return <Shown key={`${page} ${item}`} visit={visit} club={club} item={item} />;
}
