import { causeOf, refuse } from '../base/errors.js';
import { finishOf, leastBank, type Rules, targetOf } from '../rules/rules.js';
import { stepOf } from '../rules/step.js';
import { type TurnGraph, turnGraphOf } from './turn-graph.js';
import type { Gain } from './turn-shape.js';

const ENDLESS_ROLLS = 1000;
const HOPELESS_TURNS = 1000;

/** Refuses rules under which a turn could go on for ever, or in practice nobody could bank. */
export function checkPlayable(rules: Rules): void {
  const step = stepOf(rules);
  if (rules.bankStep !== null && rules.bankStep !== 2 * step) refuse('bankStepWrong', { step, twice: 2 * step });
  const graph = turnGraphOf(rules);
  if (canRollOnForEver(graph)) refuse('endlessTurn');
  checkBankable(rules, graph);
}

/** As `checkPlayable`, for a set of dice. An endless turn is no harm where reaching the target ends the game. */
export function checkPlayableDice(rules: Rules, graph: TurnGraph): void {
  const finish = finishOf(rules);
  const mayAlwaysBank = [...reachedIn(graph)].every((hand) => !graph.isForced(hand));
  const endsAtTarget = finish === 'exact' || (finish === 'immediately' && mayAlwaysBank);
  if (!endsAtTarget && canRollOnForEver(graph)) {
    if (finish !== 'immediately') refuse('endlessDice');
    refuse(rules.hotDice === 'forced' ? 'endlessHotDice' : 'endlessUnbankable');
  }
  try {
    checkBankable(rules, graph);
  } catch (error) {
    refuse('diceUnplayable', { cause: causeOf(error) });
  }
}

/** The hands that a turn can come to. */
function reachedIn(graph: TurnGraph): Set<number> {
  const reached = new Set([graph.full]);
  for (const hand of reached)
    for (const { gains } of graph.odds(hand).groups) for (const { next } of gains) reached.add(next);
  return reached;
}

function checkBankable(rules: Rules, graph: TurnGraph): void {
  const stops = chancesToStop(graph);
  if (!canBank(rules, graph, stops, stepOf(rules))) {
    if (1 - graph.odds(graph.full).zilchChance < 1 / HOPELESS_TURNS) refuse('nothingScores');
    if ((bestAverages(graph, ({ next }) => stops[next] ?? 0)[graph.full] ?? 0) >= 1 / HOPELESS_TURNS)
      refuse('alwaysOvershoots');
    const hands = [...reachedIn(graph)].slice(1).flatMap((hand) => graph.hands[hand] ?? []);
    if (rules.hotDice === 'forced' && hands.every(({ size }) => size === rules.dice)) refuse('alwaysHot');
    refuse(hands.every(({ isUnproved }) => isUnproved) ? 'nothingProves' : 'neverBankable');
  }
  const least = leastBank(rules, false);
  if (!canBank(rules, graph, stops, least))
    refuse(least === rules.minBank ? 'hopelessMinBank' : 'hopelessMeld', { turns: HOPELESS_TURNS, least });
}

/** For each hand, the average worth of a roll's best gain, where a zilch is worth nothing. */
function bestAverages(graph: TurnGraph, worth: (gain: Gain) => number): number[] {
  return graph.hands.map((_, index) => {
    let sum = 0;
    for (const { chance, gains } of graph.odds(index).groups) {
      let best = 0;
      for (const gain of gains) best = Math.max(best, worth(gain));
      sum += chance * best;
    }
    return sum;
  });
}

/** Whether a player who only avoids zilches is more likely than not to last `ENDLESS_ROLLS` rolls. */
function canRollOnForEver(graph: TurnGraph): boolean {
  let survival = graph.hands.map(() => 1);
  for (let rolls = 0; rolls < ENDLESS_ROLLS; rolls++) {
    const before = survival;
    survival = bestAverages(graph, ({ next }) => before[next] ?? 0);
    if (survival.every((chance, hand) => chance > (before[hand] ?? 0) - 1e-12)) break;
    if ((survival[graph.full] ?? 0) < 0.5) return false;
  }
  return true;
}

/** For each hand, the best chance of coming to one that may be banked, within `ENDLESS_ROLLS` rolls. */
function chancesToStop(graph: TurnGraph): number[] {
  let chances = graph.hands.map((_, hand) => Number(!graph.isForced(hand)));
  for (let rolls = 0, change = Number(chances.includes(0)); change > 1e-9 && rolls < ENDLESS_ROLLS; rolls++) {
    const before = chances;
    chances = bestAverages(graph, ({ next }) => before[next] ?? 0).map((chance, hand) =>
      Math.max(chance, before[hand] ?? 0),
    );
    change = chances.reduce((most, chance, hand) => Math.max(most, chance - (before[hand] ?? 0)), 0);
  }
  return chances;
}

/** Whether a player with no points, who aims at nothing else, banks this many in one turn of `HOPELESS_TURNS`. */
function canBank(rules: Rules, graph: TurnGraph, stops: readonly number[], least: number): boolean {
  const exactTarget = finishOf(rules) === 'exact' ? targetOf(rules) : null;
  const [goal, step] = [Math.min(least, exactTarget ?? least), stepOf(rules)];
  /** By the points held, the chance for each hand. */
  const chances = new Map<number, number[]>();
  const chanceWith = (held: number, hand: number): number => {
    if (exactTarget !== null && held >= exactTarget) return Number(held === exactTarget);
    if (held >= goal) return stops[hand] ?? 0;
    return chances.get(held)?.[hand] ?? 0;
  };
  for (let held = goal - step; held >= 0; held -= step) {
    const byHand = bestAverages(graph, ({ points, next }) => chanceWith(held + points, next));
    // Fewer points in hand never help, except when a target must be hit exactly.
    if ((byHand[graph.full] ?? 0) < 1 / HOPELESS_TURNS && (exactTarget === null || held === 0)) return false;
    chances.set(held, byHand);
  }
  return true;
}
