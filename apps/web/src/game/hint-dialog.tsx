import type { Advice } from '@zilch-dice/engine/analysis';
import { capitalise, describeMove, describeObjective, explainAdvice, formatValue } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Solved } from '../solver/solved.js';
import { Key } from '../ui/action-button.js';
import { DataTable } from '../ui/data-table.js';
import type { Session } from './session.js';

export function HintDialog({ session, onClose }: { session: Session; onClose: () => void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card stack" aria-label="Hint" closedby="any" onClose={onClose}>
      <h2>Hint</h2>
      <div class="stack" aria-live="polite">
        <Solved label="Solving these rules" ask={(solver) => solver.hint(session.game.rules, session.game.snapshot())}>
          {(advice) => <Moves advice={advice} />}
        </Solved>
      </div>
      <button type="button" class="button" aria-keyshortcuts="H" onClick={() => dialog.current?.close()}>
        Close <Key name="H" />
      </button>
    </dialog>
  );
}

function Moves({ advice }: { advice: Advice }): VNode {
  const rows = advice.moves.map((move, index) => {
    const cells = [capitalise(describeMove(move)), formatValue(move.value, advice.objective)];
    return index === 0 ? [<b key="best">★ {cells[0]}</b>, <b key="value">{cells[1]}</b>] : cells;
  });
  return (
    <>
      <p>{explainAdvice(advice)}</p>
      <DataTable label="Moves, best first" headings={['Move', describeObjective(advice)]} rows={rows} />
    </>
  );
}
