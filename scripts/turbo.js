import { install, run } from './workspace.js';

install();
run('turbo', ['run', '--log-prefix=none', ...process.argv.slice(2)]);
