import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const workspaces = { engine: 'packages/engine', cli: 'apps/cli', web: 'apps/web', server: 'apps/server' };

// Tests import the built engine, as its users do. Left untransformed, it also runs at full speed.
const server = { deps: { external: [/(packages|apps)\/\w+\/dist\//] } };

/** Starts the `.slow.ts` files first, so that no long one is left to end alone. Vitest goes by size, and they are small. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (moduleId.endsWith('.slow.ts') ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    // Many tests wait for a process, and one worker more than there are cores fills those gaps.
    maxWorkers: availableParallelism() + (mode === 'slow' ? 0 : 1),
    sequence: { sequencer: SlowFirst },
    projects: Object.entries(workspaces).map(([name, root]) => ({
      test: {
        name,
        root: join(import.meta.dirname, root),
        server,
        // Files share their modules, so solves and compiled code stay warm.
        isolate: false,
        restoreMocks: true,
        setupFiles: [join(import.meta.dirname, 'packages/engine/test/pick-tests.ts')],
        // Node would read the machine's extra certificates at each start, and the tests stay on loopback.
        env: { NODE_EXTRA_CA_CERTS: '', TEST_SIZE: mode === 'slow' ? 'full' : 'quick' },
        include: [mode === 'slow' ? '{src,test}/**/*.{test,slow}.ts' : '{src,test}/**/*.test.ts'],
        testTimeout: mode === 'slow' ? 900_000 : 120_000,
      },
    })),
  },
}));
