import type { OwnDie, Rules } from '@zilch-dice/engine';
import type { Card } from '@zilch-dice/engine/analysis';
import { describeFirstPlayer } from '@zilch-dice/engine/coach';
import { isFair } from '@zilch-dice/engine/rules';
import { cardText, describeRules } from '@zilch-dice/engine/text';
import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { askSolver } from '../../data/solver/client.js';
import { asInStock } from '../../data/storage/my-dice.js';
import { DiceField } from '../../forms/dice-picker.js';
import type { RouteProps } from '../../platform/router.js';
import { Button } from '../../ui/buttons.js';
import { DataGrid } from '../../ui/data-grid.js';
import { DiceRow } from '../../ui/die.js';
import { Page } from '../../ui/page.js';
import { Solved } from '../../ui/solved.js';
import { useDraft } from '../../ui/use-draft.js';
import { useRules } from './rules-source.js';
import '../../table/rules-help.css';
import './card.css';

function CardView({ card }: { card: Card }): VNode {
  const { headings, rows, notes } = cardText(card);
  return (
    <>
      <div class="card-rows" style={{ '--rows': rows.length }}>
        <DataGrid label={t('When to bank')} headings={headings} rows={rows} />
      </div>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </>
  );
}

/** Null where there is no exact answer, or only a slow one. */
function firstPlayerWins(rules: Rules): Promise<number | null> {
  return askSolver(async (solver) =>
    (await solver.howOpalPlays(rules, 2)) === 'exact' ? (await solver.solution(rules)).firstPlayerWins : null,
  );
}

export function CardScreen({ id: source }: RouteProps): VNode | null {
  const [rules, menu, usual] = useRules(source);
  const [chosen, setChosen] = useDraft<readonly OwnDie[] | null>('dice', () => null);
  const dice = chosen ? asInStock(chosen) : (usual ?? []);
  if (!rules) return null;
  const isOwn = !dice.every(isFair);
  const diceField = <DiceField label={t('For these dice')} dice={dice} rules={rules} onChange={setChosen} />;
  return (
    <Page title={t('Bank or roll?')}>
      {menu}
      {isOwn && diceField}
      <section
        key={JSON.stringify([rules, dice])}
        class={isOwn ? 'card stack banking-card by-dice' : 'card stack banking-card by-count'}
      >
        <header class="felt card-head">
          <DiceRow dice={[1, 5]} />
          <h2>{describeRules(rules)}</h2>
        </header>
        <Solved label={t('Solving these rules')} ask={() => askSolver((solver) => solver.card(rules, dice))}>
          {(card) => (
            <>
              <CardView card={card} />
              <Solved
                label={t('Solving a whole game for two')}
                ask={async () => (card.hands ? null : firstPlayerWins(rules))}
              >
                {(chance) => chance !== null && <p>{describeFirstPlayer(chance)}</p>}
              </Solved>
            </>
          )}
        </Solved>
      </section>
      {!isOwn && diceField}
      <div class="buttons">
        <a class="button" href={`#/help/${source}`}>
          {t('How these rules score')}
        </a>
        <Button tone="safe" onClick={() => print()}>
          {t('Print the card')}
        </Button>
      </div>
    </Page>
  );
}
