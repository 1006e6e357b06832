import { render } from 'preact';
import { App } from './app.js';
import { followHistory } from './router.js';
import { applyTheme } from './state/settings.js';
import { followOtherTabs } from './state/storage.js';
import { listenForShortcuts } from './ui/shortcuts.js';
import './styles/index.css';

followHistory();
followOtherTabs();
listenForShortcuts();
applyTheme();
render(<App />, document.getElementById('app') as HTMLElement);
