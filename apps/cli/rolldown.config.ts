import { defineConfig } from 'rolldown';
import license from 'rollup-plugin-license';

// Everything is bundled, so the tarball needs nothing else. Each command is a chunk, to keep start-up short.
export default defineConfig({
  input: { zilch: 'src/main.ts', 'solver-worker': 'src/solver/worker.ts' },
  platform: 'node',
  output: { dir: 'dist', cleanDir: true, minify: true },
  plugins: [license({ thirdParty: { output: 'dist/third-party-licences.txt' } })],
});
