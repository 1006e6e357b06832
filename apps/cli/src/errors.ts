/** A bad option, file or answer. Its message is the whole report. */
export class UsageError extends Error {}

export class InputEnded extends Error {
  constructor() {
    super('The input ended before the game did.');
  }
}

/** The person typed `q` at a question before the game. */
export class Quit extends Error {}

/** Whether an error's message is all that there is to say. It goes by name, which survives the way from a worker. */
export function isRefusal(error: unknown): error is Error {
  return error instanceof UsageError || (error instanceof Error && ['ZilchError', 'ApiError'].includes(error.name));
}

/** Puts the option or the file that a refusal is about in front of it. */
export function about<T>(subject: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw isRefusal(error) ? new UsageError(`${subject}: ${error.message}`) : error;
  }
}
