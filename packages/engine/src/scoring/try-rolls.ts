import type { Rules } from '../rules/rules.js';
import { type BankBar, type Banker, bankBar, headroomOf, type Shortfall, shortfallOf } from './banking.js';
import { fullHand } from './hand.js';
import { type Keep, keepsFrom, keepsWithin } from './keeps.js';

/** A roll, and where its highest keep leaves the turn. */
export interface TriedRoll {
  readonly roll: readonly number[];
  /** Highest first. None means a zilch, and the turn is then worth nothing. */
  readonly keeps: readonly Keep[];
  readonly turn: number;
  readonly bar: BankBar | null;
  readonly shortfall: Shortfall | null;
}

const NEWCOMER: Banker = { total: 0, melded: false };

/**
 * Plays a player's first turn with these faces, until they or the turn run out. Each roll takes as many of its faces as
 * there are dice left. The rules need not be playable, so it is quick enough for every keystroke of an editor.
 */
export function tryRolls(rules: Rules, rolls: readonly (readonly number[])[]): TriedRoll[] {
  const tried: TriedRoll[] = [];
  let [hand, turn] = [fullHand(rules), 0];
  const headroom = headroomOf(rules, NEWCOMER);
  for (const faces of rolls) {
    const roll = faces.slice(0, hand.size);
    const keeps = keepsWithin(keepsFrom(rules, hand, roll), headroom - turn);
    const [highest] = keeps;
    if (!highest) return [...tried, { roll, keeps, turn: 0, bar: null, shortfall: null }];
    [hand, turn] = [highest.next, turn + highest.points];
    const [bar, shortfall] = [bankBar(rules, NEWCOMER, turn, hand), shortfallOf(rules, NEWCOMER, turn)];
    tried.push({ roll, keeps, turn, bar, shortfall });
    if (turn === headroom) break;
  }
  return tried;
}
