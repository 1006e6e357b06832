import type { Review } from '@zilch-dice/engine/analysis';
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
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Solved } from '../solver/solved.js';
import { gameText } from '../state/games.js';
import { DataTable } from '../ui/data-table.js';
import { LineChart } from '../ui/line-chart.js';
import { Page, ProblemPage } from '../ui/page.js';
import { describeMoment, MomentView } from './moment-view.js';

const MISTAKES_SHOWN = 50;

export function ReviewScreen({ id }: { id: string }): VNode {
  const text = gameText(id);
  if (text === null) return <ProblemPage title="Cannot review this game" problem="It is not in this browser." />;
  return (
    <Page title="Review" subtitle="Luck or skill?" layout="wide" parent={`game/${id}`}>
      <Solved label="Reviewing the game" ask={(solver) => solver.review(text)}>
        {(review) => <ReviewView review={review} />}
      </Solved>
    </Page>
  );
}

function ReviewView({ review }: { review: Review }): VNode {
  const { objective, players, moments } = review;
  const mistakes = useMemo(() => review.mistakes.toSorted((a, b) => b.cost - a.cost), [review]);
  const series = useMemo(
    () => players.map(({ name }, seat) => ({ name, values: moments.map(({ values }) => values[seat] ?? 0) })),
    [review],
  );
  const [at, setAt] = useState(mistakes[0]?.moment ?? moments.length - 1);
  const [shown, setShown] = useState(MISTAKES_SHOWN);
  const unreviewed = describeUnreviewed(review);
  const isWin = objective === 'win';
  const showMistake = (moment: number): void => {
    setAt(moment);
    document.querySelector('.moment')?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <div class="columns">
      <section class="card stack">
        <LineChart
          label={describeGraph(review)}
          series={series}
          range={isWin ? [0, 1] : undefined}
          format={isWin ? formatPercent : formatPoints}
          ends={['Start', `Round ${moments.at(-1)?.round}`]}
          flags={mistakes.map(({ moment, seat }) => ({ at: moment, seat }))}
          cursor={{ at, label: describeMoment(review, at), onMove: setAt }}
        />
        <MomentView review={review} at={at} onMove={setAt} />
      </section>
      <div class="stack">
        <section class="card stack">
          <h2>Luck and skill</h2>
          <DataTable
            label="Luck and skill by player"
            headings={['Player', ...players.map(({ name }) => name)]}
            rows={reviewFigures(review).map(({ heading, cells }) => [heading, ...cells])}
          />
          <small>{explainReview(review)}</small>
        </section>
        <section class="card stack">
          <h2>{describeMistakeCount(review)}</h2>
          {unreviewed && <p>{unreviewed}</p>}
          <ol class="mistakes">
            {mistakes.slice(0, shown).map((mistake) => (
              <li key={mistake.moment}>
                <button type="button" aria-current={mistake.moment === at} onClick={() => showMistake(mistake.moment)}>
                  <strong>
                    Round {mistake.round}, {players[mistake.seat]?.name}
                  </strong>{' '}
                  <b class="cost">cost {formatCost(mistake.cost, objective)}</b>{' '}
                  <small>{Object.values(describeMistake(mistake)).join(' ')}</small>
                </button>
              </li>
            ))}
          </ol>
          {mistakes.length > shown && (
            <button type="button" class="button" onClick={() => setShown(mistakes.length)}>
              Show the smaller ones
            </button>
          )}
        </section>
      </div>
    </div>
  );
}
