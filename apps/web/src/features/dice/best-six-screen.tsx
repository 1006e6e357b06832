import type { OwnDice, OwnDie, Rules } from '@zilch-dice/engine';
import type { BestSets, RankedSet } from '@zilch-dice/engine/analysis';
import type { Matchup } from '@zilch-dice/engine/coach';
import { isPerson } from '@zilch-dice/engine/play';
import { formatDice } from '@zilch-dice/engine/rules';
import { describeDice, describeRules, formatPercent, formatPoints } from '@zilch-dice/engine/text';
import { explainBestSets, joinSentences, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { askSolver } from '../../data/solver/client.js';
import { ownedDice } from '../../data/storage/my-dice.js';
import { changeDice, changeSetUp, setUpFor } from '../../data/storage/set-ups.js';
import { DiceField } from '../../forms/dice-picker.js';
import { GameFields } from '../../forms/game-fields.js';
import { go } from '../../platform/router.js';
import { readSession, writeSession } from '../../platform/tab-storage.js';
import { Button } from '../../ui/buttons.js';
import { SetPortrait } from '../../ui/own-dice.js';
import { Page } from '../../ui/page.js';
import { Progress, Solved } from '../../ui/solved.js';
import { useAsync } from '../../ui/use-async.js';
import './dice.css';

/** The latest answer is kept in the tab, so that coming back to it starts no second search. */
async function search(rules: Rules, own: readonly OwnDie[], key: string): Promise<BestSets | null> {
  const kept = readSession<{ key: string; found: BestSets }>('best six');
  if (kept?.key === key) return kept.found;
  const found = await askSolver((solver) => solver.bestSets(rules, own));
  if (found) writeSession('best six', { key, found });
  return found;
}

/** It shares its rules and the rival's dice with the companion, since they are for the same game. */
export function BestSixScreen(): VNode {
  const [{ rules, seats }, own] = [setUpFor('companion'), ownedDice()];
  const [key, rivals] = [`${JSON.stringify(rules)} ${formatDice(own)}`, seats[1]?.dice ?? []];
  return (
    <Page title={rules.dice === 5 ? t('The best five') : t('The best six')} parent="dice">
      <section class="card stack">
        <details>
          <summary>{describeRules(rules)}</summary>
          <div class="stack">
            <GameFields purpose="companion" />
          </div>
        </details>
        <DiceField
          label={t('Against these dice')}
          dice={rivals}
          rules={rules}
          onChange={(dice) => changeDice('companion', 1, dice)}
        />
      </section>
      {own.length === 0 ? (
        <a class="button" href="#/dice">
          {t('First say which dice you have')}
        </a>
      ) : (
        <Solved key={key} label={t('Trying sets of your dice')} ask={() => search(rules, own, key)}>
          {(found) => found && <Ranking found={found} rules={rules} rivals={rivals} />}
        </Solved>
      )}
    </Page>
  );
}

interface Against {
  readonly rules: Rules;
  readonly rivals: readonly OwnDie[];
}

function Ranking({ found, ...against }: Against & { found: BestSets }): VNode {
  const [worth, search] = explainBestSets(found, against.rules);
  return (
    <>
      <p class="faint">{search}</p>
      <ol class="ranked-sets" aria-label={t('Sets, best first')}>
        {found.sets.map((set, at) => (
          <SetCard key={at} set={set} isBest={at === 0} {...against} />
        ))}
      </ol>
      <small>{joinSentences([worth, t('With ordinary dice that is {ordinary, number}.', found)])}</small>
    </>
  );
}

function SetCard({
  set: { dice, points },
  isBest,
  rules,
  rivals,
}: Against & { set: RankedSet; isBest: boolean }): VNode {
  const [askedFor, setAskedFor] = useState<string | null>(null);
  const rivalsKey = formatDice(rivals);
  const takeToCompanion = (): void => {
    changeDice('companion', 0, dice);
    go('companion');
  };
  const play = (): void => {
    const { seats } = setUpFor('play');
    const own = Math.max(0, seats.findIndex(isPerson));
    changeSetUp('play', { rules, seats: seats.map((seat, at) => ({ ...seat, dice: at === own ? dice : rivals })) });
    go('new');
  };
  return (
    <li class={isBest ? 'card stack best' : 'card stack'}>
      <div class="beside">
        <SetPortrait dice={dice} />
        <p class="worth">
          <b>{formatPoints(points)}</b> <small>{tAs('under a number of points: for each turn', 'a turn')}</small>
        </p>
      </div>
      <p>{describeDice(dice)}</p>
      {askedFor === rivalsKey && <Chance dice={dice} rules={rules} rivals={rivals} />}
      <div class="buttons">
        {askedFor !== rivalsKey && rules.end !== 'ask' && (
          <Button onClick={() => setAskedFor(rivalsKey)}>{t('Chance to win')}</Button>
        )}
        <Button onClick={play}>{tAs('a button: begin a game', 'Play')}</Button>
        <Button tone={isBest ? 'go' : undefined} onClick={takeToCompanion}>
          {tAs('advice for a game played elsewhere', 'Companion')}
        </Button>
      </div>
    </li>
  );
}

/** The estimate at once, and then the exact chance. */
function Chance({ dice, rules, rivals }: Against & { dice: OwnDice }): VNode {
  const ask = (effort: 'estimate' | 'coach'): Promise<Matchup | null> =>
    askSolver((solver) => solver.matchup(rules, [dice, rivals], effort));
  const estimate = useAsync(() => ask('estimate'), []);
  const exact = useAsync(async () => (estimate?.value ? ask('coach') : undefined), [estimate]);
  const matchup = exact?.value ?? estimate?.value;
  const error = estimate?.error ?? exact?.error;
  if (error) return <p class="error">{error}</p>;
  const [first = '', second = ''] = [matchup?.movingFirst ?? 0, matchup?.movingSecond ?? 0].map((chance) =>
    formatPercent(chance, matchup?.exact ? 2 : 0),
  );
  return (
    <>
      <p role="status">
        {matchup &&
          (matchup.exact
            ? t('With perfect play on both sides, you win {first} of the time if you start, and {second} if not.', {
                first,
                second,
              })
            : t('By an estimate, you win about {first} of the time if you start, and {second} if not.', {
                first,
                second,
              }))}
      </p>
      {!exact?.value && <Progress label={t('Solving for the exact answer')} />}
    </>
  );
}
