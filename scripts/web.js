import { build, run } from './workspace.js';

build('@zilch-dice/web');
run('pnpm', ['--silent', '--filter=@zilch-dice/web', 'run', 'serve', ...process.argv.slice(2)]);
