import { ZilchError } from '@zilch-dice/engine';

export type Attempt<T> = { value: T; error?: undefined } | { value?: undefined; error: string };

/** The result of a call to the engine, or its reason for refusing. */
export function attempt<T>(call: () => T): Attempt<T> {
  try {
    return { value: call() };
  } catch (error) {
    if (error instanceof ZilchError) return { error: error.message };
    throw error;
  }
}
