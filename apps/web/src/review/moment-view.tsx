import type { Review } from '@zilch-dice/engine/analysis';
import { describeMove, formatChange, formatCost, formatPoints, formatValue } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { DataTable } from '../ui/data-table.js';
import { DiceRow } from '../ui/die.js';

export function describeMoment({ moments, decisions, mistakes, players, objective }: Review, at: number): string {
  const moment = moments[at];
  if (!moment || moment.type === 'start') return 'The start of the game.';
  const name = players[moment.seat]?.name;
  if (moment.type === 'result') return `${name}'s turn was entered only as a total, and is not reviewed.`;
  const decision = decisions.find((it) => it.moment === at);
  if (!decision) {
    const holding = moment.turn > 0 ? `, holding ${formatPoints(moment.turn)}` : '';
    return `${name} rolled ${moment.dice.join(' ') || 'a zilch'}${holding}. Luck: ${formatChange(moment.change, objective)}.`;
  }
  const chose = `${name} chose to ${describeMove(decision.played)}`;
  if (!mistakes.some((it) => it.moment === at)) return `${chose}: the best move.`;
  return `${chose}, which cost ${formatCost(decision.cost, objective)}. Better: ${describeMove(decision.best)}.`;
}

/** The position at one point of the graph. */
export function MomentView({
  review,
  at,
  onMove,
}: {
  review: Review;
  at: number;
  onMove: (at: number) => void;
}): VNode | null {
  const { moments, players, objective } = review;
  const moment = moments[at];
  if (!moment) return null;
  const rows = players.map(({ name }, seat) => [
    name,
    formatPoints(moment.totals[seat] ?? 0),
    formatValue(moment.values[seat] ?? 0, objective),
  ]);
  return (
    <section class="moment stack" aria-label="Position">
      <div class="felt">
        <div class="stepper">
          <button
            type="button"
            class="icon"
            aria-label="Earlier"
            aria-keyshortcuts="ArrowLeft"
            onClick={() => onMove(Math.max(0, at - 1))}
          >
            ‹
          </button>
          <h2>Round {moment.round}</h2>
          <button
            type="button"
            class="icon"
            aria-label="Later"
            aria-keyshortcuts="ArrowRight"
            onClick={() => onMove(Math.min(moments.length - 1, at + 1))}
          >
            ›
          </button>
        </div>
        <div class="moment-dice">{moment.dice.length > 0 && <DiceRow dice={moment.dice} />}</div>
        <p aria-live="polite">{describeMoment(review, at)}</p>
      </div>
      <DataTable
        label="Scores at this point"
        headings={['Player', 'Before this turn', objective === 'win' ? 'Chance' : 'Expected']}
        rows={rows}
      />
    </section>
  );
}
