import { checkArgument } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { checkWholeNumber } from '../base/whole-number.js';
import { Die } from '../dice/die.js';

export interface WarOdds {
  readonly first: number;
  readonly second: number;
  readonly draw: number;
}

/** The exact chances that each die takes a match of this many rounds. */
export function warOdds(first: Die, second: Die, rounds: number): WarOdds {
  checkArgument(first instanceof Die && second instanceof Die, 'warOdds takes two dice and a number of rounds.');
  checkWholeNumber(rounds, 1, LIMITS.warRounds, 'roundsNumber');
  const [win, lose] = [chanceToBeat(first, second), chanceToBeat(second, first)];
  const decisive = win + lose;
  const [p, q] = [win / decisive, lose / decisive];

  // Tied rounds change nothing, so sum over m, the number of rounds that somebody takes. After m of those,
  // `ahead` and `behind` are the first die's chances, and `level` was the chance of a tie at the last even m.
  const odds = { first: 0, second: 0, draw: 0 };
  let [ahead, behind, level] = [0, 0, 1];
  let logChance = rounds * Math.log1p(-decisive);
  for (let m = 0; m <= rounds; m++) {
    const chance = Math.exp(logChance);
    odds.first += chance * ahead;
    odds.second += chance * behind;
    if (m % 2 === 0) {
      odds.draw += chance * level;
      ahead += level * p;
      behind += level * q;
    } else {
      level *= (4 * p * q * m) / (m + 1);
      // Half of the new ties come from one ahead, and half from one behind.
      ahead = Math.max(0, ahead - level / 2);
      behind = Math.max(0, behind - level / 2);
    }
    logChance += Math.log(((rounds - m) / (m + 1)) * (decisive / (1 - decisive)));
  }
  const sum = odds.first + odds.second + odds.draw;
  return { first: odds.first / sum, second: odds.second / sum, draw: odds.draw / sum };
}

function chanceToBeat(die: Die, other: Die): number {
  const otherChances = other.chances();
  let [otherLower, sum] = [0, 0];
  for (const [index, chance] of die.chances().entries()) {
    sum += chance * otherLower;
    otherLower += otherChances[index] ?? 0;
  }
  return sum;
}
