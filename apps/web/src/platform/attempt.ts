import type { ZilchError } from '@zilch-dice/engine';
import { describeRefusal } from '@zilch-dice/engine/text';
import { t } from '@zilch-dice/engine/wording';

export type Attempt<T> = { value: T; error?: undefined } | { value?: undefined; error: string };

/** What to tell a player about a refusal. Any other error is a fault, and is thrown again. */
export function reasonOf(error: unknown): string {
  // Errors go by name, which survives the way from the solver's worker.
  if (!(error instanceof Error) || !['ZilchError', 'ApiError', 'Problem'].includes(error.name)) throw error;
  if (error.name === 'Problem') return error.message;
  // The engine says which key or action of a save is wrong, which is of use only to someone who edits the file.
  if ((error as ZilchError).code === 'BAD_SAVE') return t('It is not a saved game of Zilch, or it is damaged.');
  return error.name === 'ApiError' ? error.toLocaleString() : describeRefusal(error as ZilchError);
}

/** The result of a call, or its reason for refusing. */
export function attempt<T>(call: () => T): Attempt<T> {
  try {
    return { value: call() };
  } catch (error) {
    return { error: reasonOf(error) };
  }
}

export async function attemptAsync<T>(call: () => Promise<T>): Promise<Attempt<T>> {
  try {
    return { value: await call() };
  } catch (error) {
    return { error: reasonOf(error) };
  }
}
