import { defineConfig } from 'rolldown';

// Everything is bundled, so the tarball needs nothing else. Each command is a chunk, to keep start-up short.
export default defineConfig({
  input: { zilch: 'src/main.ts' },
  platform: 'node',
  output: { dir: 'dist', cleanDir: true, minify: true },
});
