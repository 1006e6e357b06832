import { signal } from '@preact/signals';
import type { OwnDie, Rules } from '@zilch-dice/engine';
import { DAILY_RULES, type SeatSummary } from '@zilch-dice/engine/library';
import { isPerson } from '@zilch-dice/engine/play';
import { findPreset } from '@zilch-dice/engine/rules';
import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { storedGame } from '../../data/storage/games.js';
import { lastPlayedOutline } from '../../data/storage/last-played.js';
import { ownRuleSet, ownRuleSets, sourceOfRuleSet } from '../../data/storage/rule-sets.js';
import type { SetUp } from '../../data/storage/set-ups.js';
import { isPurpose, lastPlayed, setUpFor } from '../../data/storage/set-ups.js';
import { RulesSelect } from '../../forms/rules-select.js';
import { readSession, writeSession } from '../../platform/tab-storage.js';
import { useAsync } from '../../ui/use-async.js';

interface Source {
  readonly rules: Rules;
  /** Those of the first person there. */
  readonly dice?: readonly OwnDie[] | undefined;
}

function sourceOf({
  rules,
  seats,
}: Pick<SetUp, 'rules'> & { seats: readonly Pick<SeatSummary, 'kind' | 'name' | 'dice'>[] }): Source {
  return { rules, dice: seats.find(isPerson)?.dice };
}

/** A set-up table, the daily game, a preset, house rules or a stored game. With none, it is what Play would use. */
async function findSource(source: string): Promise<Source> {
  if (isPurpose(source)) return sourceOf(setUpFor(source));
  const own = ownRuleSets().find((rules) => sourceOfRuleSet(rules) === source);
  const named = source === 'daily' ? DAILY_RULES : (findPreset(source) ?? own);
  if (named) return { rules: named };
  const game = source ? (await storedGame(source))?.entry.summary : null;
  if (!game) return sourceOf(lastPlayed());
  return sourceOf({
    rules: game.rules,
    seats: game.players.filter((_, seat) => game.ownSeats?.includes(seat) ?? true),
  });
}

/** The help and the card share a choice from the menu, which stands until Play would use other rules. */
const chosen = signal(readSession<{ rules: Rules; inPlaceOf: string }>('help rules'));

/** The rules that a route names, and where it names none, a menu for choosing others. Then come its own dice. */
export function useRules(source: string): [rules: Rules | undefined, menu: VNode | null, dice: Source['dice']] {
  const { rules: found, dice } = useAsync(() => findSource(source), [])?.value ?? {};
  if (!found || source) return [found, null, dice];
  // Until something is played, Play's rules follow the language, which must not undo a choice.
  const inPlaceOf = lastPlayedOutline() ? JSON.stringify(found) : '';
  const rules =
    chosen.value?.inPlaceOf === inPlaceOf ? (ownRuleSet(chosen.value.rules.name) ?? chosen.value.rules) : found;
  const choose = (other: Rules): void => {
    chosen.value = { rules: other, inPlaceOf };
    writeSession('help rules', chosen.value);
  };
  return [
    rules,
    <RulesSelect key="rules" label={t('Rules')} rules={rules} onChange={choose} />,
    rules === found ? dice : undefined,
  ];
}
