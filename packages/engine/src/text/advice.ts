import type { Advice, Card, Move, ObjectiveKind, Review, ReviewedDecision } from '../analysis/index.js';
import { countDice, counted, formatAverage, formatPercent, formatPoints } from './format.js';

/** What an answer maximises, and whether it is exact. */
export function describeObjective({ objective, exact }: Pick<Advice, 'objective' | 'exact'>): string {
  if (objective === 'points') return 'Expected points, exact';
  return exact ? 'Chance to win, exact' : 'Chance to win, an estimate';
}

export function formatValue(value: number, objective: ObjectiveKind): string {
  return objective === 'win' ? formatPercent(value, 1) : formatPoints(value);
}

/** A gain or a loss, with its sign. */
export function formatChange(change: number, objective: ObjectiveKind): string {
  const size = objective === 'win' ? `${Math.abs(change * 100).toFixed(1)}%` : formatPoints(Math.abs(change));
  return /[1-9]/.test(size) ? `${change < 0 ? '-' : '+'}${size}` : size;
}

/** What a mistake gave up. */
export function formatCost(cost: number, objective: ObjectiveKind): string {
  if (objective === 'win') return formatPercent(cost, 1);
  return Math.round(cost) === 0 ? '<1 point' : counted(Math.round(cost), 'point');
}

/** A lone face gets its article, or "keep 5" would read as five dice. */
function nameKeep(keep: readonly number[]): string {
  return keep.length === 1 ? `the ${keep[0]}` : keep.join(' ');
}

/** "keep 1 5, roll 4 dice", or "bank 350". */
export function describeMove({ keep, action, turn, left }: Move): string {
  const then = action === 'bank' ? `bank ${formatPoints(turn)}` : `roll ${countDice(left)}`;
  return keep.length === 0 ? then : `keep ${nameKeep(keep)}, ${then}`;
}

/** One sentence on why the best move is best. */
export function explainAdvice({ moves, objective, exact }: Advice): string {
  const [best, second] = moves;
  if (!best) return 'That roll is a zilch, so there is no move.';
  if (best.turn === 0) return 'A turn begins with a roll, so there is no choice yet.';
  if (!second) return 'Rolling on is the only move: the turn is too small to bank.';
  const versus = (other: Move): string => {
    const [mine, theirs] = [formatValue(best.value, objective), formatValue(other.value, objective)];
    if (mine === theirs) return 'though only just';
    return `${objective === 'win' ? `winning ${mine}` : `averaging ${mine}`} against ${theirs}`;
  };
  const [points, dice, risk] = [formatPoints(best.turn), countDice(best.left), formatPercent(best.zilchChance)];
  const sameKeep = moves.find((move) => move !== best && String(move.keep) === String(best.keep));
  const richest = moves.reduce((most, move) => (move.turn > most.turn ? move : most));

  if (best.action === 'bank' && objective === 'win' && exact && best.value === 1)
    return `Banking ${points} makes the win certain.`;
  if (richest !== best) {
    const plan = best.action === 'bank' ? `stop at ${points}` : `roll ${dice} (${risk} zilch)`;
    const given = formatPoints(richest.turn - best.turn);
    return `Leaving ${given} on the table to ${plan} beats keeping ${nameKeep(richest.keep)}, ${versus(richest)}.`;
  }
  if (!sameKeep) return `The turn is too small to bank, and the highest keep does best, ${versus(second)}.`;
  if (best.zilchChance === 0) {
    if (best.action === 'bank') return `More points would not help here, so bank ${points}.`;
    return `A roll of ${dice} cannot zilch under these rules, so rolling on risks nothing.`;
  }
  if (best.action === 'bank')
    return `${points} is too much to stake on the ${risk} chance of a zilch, so banking is better, ${versus(sameKeep)}.`;
  if (objective === 'win' && sameKeep.value === 0) return 'Banking now leaves no real chance to win, so roll.';
  return `Rolling ${dice} adds enough to be worth the ${risk} risk to ${points}, ${versus(sameKeep)}.`;
}

