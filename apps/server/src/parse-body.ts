import type { ApiError } from '@zilch-dice/protocol';
import * as v from 'valibot';

export function parseBody<T>(text: string, schema: v.GenericSchema<unknown, T>, ifBad: ApiError): T {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text.trim(), { abortEarly: true });
  if (!result.success) throw ifBad;
  return result.output;
}
