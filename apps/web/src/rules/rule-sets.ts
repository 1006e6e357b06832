import { PRESETS, parseRules, type Rules, stringifyRules } from '@zilch-dice/engine';
import { attempt } from '../attempt.js';
import { notice } from './messages.js';
import { listKeys, readText, remove, writeText } from './storage.js';

const KIND = 'rules:';
const reported = new Set<string>();

/** The user's own rules, each stored as a rules file under its name. A damaged one is reported and left. */
export function ownRuleSets(): Rules[] {
  return listKeys(KIND).flatMap((name) => {
    const { value, error } = attempt(() => parseRules(readText(KIND + name) ?? ''));
    if (error && !reported.has(name)) {
      reported.add(name);
      notice.value = `Your rules "${name}" cannot be opened. ${error}`;
    }
    return value ?? [];
  });
}

export function allRuleSets(): Rules[] {
  return [...Object.values(PRESETS), ...ownRuleSets()];
}

export function storeRuleSet(rules: Rules): void {
  writeText(KIND + rules.name, stringifyRules(rules));
}

export function deleteRuleSet(name: string): void {
  remove(KIND + name);
}
