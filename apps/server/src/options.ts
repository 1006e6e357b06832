import { parseWholeNumber } from '@zilch-dice/engine/text';
import { Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import type { LimitOptions } from './api/limits.js';

export interface Options extends LimitOptions {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly idleSeconds: number;
}

function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    try {
      return parseWholeNumber(text, 0, most, 'It');
    } catch (error) {
      throw new InvalidArgumentError((error as Error).message);
    }
  };
}

/** Exits with 2 and one line for a bad option. */
export function readOptions(): Options {
  const paths = envPaths('zilch-server', { suffix: '' });
  // `log` is XDG_STATE_HOME on Linux. Elsewhere it is a folder that may be cleaned out.
  const stateFolder = process.platform === 'linux' ? paths.log : paths.data;
  return new Command('zilch-server')
    .description('Serves the Zilch web app and its online tables.')
    .option('--port <n>', 'the port', wholeNumber(65_535), 4173)
    .addOption(
      new Option('--host [address]', 'listen beyond this machine, for other devices')
        .default('127.0.0.1')
        .preset('0.0.0.0'),
    )
    .option('--data <folder>', 'where the database is kept', stateFolder)
    .option('--idle-seconds <n>', 'how long a player has before the others may skip them', wholeNumber(1_000_000), 60)
    .option('--tables-per-hour <n>', 'for one client address; 0 lifts every limit', wholeNumber(1_000_000), 60)
    .option('--trust-proxy', "take a client's address from X-Forwarded-For", false)
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .parse()
    .opts<Options>();
}
