import * as v from 'valibot';
import { EMPTY_DRAFT } from '../game/draft.js';
import type { Session } from '../game/session.js';
import { preference } from '../storage/local.js';

/** How a turn with real dice is entered: as its total, or roll by roll. */
export const entry = preference('entry', v.picklist(['points', 'faces']), 'points');

/** Drops whatever was half entered in the other way, which would now be out of sight. */
export function enterAs(way: typeof entry.value, session: Session): void {
  session.change(EMPTY_DRAFT);
  entry.value = way;
}
