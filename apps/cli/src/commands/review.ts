import { type Review, Reviewer, solverFor } from '@zilch-dice/engine/analysis';
import {
  describeGraph,
  describeMistake,
  describeMistakeCount,
  describeUnreviewed,
  explainReview,
  formatCost,
  formatPercent,
  formatPoints,
  reviewFigures,
} from '@zilch-dice/engine/text';
import { UsageError } from '../errors.js';
import { latestGame, openGame } from '../storage/saved-games.js';
import { barChart, heading, paragraph, table } from '../terminal/layout.js';
import { report, style } from '../terminal/output.js';
import { withProgress } from '../terminal/progress.js';

function graphLines(review: Review): string[] {
  const { objective, players, moments } = review;
  const isWin = objective === 'win';
  // With two players, one's chance to win is the other's chance to lose.
  const shown = isWin && players.length === 2 ? players.slice(0, 1) : players;
  const all = moments.flatMap(({ values }) => values);
  const [least, most] = isWin ? [0, 1] : [all.reduce((a, b) => Math.min(a, b)), all.reduce((a, b) => Math.max(a, b))];
  return [
    ...heading(describeGraph(review)),
    ...shown.flatMap(({ name }, seat) => [
      `  ${name}`,
      ...barChart(
        moments.map(({ values }) => values[seat] ?? 0),
        least,
        most,
        shown.length === 1 ? 8 : 4,
        isWin ? formatPercent : formatPoints,
      ),
    ]),
  ];
}

function accountLines(review: Review): string[] {
  const figures = reviewFigures(review);
  const rows = review.players.map(({ name }, seat) => [name, ...figures.map(({ cells }) => cells[seat] ?? '')]);
  return [
    ...heading('Luck and skill'),
    ...table([['Player', ...figures.map((figure) => figure.heading)], ...rows]),
    '',
    ...paragraph(explainReview(review), '  ').map(style.dim),
  ];
}

function mistakeLines(review: Review): string[] {
  const { mistakes, players, objective } = review;
  const unreviewed = describeUnreviewed(review);
  return [
    ...heading(describeMistakeCount(review)),
    ...mistakes.flatMap((mistake) => {
      const { did, better } = describeMistake(mistake);
      const cost = style.yellow(`cost ${formatCost(mistake.cost, objective)}`);
      return [`  Round ${mistake.round}, ${players[mistake.seat]?.name}: ${cost}`, `    ${did}`, `    ${better}`];
    }),
    ...(unreviewed ? [`  ${unreviewed}`] : []),
  ];
}

export async function run(_options: object, [path]: string[]): Promise<void> {
  const saved = path === undefined ? await latestGame(() => true) : await openGame(path);
  if (!saved) throw new UsageError('There is no saved game to review.');
  const { game } = saved;
  await withProgress('Solving', solverFor(game.rules, game.players.length));
  const reviewer = new Reviewer(game);
  await withProgress('Reviewing', reviewer);
  const review = reviewer.finish();
  const { mistakes: _, ...json } = review;
  report(json, () => [...graphLines(review), ...accountLines(review), ...mistakeLines(review)]);
}
