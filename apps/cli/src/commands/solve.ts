import { bankingCard, solverFor } from '@zilch-dice/engine/analysis';
import { cardTable, describeFirstPlayer, describeRules } from '@zilch-dice/engine/text';
import { type RuleOptions, readRules } from '../options.js';
import { heading, paragraph, table } from '../terminal/layout.js';
import { report } from '../terminal/output.js';
import { withProgress } from '../terminal/progress.js';

export async function run(options: RuleOptions): Promise<void> {
  const rules = await readRules(options);
  const card = bankingCard(rules);
  const solver = solverFor(rules, 2);
  await withProgress('Solving', solver);
  const { firstPlayerWins } = solver;
  const { headings, rows, note } = cardTable(card);
  report({ ...card, firstPlayerWins }, () => [
    ...heading(`Bank or roll: ${describeRules(rules)}`),
    ...table([headings, ...rows], 'r'),
    '',
    ...paragraph(note, '  '),
    '',
    ...paragraph(describeFirstPlayer(firstPlayerWins), '  '),
  ]);
}
