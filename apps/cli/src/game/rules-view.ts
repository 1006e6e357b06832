import type { Rules } from '@zilch-dice/engine';
import { rulesHelp } from '@zilch-dice/engine/text';
import { heading, paragraph, table } from '../terminal/layout.js';

export function rulesLines(rules: Rules): string[] {
  const { turn, ending, counts, faces, patterns } = rulesHelp(rules);
  const patternRows = patterns.map(({ name, example, points }) => [name, example.join(' '), points]);
  return [
    ...heading(`How to play: ${rules.name}`),
    ...turn.flatMap((step, index) => paragraph(step, `  ${index + 1}. `)),
    '',
    ...paragraph(ending, '  '),
    ...heading('Scoring'),
    ...table([['Face', ...counts], ...faces.map(({ face, points }) => [`${face}s`, ...points])]),
    ...(patterns.length > 0 ? ['', ...table([['Pattern', 'Example', 'Points'], ...patternRows], 'll')] : []),
  ];
}
