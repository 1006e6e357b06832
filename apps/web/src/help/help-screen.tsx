import { describeRules, rulesHelp, WAR_HELP } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { RulesSelect } from '../rules/rules-select.js';
import { rulesInForce } from '../state/games.js';
import { DataTable } from '../ui/data-table.js';
import { DiceRow } from '../ui/die.js';
import { Page } from '../ui/page.js';

const KEYS = [
  ['R, B', 'Roll, bank'],
  ['1 to 6', 'Choose a die, or enter a real one'],
  ['A', 'Choose the highest keep'],
  ['Y, N', 'Another round, or finish'],
  ['S', "Skip the computers' pauses"],
  ['H', 'Hint'],
  ['P, Z, U', 'With real dice: points, zilch, undo'],
  ['C, L, ?', 'Score sheet, log, rules'],
];

export function HelpScreen({ gameId }: { gameId: string }): VNode {
  const [rules, setRules] = useState(() => rulesInForce(gameId));
  const { turn, ending, counts, faces, patterns } = rulesHelp(rules);
  return (
    <Page title="How to play" subtitle={describeRules(rules)} parent={gameId && `game/${gameId}`}>
      {!gameId && <RulesSelect label="Rules" rules={rules} onChange={setRules} />}
      <section class="card stack">
        <h2>A turn</h2>
        <ol class="steps">
          {turn.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <p>{ending}</p>
      </section>
      <section class="card stack">
        <h2>Scoring</h2>
        <DataTable
          label="Points for dice of one face"
          headings={['Face', ...counts]}
          rows={faces.map(({ face, points }) => [<DiceRow key={face} dice={[face]} />, ...points])}
        />
        <ul class="patterns">
          {patterns.map(({ name, example, points }) => (
            <li key={name}>
              <span>{name}</span> <DiceRow dice={example} /> <b>{points}</b>
            </li>
          ))}
        </ul>
        <a href={`#/card/${gameId}`}>When should I bank?</a>
      </section>
      <section class="card stack">
        <h2>Dice War</h2>
        <p>{WAR_HELP}</p>
      </section>
      <section class="card stack">
        <h2>Keyboard</h2>
        <DataTable label="Shortcuts" headings={['Key', 'Does']} rows={KEYS} />
      </section>
    </Page>
  );
}
