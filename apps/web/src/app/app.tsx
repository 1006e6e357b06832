import { t } from '@zilch-dice/engine/wording';
import type { FunctionComponent, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { language } from '../data/language/language.js';
import { HomeScreen } from '../features/home/home-screen.js';
import { type RouteProps, route } from '../platform/router.js';
import { ProblemPage } from '../ui/page.js';
import { lazy } from './lazy.js';
import { Announcer, Notices } from './notices.js';

const OpenTables = lazy(async () => (await import('../features/friends/open-tables.js')).OpenTables);
const DailyResult = lazy(async () => (await import('../features/daily/daily-result.js')).DailyResultCard);
const LocalGame = lazy(async () => (await import('../features/play/local-game.js')).LocalGameScreen);
const SetUp = lazy(async () => (await import('../features/play/set-up-screen.js')).SetUpScreen);
const WarSetUp = lazy(async () => (await import('../features/war/set-up-screen.js')).WarSetUpScreen);
const WarMatch = lazy(async () => (await import('../features/war/match-screen.js')).WarMatchScreen);

/** By the first word of the route. Where one feature shows a part of another, it is handed that part here. */
const SCREENS: Readonly<Record<string, FunctionComponent<RouteProps>>> = {
  play: lazy(async () => (await import('../features/play/ready-games-screen.js')).ReadyGamesScreen),
  together: lazy(async () => (await import('../features/home/hubs.js')).TogetherScreen),
  more: lazy(async () => (await import('../features/home/hubs.js')).MoreScreen),
  new: () => <SetUp purpose="play" />,
  score: () => <SetUp purpose="score" />,
  game: ({ id, rest }) => <LocalGame gameKey={id} panel={rest} DailyResult={DailyResult} />,
  friends: lazy(async () => (await import('../features/friends/friends-screen.js')).FriendsScreen),
  table: lazy(async () => (await import('../features/friends/table-screen.js')).TableScreen),
  devices: lazy(async () => (await import('../features/friends/devices-screen.js')).DevicesScreen),
  link: lazy(async () => (await import('../features/friends/link-screen.js')).LinkScreen),
  clubs: lazy(async () => (await import('../features/clubs/clubs-screen.js')).ClubsScreen),
  club: lazy(async () => (await import('../features/clubs/club-screen.js')).ClubScreen),
  review: lazy(async () => (await import('../features/review/review-screen.js')).ReviewScreen),
  retry: lazy(async () => (await import('../features/review/retry-screen.js')).RetryScreen),
  practice: lazy(async () => (await import('../features/practice/practice-screen.js')).PracticeScreen),
  analyse: lazy(async () => (await import('../features/analyse/analyse-screen.js')).AnalyseScreen),
  record: lazy(async () => (await import('../features/record/record-screen.js')).RecordScreen),
  dice: lazy(async () => (await import('../features/dice/my-dice-screen.js')).MyDiceScreen),
  die: lazy(async () => (await import('../features/dice/die-editor-screen.js')).DieEditorScreen),
  best: lazy(async () => (await import('../features/dice/best-six-screen.js')).BestSixScreen),
  companion: lazy(async () => (await import('../features/companion/companion-screen.js')).CompanionScreen),
  daily: lazy(async () => (await import('../features/daily/daily-screen.js')).DailyScreen),
  help: lazy(async () => (await import('../features/help/help-screen.js')).HelpScreen),
  card: lazy(async () => (await import('../features/help/card-screen.js')).CardScreen),
  rules: lazy(async () => (await import('../features/house-rules/editor-screen.js')).EditorScreen),
  shared: lazy(async () => (await import('../features/house-rules/shared-screen.js')).SharedRulesScreen),
  games: lazy(async () => (await import('../features/past-games/past-games-screen.js')).PastGamesScreen),
  settings: lazy(async () => (await import('../features/settings/settings-screen.js')).SettingsScreen),
  war: ({ id }) => (id === 'match' || id === 'result' ? <WarMatch slot={id} /> : <WarSetUp />),
};

function Screen(): VNode {
  const [error] = useErrorBoundary(reportError);
  const [name = '', id = '', ...rest] = route.value;
  const Found = Object.hasOwn(SCREENS, name) ? SCREENS[name] : undefined;
  const problem = t('This screen could not be shown. Your games are as they were.');
  if (error) return <ProblemPage title={t('Something went wrong')} problem={problem} />;
  return Found ? <Found id={id} rest={rest} /> : <HomeScreen openTables={<OpenTables />} />;
}

/** Another language draws everything afresh. */
export function App(): VNode {
  const { tag } = language.value;
  return (
    <>
      <Notices key={tag} />
      <Screen key={[tag, ...route.value.slice(0, 2)].join('/')} />
      <Announcer key={`${tag} log`} />
    </>
  );
}
