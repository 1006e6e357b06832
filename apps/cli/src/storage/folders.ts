import envPaths from 'env-paths';

const paths = envPaths('zilch', { suffix: '' });

/** `log` is XDG_STATE_HOME on Linux. Elsewhere it is a folder that may be cleaned out. */
export const STATE_FOLDER: string = process.platform === 'linux' ? paths.log : paths.data;

/** Anything in here can be made again. */
export const CACHE_FOLDER: string = paths.cache;
