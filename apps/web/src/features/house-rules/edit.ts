// An edit of some rules: how it begins, where it waits, and what saving it does.
import { LIMITS, PRESETS, type Rules, resolveRules } from '@zilch-dice/engine';
import { cleanName } from '@zilch-dice/engine/play';
import { findPreset } from '@zilch-dice/engine/rules';
import { rulesTitle, t, tAs } from '@zilch-dice/engine/wording';
import * as v from 'valibot';
import { draft as storedDraft } from '../../data/storage/drafts.js';
import { deleteRuleSet, freeName, isRuleSetStored, ownRuleSet, storeRuleSet } from '../../data/storage/rule-sets.js';
import { replaceRules } from '../../data/storage/set-ups.js';
import { attempt } from '../../platform/attempt.js';
import { draftOf, type RulesDraft, rulesDraft } from './rules-draft.js';

export interface Edit {
  /** The rules that it began as. Only the user's own may be saved over. */
  readonly origin: { readonly rules: Rules; readonly isOwn: boolean };
  readonly draft: RulesDraft;
  /** Whether the user's own rules stay, once these are saved under another name. */
  readonly keepsBoth: boolean;
}

const wholeRules = v.pipe(
  v.looseObject({}),
  v.transform((file) => attempt(() => resolveRules(file)).value),
  v.custom<Rules>((rules) => rules !== undefined),
);

const schema: v.GenericSchema<unknown, Edit> = v.object({
  origin: v.object({ rules: wholeRules, isOwn: v.boolean() }),
  draft: rulesDraft,
  keepsBoth: v.optional(v.boolean(), false),
});

export const same = (first: unknown, second: unknown): boolean => JSON.stringify(first) === JSON.stringify(second);

/** What has been typed, until it is saved or given up. Rules that came in a link have an edit of their own. */
export function storedEdit(link: string): { value: Edit | null } {
  return storedDraft(`editor ${link}`, schema);
}

/** A preset's name is taken, so a copy of one gets the first free "My Farkle", "My Farkle 2"… */
export function nameForCopy(preset: Rules): string {
  return freeName(tAs('the name for a copy of a preset', 'My {preset}', { preset: rulesTitle(preset) }));
}

/** The user's own set is edited as it is saved. Any other rules bring the ending that a set-up has given them. */
export function editOf(given: Rules, mayBeOwn: boolean): Edit {
  const own = mayBeOwn ? ownRuleSet(given.name) : undefined;
  const rules = own ?? given;
  const name = findPreset(rules.name) ? nameForCopy(rules) : rules.name;
  return { origin: { rules, isOwn: own !== undefined }, draft: { ...draftOf(rules), name }, keepsBoth: false };
}

export function nameProblem({ origin, draft }: Edit, rules: Rules | undefined): string | undefined {
  const { value: name } = attempt(() => cleanName(draft.name));
  if (name === undefined)
    return t('Give a name of 1 to {most, plural, one {# character} other {# characters}}.', {
      most: LIMITS.nameLength,
    });
  if (findPreset(name) || name === rulesTitle(PRESETS['cinq-mille']))
    return t("That is a preset's name. Choose another.");
  const namesake = ownRuleSet(name);
  // One that is not stored is an earlier try at saving these.
  if (!namesake || same(namesake, rules) || !isRuleSetStored(name)) return undefined;
  if (!origin.isOwn || origin.rules.name !== name)
    return t('You have other rules by this name. Choose another, to keep both.');
  return same(namesake, origin.rules)
    ? undefined
    : t('These rules were changed in another tab. Choose another name, to keep both.');
}

/**
 * Returns whether a set of another name has made way. One does so only once the browser has taken the new one, and not
 * if another tab has changed it meanwhile.
 */
export function saveEdit({ origin, keepsBoth }: Edit, rules: Rules): boolean {
  const isRenamed = origin.rules.name !== rules.name;
  if (origin.isOwn && !(isRenamed && keepsBoth)) replaceRules(origin.rules, rules, () => storeRuleSet(rules));
  else storeRuleSet(rules);
  const isUnchanged = origin.isOwn && same(ownRuleSet(origin.rules.name), origin.rules);
  const makesWay = isRenamed && !keepsBoth && isUnchanged && isRuleSetStored(rules.name);
  if (makesWay) deleteRuleSet(origin.rules.name);
  return makesWay;
}

export function notStored(): string {
  return t('These rules are not saved, and last only until this tab closes. Their link or file will keep them.');
}
