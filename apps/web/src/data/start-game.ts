import { resolveDice, startState } from '@zilch-dice/engine';
import { isOpal, isPerson, needsSolver } from '@zilch-dice/engine/play';
import { joinSentences, t } from '@zilch-dice/engine/wording';
import { attempt, attemptAsync } from '../platform/attempt.js';
import { Problem } from '../platform/problem.js';
import { askSolver } from './solver/client.js';
import { startGame } from './storage/add-games.js';
import { rememberNames } from './storage/names.js';
import { settleOwnName } from './storage/own-name.js';
import { lastPlayed, type SetUp, seatsOf } from './storage/set-ups.js';

/** Returns the new game's key. Throws the reason if Opal or Pia has a seat and cannot play the rules. */
export async function startSetUp(setUp: SetUp, seed?: string): Promise<string> {
  const [seats, rules] = [seatsOf(setUp), setUp.rules];
  if (seats.some(needsSolver)) {
    const checked = seats.map((seat) => ({ ...seat, dice: resolveDice(seat.dice, rules) }));
    const { error } = await attemptAsync(() => askSolver((solver) => solver.checkComputers(rules, checked)));
    const name = (seats.find(isOpal) ?? seats.find(needsSolver))?.name ?? '';
    if (error) throw new Problem(joinSentences([t('{name} cannot take a seat.', { name }), error]));
  }
  settleOwnName();
  rememberNames(seats.filter((seat, at) => isPerson(seat) && setUp.seats[at]?.name.trim()).map(({ name }) => name));
  return startGame(seats, { rules, realDice: setUp.realDice, seed });
}

/** Starts the last game again. Returns its route, or that of the set-up if a name or some dice there need mending. */
export async function playAgain(): Promise<string> {
  const setUp = lastPlayed();
  return attempt(() => startState({ seats: seatsOf(setUp), rules: setUp.rules })).value
    ? `game/${await startSetUp(setUp)}`
    : 'new';
}
