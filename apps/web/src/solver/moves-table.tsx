import type { Advice, Move } from '@zilch-dice/engine/analysis';
import { capitalise, describeMove, describeObjective, explainFigures, formatMoveValue } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { DataTable } from '../ui/data-table.js';

/** Every move, best first. `played` is marked as the user's. */
export function MovesTable({ advice, played }: { advice: Advice; played?: Move }): VNode | null {
  if (advice.moves.length === 0) return null;
  const rows = advice.moves.map((move, index) => {
    const cells = [
      `${capitalise(describeMove(move))}${played && describeMove(move) === describeMove(played) ? ' (yours)' : ''}`,
      formatMoveValue(move, advice),
    ];
    return index === 0 ? [<b key="best">★ {cells[0]}</b>, <b key="value">{cells[1]}</b>] : cells;
  });
  const note = explainFigures(advice);
  return (
    <>
      <DataTable label="Moves, best first" headings={['Move', describeObjective(advice)]} rows={rows} />
      {note && <small>{note}</small>}
    </>
  );
}
