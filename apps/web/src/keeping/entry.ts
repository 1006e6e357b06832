import * as v from 'valibot';
import { preference } from '../storage/local.js';

/** How a turn with real dice is entered: as its total, or roll by roll. */
export const entry = preference('entry', v.picklist(['points', 'faces']), 'points');
