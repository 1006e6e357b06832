import type { Card, Thresholds } from '../analysis/index.js';
import { countDice, counted, formatAverage, formatPercent, formatPoints } from './format.js';

export interface CardText {
  /** "Dice left", and then from a full hand down to one die. */
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly notes: readonly string[];
}

/** Runs of zilches with the same thresholds share a row. */
function bankRows(label: string, byRun: readonly Thresholds[]): [label: string, Thresholds][] {
  const starts = [...byRun.keys()].filter((run) => run === 0 || String(byRun[run]) !== String(byRun[run - 1]));
  return starts.map((from, index) => {
    const to = (starts[index + 1] ?? byRun.length) - 1;
    const runs = from === to ? counted(from, 'zilch', 'zilches') : `${from}–${to} zilches`;
    return [starts.length === 1 || to === 0 ? label : `${label}, ${runs}`, byRun[from] ?? []];
  });
}

export function cardText(card: Card): CardText {
  const { zilchChances, pointsPerTurn, keeps, takeOverAt } = card;
  const runs = [card, ...card.afterZilches];
  const thresholds: [string, Thresholds][] = [
    ...bankRows(
      'Bank at',
      runs.map(({ bankAt }) => bankAt),
    ),
    ...(card.beforeMeld
      ? bankRows(
          'Not melded',
          runs.map(({ beforeMeld }) => beforeMeld ?? []),
        )
      : []),
  ];
  if (takeOverAt) thresholds.push(['Take over at', takeOverAt]);
  const row = (label: string, cells: readonly string[]): string[] => [label, ...cells.toReversed()];
  const rows = [
    row(
      'Risk',
      zilchChances.map((chance) => formatPercent(chance)),
    ),
    ...thresholds.map(([label, least]) =>
      row(
        label,
        least.map((points) => (points === null ? 'never' : formatPoints(points))),
      ),
    ),
    ...(keeps
      ? [
          row(
            'Keep bonus',
            keeps.bonuses.map((bonus) => `+${formatPoints(bonus)}`),
          ),
        ]
      : []),
  ];
  const notes = [
    `Risk is the chance of a zilch. Bank once the turn has the points shown for the dice left, and with fewer, roll.${card.afterZilches.length > 0 ? ' Zilches are those in a row just before this turn.' : ''}`,
    keeps && describeKeeps(card),
    takeOverAt && 'Take over a bank of at least the points shown for the dice that it left.',
    takeOverAt
      ? 'The card is an estimate for two players, and counts what a bank offers the next.'
      : `The card is exact, and maximises points per turn: best play averages ${formatAverage(pointsPerTurn)}.`,
    'Near the end of a game, the score matters more than the card.',
  ];
  const headings = row(
    'Dice left',
    zilchChances.map((_, index) => String(index + 1)),
  );
  return { headings, rows, notes: notes.filter((note) => typeof note === 'string') };
}

function describeKeeps({ keeps, zilchChances: { length: hand }, bankAt, takeOverAt }: Card): string {
  const bonus = keeps?.bonuses[hand - 2] ?? 0;
  const rule =
    'Which dice to keep: take the keep with the most points, counting the bonus for the dice that it leaves if you would roll them.';
  const example =
    (bankAt[hand - 2] ?? Number.POSITIVE_INFINITY) > 100
      ? ` So 100 points with ${countDice(hand - 1)} left counts as ${formatPoints(100 + bonus)}.`
      : '';
  const cost = counted(Math.max(1, Math.ceil(keeps?.cost ?? 0)), 'point');
  return `${rule}${example}${takeOverAt ? '' : ` That is within ${cost} a turn of best play.`}`;
}

export function describeFirstPlayer(chance: number | null): string {
  if (chance === null) {
    return "The first player's chance is not solved exactly for these rules. That takes an ending of up to 20 rounds or 20,000 points, no penalty, no piggybacking and no huge scores.";
  }
  return `In a game for two, both playing perfectly, the first player wins ${formatPercent(chance, 2)} of the time (exact).`;
}
