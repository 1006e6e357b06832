import { start } from './workspace.js';

await start('apps/server/dist/main.js');
