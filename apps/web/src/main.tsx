import { render } from 'preact';
import { clubIds } from './data/storage/club-notes.js';
import './app/base.css';
import './ui/controls.css';
import './ui/die.css';
import { App } from './app/app.js';
import { startLanguage } from './data/language/language.js';
import { applyTheme } from './data/settings.js';
import { hasDailyNotes } from './data/storage/daily-notes.js';
import { followOtherTabs } from './data/storage/local.js';
import { hasOldDiceOrSetUps, hasOldGames, hasOldKeys } from './data/storage/old-shapes.js';
import { followNotifications } from './platform/notifications.js';
import { followHistory, route } from './platform/router.js';
import { listenForShortcuts } from './platform/shortcuts.js';
import { guardTaps } from './platform/tap-guard.js';
import { followToday } from './platform/today.js';
import { followUpdates } from './platform/update.js';

const migration = (): Promise<typeof import('./data/storage/migrate.js')> => import('./data/storage/migrate.js');

followHistory();
followNotifications();
followOtherTabs();
followToday();
guardTaps();
listenForShortcuts();
applyTheme();
void start();

/** Not awaited at the top level, where it would wait for a file that itself waits for this one. */
async function start(): Promise<void> {
  try {
    await startLanguage();
    if (hasOldKeys()) await (await migration()).migrateKeys();
    // A tab of an earlier version may still be open.
    addEventListener('storage', async () => hasOldDiceOrSetUps() && (await migration()).migrateDiceAndSetUps());
    // Every game's entry is looked at, which Home need not wait for once it has the daily notes.
    const migrating = hasOldGames().then(async (has) => has && (await migration()).migrateGames());
    if (route.value[0] !== '' || !hasDailyNotes()) await migrating;
  } finally {
    render(<App />, document.getElementById('app') as HTMLElement);
  }
  // With no signal and no stored copy of this file, the games wait until the app is next opened.
  if (clubIds().length > 0)
    await import('./data/clubs/sending.js').then(
      (it) => it.keepSending(),
      () => undefined,
    );
}

if (import.meta.env.PROD) followUpdates();
