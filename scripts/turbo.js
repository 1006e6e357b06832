import { build, run } from './workspace.js';

build();
run('turbo', ['run', '--log-prefix=none', ...process.argv.slice(2)]);
