// Shares the tests between `npm test` and `npm run test:slow`. See docs/testing.md.
import { beforeEach } from 'vitest';
import { IS_FULL, refuseSizes } from './sized.js';

beforeEach(({ task, skip }) => {
  if (task.name.endsWith('@slow') || task.file.filepath.endsWith('.slow.ts')) return skip(!IS_FULL);
  if (task.fullTestName.includes('@sized')) return;
  skip(IS_FULL);
  return refuseSizes();
});
