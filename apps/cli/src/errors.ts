import { ZilchError } from '@zilch-dice/engine';

/** A bad option, file or answer. Its message is the whole report. */
export class UsageError extends Error {}

export class InputEnded extends Error {
  constructor() {
    super('The input ended before the game did.');
  }
}

export function isRefusal(error: unknown): error is UsageError | ZilchError {
  return error instanceof UsageError || error instanceof ZilchError;
}

/** Puts the option or the file that a refusal is about in front of it. */
export function about<T>(subject: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw isRefusal(error) ? new UsageError(`${subject}: ${error.message}`) : error;
  }
}
