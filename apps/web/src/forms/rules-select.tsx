import { PRESETS, type PresetName, type Rules } from '@zilch-dice/engine';
import { PRESET_NAMES, playAlike } from '@zilch-dice/engine/rules';
import { rulesTitle, summarisePreset, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { gameOfLanguage } from '../data/game-of-language.js';
import { ownRuleSet, ownRuleSets } from '../data/storage/rule-sets.js';
import { type Option, Select } from '../ui/fields.js';

interface RulesSelectProps {
  readonly label: string;
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
  readonly hidesLabel?: boolean;
  /** For where the ending is chosen beside it, which a preset's summary could contradict. */
  readonly hidesSummary?: boolean;
  /** Leaves out the label and the summary. */
  readonly isCompact?: boolean;
}

const WELL_KNOWN: readonly PresetName[] = ['zilch', 'farkle', 'kingdom-come', 'basic'];

/** No rules can have these names, since a name is trimmed and is never empty. */
const [MORE, NAMESAKE] = ['', ' '];

const optionOf = (rules: Rules): Option<string> => [rules.name, rulesTitle(rules)];

/** A browser that will not open a menu unasked leaves it to be tapped again. */
function reopen(menu: HTMLSelectElement | null): void {
  try {
    menu?.showPicker();
  } catch {}
}

/**
 * Picks a preset or one of the user's own sets. The language's game comes first, and the rarer presets wait behind
 * "More". Rules that are neither, such as a game's, are offered too.
 */
export function RulesSelect({ label, rules, onChange, hidesLabel, hidesSummary, isCompact }: RulesSelectProps): VNode {
  /** The rules that were chosen when "More" was. */
  const [moreFrom, setMoreFrom] = useState<string | null>(null);
  const showsAll = moreFrom !== null;
  const menu = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => {
    if (showsAll) reopen(menu.current);
  }, [showsAll]);

  const named = ownRuleSet(rules.name) ? undefined : PRESET_NAMES.find((key) => PRESETS[key].name === rules.name);
  const preset = named && playAlike({ ...rules, end: PRESETS[named].end }, PRESETS[named]) ? named : undefined;
  const first = [gameOfLanguage() ?? [], WELL_KNOWN].flat();
  const rarer = PRESET_NAMES.filter((key) => !first.includes(key) && (showsAll || key === preset));
  const sets = [...first.map((key) => PRESETS[key]), ...ownRuleSets(), ...rarer.map((key) => PRESETS[key])];
  const value = named && !preset ? NAMESAKE : rules.name;
  const options = sets.map(optionOf);
  if (value === NAMESAKE) options.push([NAMESAKE, t('{rules} (house rules)', { rules: rulesTitle(rules) })]);
  else if (!sets.some(({ name }) => name === value)) options.push(optionOf(rules));
  if (!showsAll) options.push([MORE, tAs('the end of a list of games', 'More…')]);

  const note = moreFrom === rules.name ? t('The list now has every game.') : preset && summarisePreset(preset);
  const choose = (chosen: string): void =>
    chosen === MORE ? setMoreFrom(rules.name) : onChange(sets.find(({ name }) => name === chosen) ?? rules);
  return (
    <Select
      label={label}
      value={value}
      options={options}
      menu={menu}
      hidesLabel={hidesLabel || isCompact}
      note={isCompact || hidesSummary ? undefined : note}
      onChange={choose}
    />
  );
}