/** What the columns of a review mean. */
export function explainReview({ objective, exact, players }: Review): string {
  const start = objective === 'points' ? 'Start is what best play averages over the same turns. ' : '';
  const drift = !exact && players.length === 2 ? ' It also takes up small revisions of the estimate.' : '';
  const others = objective === 'win' ? " Others is what everyone else's turns did to them." : '';
  return `${start}Luck is what a player's rolls gained over the average roll.${drift} Mistakes are what their moves gave up against the best ones.${others} A player's figures add up to their result.`;
}

export interface ReviewFigure {
  readonly heading: string;
  /** By seat. */
  readonly cells: readonly string[];
}

/** The sum that leads from each player's start to their result. Terms that cannot apply are left out. */
export function reviewFigures({ objective, players, moments }: Review): ReviewFigure[] {
  const change = (heading: string, of: (player: Review['players'][number]) => number): ReviewFigure => ({
    heading,
    cells: players.map((player) => formatChange(of(player), objective)),
  });
  const value = (heading: string, key: 'start' | 'end'): ReviewFigure => ({
    heading,
    cells: players.map((player) => formatValue(Math.round(player[key] * 1e9) / 1e9, objective)),
  });
  return [
    value('Start', 'start'),
    change('Luck', (player) => player.luck),
    change('Mistakes', (player) => -player.cost),
    ...(moments.some(({ type }) => type === 'result') ? [change('Not reviewed', (player) => player.unreviewed)] : []),
    ...(objective === 'win' ? [change('Others', (player) => player.others)] : []),
    value('Result', 'end'),
  ];
}

export interface CardTable {
  readonly headings: readonly string[];
  /** From six dice down to one. */
  readonly rows: readonly (readonly string[])[];
  readonly note: string;
}

export function cardTable({ bankAt, beforeMeld, afterZilches, zilchChances, pointsPerTurn }: Card): CardTable {
  const columns = [
    { heading: 'Bank at', bankAt },
    ...(beforeMeld ? [{ heading: 'Before meld', bankAt: beforeMeld }] : []),
    ...afterZilches.map(({ zilches, bankAt }) => ({
      heading: `After ${counted(zilches, 'zilch', 'zilches')}`,
      bankAt,
    })),
  ];
  const rows = zilchChances.map((chance, index) => [
    String(index + 1),
    formatPercent(chance),
    ...columns.map(({ bankAt }) => (bankAt[index] === null ? 'never' : formatPoints(bankAt[index] ?? 0))),
  ]);
  return {
    headings: ['Dice left', 'Risk', ...columns.map(({ heading }) => heading)],
    rows: rows.reverse(),
    note: `Risk is the chance of a zilch. Bank once the turn has this many points; with fewer, roll. The card is exact, and maximises points per turn: best play averages ${formatAverage(pointsPerTurn)}. Near the end of a game, the score matters more than the card.`,
  };
}

export function describeFirstPlayer(chance: number | null): string {
  if (chance === null) {
    return "The first player's chance is not solved exactly for these rules. That takes an ending of up to 20 rounds or 20,000 points, no penalty, and no huge scores.";
  }
  return `In a game for two, both playing perfectly, the first player wins ${formatPercent(chance, 2)} of the time (exact).`;
}

export function describeMistakeCount({ mistakes, decisions }: Review): string {
  if (decisions.length === 0) return 'No decisions to judge';
  return `${counted(mistakes.length, 'mistake')} in ${counted(decisions.length, 'decision')}`;
}

/** Null if every turn was reviewed. */
export function describeUnreviewed({ moments }: Review): string | null {
  const turns = moments.filter(({ type }) => type === 'result').length;
  return turns === 0 ? null : `Not reviewed: ${counted(turns, 'turn')} entered only as a total.`;
}

export function describeMistake({ dice, played, best }: ReviewedDecision): { did: string; better: string } {
  return {
    did: `Rolled ${dice.join(' ')}, and chose to ${describeMove(played)}.`,
    better: `Better: ${describeMove(best)}.`,
  };
}

/** What a review's graph shows. */
export function describeGraph({ objective, exact }: Review): string {
  return objective === 'points' ? 'Expected final points, exact' : describeObjective({ objective, exact });
}
