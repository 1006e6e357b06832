#!/usr/bin/env node
import { CommanderError } from 'commander';
import { InputEnded, isRefusal } from './errors.js';
import { createProgram } from './program.js';
import { warn } from './terminal/output.js';

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
}
// Leaving through `exit` gives a game its last chance to be saved.
process.on('SIGINT', () => process.exit(130));
process.on('SIGHUP', () => process.exit(129));
process.on('SIGTERM', () => process.exit(143));

function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (!(error instanceof InputEnded || isRefusal(error))) throw error;
  warn(`zilch: ${error.message}`);
  return error instanceof InputEnded ? 1 : 2;
}

// Setting the code, where `process.exit` would not, lets piped output drain.
createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    process.exitCode = exitCodeOf(error);
  });
