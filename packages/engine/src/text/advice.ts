import type { Advice, RankedMove } from '../coach/advice.js';
import { alternativeOf, reasonFor } from '../coach/reason.js';
import type { ObjectiveKind } from '../solver/turn/objective.js';
import { describeDice, formatFaces } from './dice.js';
import { capitalise, formatPercent, formatPoints, joinSentences } from './format.js';
import { explainReason } from './reasons.js';
import { t, tAs, writeNumber } from './wording.js';

/** What an answer maximises, and whether it is exact. */
export function describeObjective({ objective, exact }: Pick<Advice, 'objective' | 'exact'>): string {
  if (objective === 'points') return exact ? t('Expected points, exact') : t('Expected points, an estimate');
  return exact ? t('Chance to win, exact') : t('Chance to win, an estimate');
}

export function formatValue(value: number, objective: ObjectiveKind): string {
  return objective === 'win' ? formatPercent(value, 1) : formatPoints(value);
}

/** A move's figure. Points are counted from a zilch, so that what a zilch would cost shows as a gain from avoiding it. */
export function formatMoveValue({ value }: RankedMove, { objective, zilchValue }: Advice): string {
  return formatValue(objective === 'points' ? value - zilchValue : value, objective);
}

/** A gain or a loss, with its sign. */
export function formatChange(change: number, objective: ObjectiveKind): string {
  const size = objective === 'win' ? writeNumber(Math.abs(change * 100), 1, 'percent') : formatPoints(Math.abs(change));
  return /[1-9]/.test(size) ? `${change < 0 ? '-' : '+'}${size}` : size;
}

/** What a mistake gave up. */
export function formatCost(cost: number, objective: ObjectiveKind): string {
  if (objective === 'win') return formatPercent(cost, 1);
  return cost > 0 && Math.round(cost) === 0
    ? t('<1 point')
    : t('{cost, plural, one {# point} other {# points}}', { cost });
}

/** A lone face gets its article, or "keep 5" would read as five dice. Dice are named where faces will not do. */
function nameKeep({ keep, keptDice = [], needsNames }: RankedMove): string {
  const faces =
    keep.length === 1 ? tAs('the one die to keep', 'the {face, number}', { face: keep[0] ?? 0 }) : formatFaces(keep);
  return needsNames ? `${faces} (${describeDice(keptDice)})` : faces;
}

/** A label: "Keep 1 5, roll 4 dice", "Bank 350", or "Take over 350 with 2 dice". */
export function describeMove(move: RankedMove): string {
  const { action, turn: points, left } = move;
  if (action === 'piggyback')
    return t('Take over {points, number} with {left, plural, one {# die} other {# dice}}', { points, left });
  if (move.keep.length === 0)
    return action === 'bank'
      ? t('Bank {points, number}', { points })
      : t('Roll {left, plural, one {# die} other {# dice}}', { left });
  const keep = nameKeep(move);
  return action === 'bank'
    ? capitalise(t('Keep {keep}, bank {points, number}', { keep, points }))
    : capitalise(t('Keep {keep}, roll {left, plural, one {# die} other {# dice}}', { keep, left }));
}

/** A sentence that recommends a move. */
export function describeBestMove(move: RankedMove): string {
  const { action, turn: points, left } = move;
  if (action === 'piggyback')
    return t('Best is to take over {points, number} with {left, plural, one {# die} other {# dice}}.', {
      points,
      left,
    });
  if (move.keep.length === 0) {
    return action === 'bank'
      ? t('Best is to bank {points, number}.', { points })
      : t('Best is to roll {left, plural, one {# die} other {# dice}}.', { left });
  }
  const keep = nameKeep(move);
  return action === 'bank'
    ? t('Best is to keep {keep} and bank {points, number}.', { keep, points })
    : t('Best is to keep {keep} and roll {left, plural, one {# die} other {# dice}}.', { keep, left });
}

/** What a figure in points counts beside the turn's own points. Null if it counts nothing else. */
export function explainFigures({ considers, zilchValue, moves }: Advice): string | null {
  if (moves.length === 0) return null;
  const hasBank = moves.some(({ action }) => action === 'bank');
  const [meld, penalty] = (['meld', 'penalty'] as const).map((it) => hasBank && considers.includes(it));
  const extra = -zilchValue;
  const notes = [
    meld &&
      penalty &&
      t('A bank counts {extra, number} extra, for making the meld and staying clear of the penalty.', { extra }),
    meld && !penalty && t('A bank counts {extra, number} extra, for making the meld.', { extra }),
    !meld && penalty && t('A bank counts {extra, number} extra, for staying clear of the penalty.', { extra }),
    considers.includes('pace') &&
      t('The aim is the fewest turns to the target, so a turn saved counts as its average points.'),
    considers.includes('handOver') && t('A bank counts less for what it offers the next player.'),
  ];
  return joinSentences(notes) || null;
}

function explainNoMove({ outcome }: Advice): string {
  if (outcome === 'overshoot') return t('Every keep would overshoot the target, so that roll is a zilch.');
  return outcome === 'instantWin'
    ? t('That roll wins the game at once.')
    : t('That roll is a zilch, so there is no move.');
}

/** One sentence on why the best move beats `other`, which is by default the natural alternative. */
export function explainAdvice(advice: Advice, other: RankedMove | undefined = alternativeOf(advice)): string {
  const [best] = advice.moves;
  if (!best) return explainNoMove(advice);
  if (other) return explainReason(reasonFor(advice, other), best, other);
  if (best.action === 'bank') return t('{points, number} hits the target exactly.', { points: best.turn });
  if (advice.bar === 'confirm') return t('Rolling on is the only move: this turn has yet to be proved.');
  if (advice.bar === 'bankDice') return t('Rolling on is the only move: too many dice are left to bank.');
  if (advice.bar === 'bankStep')
    return t('Rolling on is the only move: {turn, number} is not round enough to bank.', best);
  return best.turn === 0
    ? t('A turn begins with a roll, so there is no choice yet.')
    : t('Rolling on is the only move: this turn cannot be banked yet.');
}

export function opalEstimatesNote(): string {
  return t('This game is slow to solve exactly, so Opal plays by the estimate.');
}
