import type { VNode } from 'preact';
import { GameScreen } from './game/game-screen.js';
import { ReviewScreen } from './review/review-screen.js';
import { route } from './router.js';
import { EditorScreen, SharedRulesScreen } from './rules/editor-screen.js';
import { CardScreen } from './screens/card.js';
import { HelpScreen } from './screens/help.js';
import { HomeScreen } from './screens/home.js';
import { PastGamesScreen } from './screens/past-games.js';
import { SetUpScreen } from './screens/set-up.js';
import { Announcer, Notice } from './ui/messages.js';
import { WarMatchScreen } from './war/match-screen.js';
import { WarSetUpScreen } from './war/set-up-screen.js';

function screenOf([name, id = '', panel]: readonly string[]): VNode {
  switch (name) {
    case 'new':
      return <SetUpScreen />;
    case 'game':
      return <GameScreen key={id} id={id} panel={panel} />;
    case 'review':
      return <ReviewScreen key={id} id={id} />;
    case 'help':
      return <HelpScreen key={id} gameId={id} />;
    case 'card':
      return <CardScreen key={id} gameId={id} />;
    case 'rules':
      return <EditorScreen isFromSetUp={id === 'for-table'} />;
    case 'shared':
      return <SharedRulesScreen key={id} encoded={id} />;
    case 'games':
      return <PastGamesScreen />;
    case 'war':
      return id === 'match' ? <WarMatchScreen /> : <WarSetUpScreen />;
    default:
      return <HomeScreen />;
  }
}

export function App(): VNode {
  return (
    <>
      <Notice />
      {screenOf(route.value)}
      <Announcer />
    </>
  );
}
