import type { ZilchGame } from '../game/zilch-game.js';
import { hasOwnDice } from '../play/turn.js';
import { isPerson } from '../players/kinds.js';
import { extendRules } from '../rules/extend-rules.js';
import { DAILY_NAME, PRESETS } from '../rules/presets.js';
import type { Rules } from '../rules/rules.js';
import { playAlike } from '../scoring/resolve-rules.js';
import { checkDate, isDate } from './check-date.js';

export const DAILY_RULES: Rules = extendRules(PRESETS.farkle, { name: DAILY_NAME, meld: 0, end: { rounds: 10 } });

const SEED_PREFIX = 'daily-';

export function dailySeed(date: string): string {
  return SEED_PREFIX + checkDate(date);
}

/** The date whose daily game this is, if it is one. Its seed, its rules and its one person with ordinary dice make it so. */
export function dailyDateOf({
  seed,
  realDice,
  state: { rules, players },
}: Pick<ZilchGame, 'seed' | 'realDice' | 'state'>): string | null {
  const date = seed?.startsWith(SEED_PREFIX) ? seed.slice(SEED_PREFIX.length) : '';
  const isAlone = players.length === 1 && players.every(isPerson) && !hasOwnDice({ players });
  return isDate(date) && isAlone && !realDice && playAlike(rules, DAILY_RULES) ? date : null;
}

/** A daily game has no review until it is over. */
export function mayReview(game: ZilchGame): boolean {
  return game.isOver || dailyDateOf(game) === null;
}
