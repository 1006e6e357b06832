import type { Advice } from '@zilch-dice/engine/analysis';
import { capitalise, describeMove, describeObjective, explainAdvice, formatValue } from '@zilch-dice/engine/text';
import { paragraph, table } from '../terminal/layout.js';
import { style } from '../terminal/output.js';

export function adviceLines(advice: Advice): string[] {
  const why = paragraph(explainAdvice(advice), '  ');
  if (advice.moves.length === 0) return why;
  const rows = advice.moves.map((move, index) =>
    [capitalise(describeMove(move)), formatValue(move.value, advice.objective)].map(index === 0 ? style.green : String),
  );
  return [...table([['Move', describeObjective(advice)], ...rows]), ...why];
}
