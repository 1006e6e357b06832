// Someone's rules may have the name of a preset that came later. They get another, wherever they are stored.
import { parseRules, type Rules } from '@zilch-dice/engine';
import { playAlike } from '@zilch-dice/engine/rules';
import { t, tAs } from '@zilch-dice/engine/wording';
import * as v from 'valibot';
import { attempt } from '../../platform/attempt.js';
import { showNotice } from '../../platform/messages.js';
import { isUnsaved } from '../../platform/unsaved.js';
import { RULE_SET, SET_UP_KEYS } from './last-played.js';
import { listKeys, readAs, readText, remove, writeText } from './local.js';
import { namesakesAmong } from './old-shapes.js';
import { freeName, ownRuleSet } from './rule-sets.js';

/** Texts by their keys, as local storage or a backup has them. */
type Texts = Readonly<Record<string, string>>;

const HOLDERS = [...Object.values(SET_UP_KEYS), RULE_SET, 'draft:', 'analyser-rules'];
const json = v.pipe(v.string(), v.parseJson());

/** An earlier try, or an earlier import, may have stored the same rules under their new name already. */
function newNameFor(name: string, set: Rules | undefined): string {
  const wanted = tAs('the name for a copy of a preset', 'My {preset}', { preset: name });
  const earlier = ownRuleSet(wanted);
  return set && earlier && playAlike(set, earlier) ? wanted : freeName(wanted);
}

/** A name alone means the preset, unless there is a set of that name. */
function renameIn(text: string, old: string, name: string, isSet: boolean): string {
  if (!text.includes(old) || !v.is(json, text)) return text;
  const whole = v.looseObject({ name: v.literal(old) });
  const renamed = JSON.parse(text, (key, value: unknown) => {
    if (key === 'rules' && value === old && isSet) return name;
    if (key === 'over' && typeof value === 'string') return value.replace(JSON.stringify(old), JSON.stringify(name));
    return v.is(whole, value) && ('scoring' in value || 'faces' in value) ? { ...value, name } : value;
  });
  return JSON.stringify(renamed);
}

/** The same texts once the namesakes are renamed, which is said. A damaged set is left as it is. */
export function withNamesakesRenamed(given: Texts): Texts {
  let texts = given;
  for (const old of namesakesAmong(Object.keys(given), (key) => given[key])) {
    const file = texts[RULE_SET + old];
    const set = file === undefined ? undefined : attempt(() => parseRules(file)).value;
    if (file !== undefined && !set) continue;
    const name = newNameFor(old, set);
    texts = Object.fromEntries(
      Object.entries(texts).map(([key, text]) => [
        key === RULE_SET + old ? RULE_SET + name : key,
        HOLDERS.some((start) => key.startsWith(start)) ? renameIn(text, old, name, set !== undefined) : text,
      ]),
    );
    showNotice(t('Zilch now comes with a game called "{old}", so your own rules are called "{name}".', { old, name }), {
      lasts: true,
    });
  }
  return texts;
}

/** The old sets go only once the browser has taken everything that stands in their place. */
export function renameNamesakes(): void {
  const before = Object.fromEntries(listKeys('').map((key) => [key, readText(key) ?? '']));
  const after = withNamesakesRenamed(before);
  const changed = Object.entries(after).filter(([key, text]) => text !== before[key]);
  const sets = changed.filter(([key]) => key.startsWith(RULE_SET));
  for (const [key, text] of sets) writeText(key, text);
  // A stored set-up must not name a set that may be gone with this tab.
  const write = isUnsaved.peek() ? readAs : writeText;
  for (const [key, text] of changed) if (!key.startsWith(RULE_SET)) write(key, text);
  if (isUnsaved.peek()) return;
  for (const key of Object.keys(before)) if (!(key in after)) remove(key);
}
