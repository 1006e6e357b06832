import type { Rules } from '@zilch-dice/engine';
import { describeRung } from '@zilch-dice/engine/coach';
import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { askSolver } from '../data/solver/client.js';
import { useAsync } from '../ui/use-async.js';
import { useHasLasted } from '../ui/use-has-lasted.js';

/** The computers are measured only for somebody who stays to look. */
const LOOK_MS = 300;

/** Where an accuracy stands among the computers' under the same rules. It is empty until they have been measured. */
export function Rung({ accuracy, rules, hasRival }: { accuracy: number; rules: Rules; hasRival: boolean }): VNode {
  const isWanted = useHasLasted(true, LOOK_MS);
  const measured = useAsync(
    async () => (isWanted ? askSolver((solver) => solver.yardsticks(rules, hasRival)) : null),
    [isWanted],
  );
  return (
    <small>{measured?.value && t('{rung}, on a usual day', { rung: describeRung(accuracy, measured.value) })}</small>
  );
}
