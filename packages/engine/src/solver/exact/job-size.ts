import { finishOf, roundsOf, targetOf } from '../../rules/rules.js';
import type { RollCircuit, RollModel } from '../kernel/roll-model.js';
import { ROLL_OVERHEAD } from '../kernel/roll-model.js';
import type { Pairing } from '../turn/objective.js';
import type { TurnModel } from '../turn/turn-model.js';
import { CERTAIN } from '../turn/turn-model.js';
import { isFollowedToItsEnd } from './chance-by-lead.js';
import { areAlike, isAnswered } from './race.js';

/** The largest games that are solved exactly. The target is in levels, so it is 20,000 points under most rules. */
const LARGEST = { target: 400, rounds: 20 };

/** Whether the chance to win can be solved exactly for these rules in a game for two. */
export function isSolvable(seats: Pairing): boolean {
  const { rules, levelOf } = seats[0];
  const [target, rounds] = [targetOf(rules), roundsOf(rules)];
  if (rules.penalty !== null || rules.piggyback || rules.end === 'ask') return false;
  const comparesTotals = rounds !== null || isAnswered(rules, 0);
  if (comparesTotals && !seats.every(isFollowedToItsEnd)) return false;
  return rounds !== null ? rounds <= LARGEST.rounds : levelOf(target!) <= LARGEST.target;
}

/** Dice are worth rolling up to about this many levels, divided by their chance of a zilch. It only sizes a job. */
const LEVELS_ROLLED = 9;
/** A game of rounds solves each turn for many leads. Their number grows with this share of the longest turn. */
const LEADS = 0.7;

/** The comparisons that one turn takes, when `depth` of its levels are solved afresh. */
function turnSize(rolls: RollModel, depth: number): number {
  const sizeOf = ({ chances, zilchChance }: RollCircuit): number =>
    (chances.length + ROLL_OVERHEAD) * Math.min(depth, LEVELS_ROLLED / zilchChance);
  return rolls.reduce((sum, circuit) => sum + sizeOf(circuit), 0);
}

/** The size of an exact solve, from the rules and the dice alone. Only its ratio to another's means anything. */
export function jobSize(seats: Pairing): number {
  const [first, second] = seats;
  const isRace = roundsOf(first.rules) === null;
  return isRace && areAlike(seats) ? seatSize(first) : seatSize(first) + seatSize(second);
}

function seatSize(turns: TurnModel): number {
  const { rules } = turns;
  const rounds = roundsOf(rules);
  const depth = turns.horizon(0.003);
  const hasIrregularWorths = finishOf(rules) === 'exact' || turns.rolls.some(({ isForced }) => isForced);
  const rolls = hasIrregularWorths ? turns.rollsFor('win') : turns.rollsFor('win', 'lean');
  if (rounds !== null)
    return rounds * LEADS * turns.horizon(CERTAIN) * (2 + Math.sqrt(rounds)) * turnSize(rolls, depth);
  const target = turns.levelOf(targetOf(rules)!);
  return (target / turns.period) ** 2 * turnSize(rolls, isAnswered(rules, 0) ? depth : Math.min(depth, target / 2));
}
