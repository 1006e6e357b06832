import { ZilchError } from '../errors.js';
import { formatNumber, POINT_STEP } from '../limits.js';
import { DICE } from './counters.js';
import { type Outcome, rollTable } from './roll-table.js';
import { leastBank, type Rules } from './rules.js';

const ENDLESS_ROLLS = 1000;
const HOPELESS_TURNS = 1000;

/** Refuses rules under which a turn could go on for ever, or in practice nobody could bank. */
export function checkPlayable(rules: Rules): void {
  if (canRollOnForEver(rules)) {
    throw new ZilchError(
      'BAD_RULES',
      'Under these rules a turn could go on for ever, because a player need hardly ever zilch. Let fewer dice score.',
    );
  }
  if (!canReach(rules, POINT_STEP)) {
    throw new ZilchError('BAD_RULES', 'Under these rules nobody could bank, because hardly any roll scores.');
  }
  const least = leastBank(rules, false);
  if (!canReach(rules, least)) {
    const key = least === rules.minBank ? 'minBank' : 'meld';
    throw new ZilchError(
      'BAD_RULES',
      `Under these rules nobody could bank in practice: not one turn in ${formatNumber(HOPELESS_TURNS)} ` +
        `reaches the "${key}" of ${formatNumber(least)}.`,
    );
  }
}

/** For one to six dice, the average worth of a roll's best outcome, where a zilch is worth nothing. */
function bestAverages(rules: Rules, worth: (outcome: Outcome) => number): number[] {
  return Array.from({ length: DICE }, (_, index) => {
    let sum = 0;
    for (const { chance, outcomes } of rollTable(rules, index + 1).groups) {
      let best = 0;
      for (const outcome of outcomes) best = Math.max(best, worth(outcome));
      sum += chance * best;
    }
    return sum;
  });
}

/** Whether a player who only avoids zilches is more likely than not to last `ENDLESS_ROLLS` rolls. */
function canRollOnForEver(rules: Rules): boolean {
  let survival = new Array<number>(DICE).fill(1);
  for (let rolls = 0; rolls < ENDLESS_ROLLS; rolls++) {
    survival = bestAverages(rules, ({ left }) => survival[left - 1] ?? 0);
    if ((survival.at(-1) ?? 0) < 0.5) return false;
  }
  return true;
}

/** Whether a player who aims at nothing else makes these points in one turn of `HOPELESS_TURNS`. */
function canReach(rules: Rules, points: number): boolean {
  const chances: number[][] = [];
  for (let step = 0; step < points / POINT_STEP; step++) {
    const byDice = bestAverages(rules, ({ points, left }) => chances[step - points / POINT_STEP]?.[left - 1] ?? 1);
    if ((byDice.at(-1) ?? 0) < 1 / HOPELESS_TURNS) return false;
    chances.push(byDice);
  }
  return true;
}
