import { cardTable, describeFirstPlayer, describeRules } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { RulesSelect } from '../rules/rules-select.js';
import { Solved } from '../solver/solved.js';
import { rulesInForce } from '../state/games.js';
import { DataTable } from '../ui/data-table.js';
import { Page } from '../ui/page.js';

export function CardScreen({ gameId }: { gameId: string }): VNode {
  const [rules, setRules] = useState(() => rulesInForce(gameId));
  return (
    <Page title="Bank or roll?">
      {!gameId && <RulesSelect label="Rules" rules={rules} onChange={setRules} />}
      <section key={JSON.stringify(rules)} class="card stack banking-card">
        <h2>{describeRules(rules)}</h2>
        <Solved label="Solving these rules" ask={(solver) => solver.card(rules)}>
          {(card) => {
            const { headings, rows, note } = cardTable(card);
            return (
              <>
                <DataTable label="When to bank" headings={headings} rows={rows} />
                <p>{note}</p>
                <Solved label="Solving a whole game for two" ask={(solver) => solver.firstPlayerWins(rules)}>
                  {(chance) => chance !== null && <p>{describeFirstPlayer(chance)}</p>}
                </Solved>
              </>
            );
          }}
        </Solved>
      </section>
      <button type="button" class="button" onClick={() => print()}>
        Print the card
      </button>
    </Page>
  );
}
