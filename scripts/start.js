import { start } from './workspace.js';

await start('apps/cli/dist/zilch.js');
