import { computed } from '@preact/signals';
import { LIMITS, PRESETS, parseRules, type Rules, stringifyRules } from '@zilch-dice/engine';
import { findPreset, playAlike } from '@zilch-dice/engine/rules';
import { t } from '@zilch-dice/engine/wording';
import { attempt } from '../../platform/attempt.js';
import { encodeForLink } from '../../platform/link-code.js';
import { showNotice } from '../../platform/messages.js';
import { RULE_SET } from './last-played.js';
import { isStored, listKeys, readText, remove, writeText } from './local.js';

const reported = new Set<string>();

/** As one text, so that the sets are read again only when one of them has changed. */
const stored = computed(() => JSON.stringify(listKeys(RULE_SET).map((name) => [name, readText(RULE_SET + name)])));

const readable = computed(() =>
  (JSON.parse(stored.value) as [string, string][]).flatMap(([name, text]) => {
    const { value } = attempt(() => parseRules(text));
    if (!value && !reported.has(name)) {
      reported.add(name);
      queueMicrotask(() => {
        showNotice(
          t('Your rules "{name}" cannot be opened. They are damaged, and have been left as they are.', { name }),
          {
            lasts: true,
          },
        );
      });
    }
    return value ?? [];
  }),
);

/** A set that is named like a preset stays stored until its renamed copy is, and is not shown beside that. */
const own = computed(() =>
  readable.value.filter(
    (set, _, sets) => !findPreset(set.name) || !sets.some((copy) => !findPreset(copy.name) && playAlike(copy, set)),
  ),
);

/** The user's own rules, each stored as a rules file under its name. A damaged one is reported and left. */
export function ownRuleSets(): Rules[] {
  return own.value;
}

export function ownRuleSet(name: string): Rules | undefined {
  return ownRuleSets().find((rules) => rules.name === name);
}

/** What a route calls a set of the user's own. */
export function sourceOfRuleSet({ name }: Rules): string {
  return `own-${encodeForLink(name)}`;
}

export function allRuleSets(): Rules[] {
  return [...Object.values(PRESETS), ...ownRuleSets()];
}

/** The name itself, or else the first of "NAME 2", "NAME 3"… that no set has. */
export function freeName(wanted: string): string {
  const stem = [...wanted]
    .slice(0, LIMITS.nameLength - 4)
    .join('')
    .trim();
  const taken = [...listKeys(RULE_SET), ...allRuleSets().map(({ name }) => name)];
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem} ${number}`;
  return name;
}

export function storeRuleSet(rules: Rules): void {
  writeText(RULE_SET + rules.name, stringifyRules(rules));
}

/** False for a set that is only in this tab, because the browser would not take it. */
export function isRuleSetStored(name: string): boolean {
  return isStored(RULE_SET + name);
}

export function deleteRuleSet(name: string): void {
  remove(RULE_SET + name);
}
