// Reading the games that clubs are sent. They are untrusted, so this runs on a thread that can be ended.
import { openGame, saveGame, ZilchError, type ZilchGame } from '@zilch-dice/engine';
import { type Kinship, kinshipOf, overruling } from '@zilch-dice/engine/library';
import {
  ApiError,
  apiError,
  CLUB_ID,
  CLUB_LIMITS,
  type ErrorBody,
  type GameOutline,
  outlineOf,
  type Seating,
} from '@zilch-dice/protocol';
import * as v from 'valibot';
import { parseBody } from '../parse-body.js';
import { BATCH, SEATING } from './batch-schema.js';

/** An error would cross to the main thread without its reason, so a refusal is returned. */
export type Checked<T> = { readonly value: T } | { readonly refused: ErrorBody; readonly status: number };

export interface Replayed {
  readonly text: string;
  readonly outline: GameOutline;
}

export interface Sent extends Replayed {
  readonly members: Seating;
  /** How it stands to the club's copy. Null if the club has none. */
  readonly kinship: Kinship | null;
  /** Where the two have forked, the one that the sender has chosen. */
  readonly choice: 'sent' | 'club' | undefined;
}

type Given = v.InferOutput<typeof BATCH>;

export interface Batch extends Pick<Given, 'members' | 'merged'> {
  readonly games: readonly (Replayed & Omit<Given['games'][number], 'game'>)[];
  readonly log: readonly (Omit<Given['log'][number], 'version'> & {
    version: { text: string; members: Seating } | null;
  })[];
}

const SENT = v.object({ game: v.looseObject({}), members: SEATING, choice: v.optional(v.picklist(['sent', 'club'])) });
const BAD_SENT = apiError('badBody', { shape: '{"game": {"format": "zilch-game", …}, "members": ["ann", null]}' });
const BAD_BATCH = apiError('badBody', { shape: '{"members": […], "merged": […], "games": […], "log": […]}' });

function checked<T>(work: () => T, ifUnreadable: ApiError): Checked<T> {
  try {
    return { value: work() };
  } catch (error) {
    const fault = error instanceof ZilchError ? apiError('badGame', { cause: error.message }) : error;
    // Any other error comes from a body that no client would send, such as one nested too deeply to be written.
    const refusal = fault instanceof ApiError ? fault : ifUnreadable;
    return { refused: refusal.toJSON(), status: refusal.status };
  }
}

function replayed(game: ZilchGame): Replayed {
  return { text: saveGame(game), outline: outlineOf(game, Date.now()) };
}

function open(saved: object): ZilchGame {
  const text = JSON.stringify(saved);
  if (Buffer.byteLength(text) > CLUB_LIMITS.gameBytes)
    throw apiError('tooLarge', { kilobytes: CLUB_LIMITS.gameBytes / 1024 });
  const game = openGame(text);
  if (!CLUB_ID.test(game.id)) throw apiError('badId');
  return game;
}

/** `stored` is the club's copy. A forked copy that the sender has chosen comes back as one that is later than it. */
export function replaySent(body: string, id: string, stored: string | null): Checked<Sent> {
  return checked(() => {
    const { game: saved, members, choice } = parseBody(body, SENT, BAD_SENT);
    const game = open(saved);
    if (game.id !== id) throw apiError('otherGame');
    const known = stored === null ? null : openGame(stored);
    const kinship = known && kinshipOf(game, known);
    const wins = known && kinship === 'forked' && choice === 'sent';
    return { ...replayed(wins ? overruling(game, known) : game), members, kinship, choice };
  }, BAD_SENT);
}

/** A version from the log, as a copy that is later than the club's present one. */
export function restoreVersion(logged: string, present: string): Checked<Replayed> {
  return checked(() => replayed(overruling(openGame(logged), openGame(present))), apiError('failed'));
}

export function replayBatch(body: string): Checked<Batch> {
  return checked(() => {
    const { games, log, ...roll } = parseBody(body, BATCH, BAD_BATCH);
    return {
      ...roll,
      games: games.map(({ game, ...rest }) => ({ ...rest, ...replayed(open(game)) })),
      log: log.map(({ version, ...entry }) => {
        if (!version) return { ...entry, version };
        const game = open(version.game);
        if (!('game' in entry.mend) || entry.mend.game !== game.id) throw apiError('otherGame');
        return { ...entry, version: { text: saveGame(game), members: version.members } };
      }),
    };
  }, BAD_BATCH);
}
