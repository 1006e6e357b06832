import type { Pusher } from '../push/pusher.js';
import type { Codes } from '../storage/codes.js';
import type { Deeds } from '../storage/deeds.js';
import type { Keepers } from '../storage/keepers.js';
import type { People } from '../storage/people.js';
import type { Store } from '../storage/store.js';
import type { Tables } from '../storage/tables.js';
import type { CheckedRules } from '../thinking/checked-rules.js';
import type { Experts } from '../thinking/experts.js';

export interface Services {
  readonly store: Store;
  readonly tables: Tables;
  readonly people: People;
  readonly codes: Codes;
  readonly deeds: Deeds;
  readonly keepers: Keepers;
  readonly pusher: Pusher;
  readonly experts: Experts;
  readonly checkedRules: CheckedRules;
  /** The idle time of a live table. */
  readonly idleSeconds: number;
  /** An id that is new each time that the server starts. */
  readonly run: string;
  readonly startedAt: number;
}
