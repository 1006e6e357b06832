import * as v from 'valibot';
import { ZilchError } from './errors.js';
import { LIMITS } from './limits.js';
import { quote } from './plain-text.js';
import { readJson } from './read-json.js';

export interface SaveHeader {
  readonly format: string;
  readonly version: number;
}

/** Reads a saved game of one format, whose other keys are `entries`, and rebuilds it. Any fault is a `BAD_SAVE`. */
export function readSave<Entries extends v.ObjectEntries, Game>(
  text: string,
  { format, version }: SaveHeader,
  entries: Entries,
  rebuild: (saved: v.InferOutput<v.StrictObjectSchema<Entries, undefined>>) => Game,
): Game {
  const json = readJson(text, LIMITS.savedGameBytes, 'BAD_SAVE', 'The saved game');
  if (!v.is(v.looseObject({ format: v.literal(format) }), json)) {
    throw new ZilchError('BAD_SAVE', `This is not a saved game: its "format" is not "${format}".`);
  }
  const { format: _, version: found, ...body } = json;
  if (typeof found === 'number' && found > version) {
    const message = `This game was saved by a newer release, in format version ${found}. Upgrade to open it.`;
    throw new ZilchError('NEWER_SAVE', message);
  }
  try {
    if (found !== version) throw new ZilchError('BAD_SAVE', `Its "version" must be ${version}.`);
    const result = v.safeParse(v.strictObject(entries), body, { abortEarly: true });
    if (result.success) return rebuild(result.output);
    throw new ZilchError('BAD_SAVE', `Its ${quote(v.getDotPath(result.issues[0]) ?? '')} is missing or wrong.`);
  } catch (error) {
    if (!(error instanceof ZilchError)) throw error;
    throw new ZilchError('BAD_SAVE', `The saved game is damaged. ${error.message}`);
  }
}
