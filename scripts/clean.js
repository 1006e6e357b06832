// Empties the dist folder of the workspace that runs it, since tsc leaves the output of deleted sources there.
import { rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
